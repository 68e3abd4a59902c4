#include "profile/profile.hpp"

#include <algorithm>
#include <iterator>
#include <random>
#include <set>
#include <utility>

#include "profile/replay_files.hpp"
#include "text/tr.hpp"

namespace pd {
namespace {

constexpr double retry_seconds = 10;
constexpr std::size_t usual_most_changes = 16;

const SaveRun* save_named(const std::vector<Change>& changes, const std::string& name) {
  for (auto change = changes.rbegin(); change != changes.rend(); ++change) {
    const SaveRun* save = run_saved_by(*change);
    if (save != nullptr && save->run.name() == name) return save;
  }
  return nullptr;
}

// A later save of a sitting holds all of an earlier one, so a failing disk does not pile them up.
void add_change(std::vector<Change>& changes, Change change) {
  const SaveRun* save = run_saved_by(change);
  for (Change& earlier : changes) {
    const SaveRun* other = run_saved_by(earlier);
    if (save != nullptr && other != nullptr && other->run.name() == save->run.name()) {
      earlier = std::move(change);
      return;
    }
  }
  changes.push_back(std::move(change));
}

}  // namespace

Profile::Profile(Settings chosen, ProfileSetup setup)
    : settings(std::move(chosen)),
      storage_(std::move(setup.storage)),
      is_built_in_(std::move(setup.is_built_in)),
      tags_{std::random_device()()},
      worker_(
          [this] {
            if (saver_) report_ = saver_->save(batch_);
          },
          setup.saves_in_background && storage_) {
  if (!storage_) return;
  for (auto* changes : {&waiting_, &unsaved_, &unstored_, &batch_})
    changes->reserve(usual_most_changes);
  report_ = saver_.emplace(*storage_, std::move(setup.known_plans)).open(batch_, settings.initials);
  collect();
  refresh();
}

std::vector<LoggedRun> Profile::unfinished_runs() const {
  std::vector<LoggedRun> runs;
  if (!can_save()) return runs;
  std::copy_if(holdings_.log.runs.rbegin(), holdings_.log.runs.rend(), std::back_inserter(runs),
               [](const LoggedRun& run) { return run.unfinished; });
  return runs;
}

std::vector<std::string> Profile::replay_names() const {
  std::set<std::string> files(holdings_.replay_files.begin(), holdings_.replay_files.end());
  std::vector<std::string> names;
  for (auto run = holdings_.log.runs.rbegin(); run != holdings_.log.runs.rend(); ++run) {
    const bool there = files.erase(run->name()) > 0 || unsaved_run(run->name()) != nullptr;
    if (there && !run->continued) names.push_back(run->name());
  }
  names.insert(names.end(), files.rbegin(), files.rend());
  return names;
}

const SaveRun* Profile::unsaved_run(const std::string& name) const {
  const SaveRun* save = save_named(waiting_, name);
  return save != nullptr ? save : save_named(unsaved_, name);
}

Loaded<Replay> Profile::load_replay(const std::string& name) const {
  if (const SaveRun* save = unsaved_run(name)) return {save->replay, {}};
  return storage_ && !name.empty() ? read_replay(*storage_, name) : Loaded<Replay>{};
}

void Profile::change(Change change) {
  const SaveRun* save = run_saved_by(change);
  if (save != nullptr && save->run.unscored) last_scored_ = save->run.name();
  if (const auto* ending = std::get_if<EndRun>(&change)) last_scored_ = ending->run.name;
  apply_change(holdings_, change);
  ++revision_;
  if (!can_save()) {
    holdings_.log.runs.clear();
    return;
  }
  waiting_.push_back(std::move(change));
  exchange_with_worker();
}

void Profile::note_achievements(const Run& run, RunMode mode) {
  Achievements earned = achievements_of(run, mode, is_built_in_);
  if (!earned.bests.empty()) change(std::move(earned));
}

void Profile::autosave(const std::shared_ptr<const SaveRun>& save) {
  if (!can_save() || is_saving()) return;
  waiting_.emplace_back(save);
  exchange_with_worker();
}

void Profile::refresh() {
  wants_pass_ = can_save();
  exchange_with_worker();
}

void Profile::catch_up() {
  worker_.wait();
  refresh();
  worker_.wait();
  exchange_with_worker();
}

SavingNews Profile::update(double seconds) {
  failing_seconds_ = failure_ ? failing_seconds_ + seconds : 0;
  if (failing_seconds_ > retry_seconds) wants_pass_ = true;
  exchange_with_worker();
  return std::exchange(news_, {});
}

std::optional<Problem> Profile::finish_saving() {
  worker_.wait();
  exchange_with_worker();
  if (failure_ && !started_) refresh();
  worker_.wait();
  exchange_with_worker();
  return unsaved_.empty() ? std::nullopt : failure_;
}

void Profile::exchange_with_worker() {
  if (worker_.is_busy()) return;
  if (started_) collect();
  if (storage_) follow_write_back();
  if (!std::exchange(wants_pass_, false) && waiting_.empty()) return;
  for (Change& change : waiting_) add_change(batch_, std::move(change));
  waiting_.clear();
  unsaved_ = batch_;
  for (const Change& change : batch_) add_change(unstored_, change);
  failing_seconds_ = 0;
  started_ = true;
  worker_.start();
  if (!worker_.is_busy()) collect();
}

void Profile::follow_write_back() {
  const WriteBack before = std::exchange(write_back_, storage_->write_back());
  if (write_back_.rollbacks != before.rollbacks) {
    std::swap(batch_, unstored_);
    for (Change& later : unstored_) add_change(batch_, std::move(later));
    unstored_.clear();
    wants_pass_ = true;
  }
  if (write_back_.state == WriteBack::State::stored) unstored_.clear();
  if (!write_back_.is_failing() || before.is_failing()) return;
  news_.failure = Problem{.cause = write_back_.state == WriteBack::State::full
                                       ? tr("This browser's storage is full.")
                                       : tr("This browser blocks its storage.")};
}

void Profile::collect() {
  started_ = false;
  unsaved_ = batch_;
  std::swap(holdings_, report_.holdings);  // so that the worker is the one to free the old
  for (const Change& change : waiting_) apply_change(holdings_, change);
  ++revision_;
  news_.mended.insert(news_.mended.end(), report_.news.begin(), report_.news.end());
  if (report_.failure && !failure_) news_.failure = report_.failure;
  std::swap(failure_, report_.failure);
}

}  // namespace pd
