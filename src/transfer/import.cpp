#include "transfer/import.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "editor/backups.hpp"
#include "io/bytes.hpp"
#include "io/disk.hpp"
#include "io/text.hpp"
#include "profile/profile.hpp"
#include "replay/journal.hpp"
#include "transfer/merge_lists.hpp"

namespace pd {
namespace {

class UnpackedStorage final : public Storage {
 public:
  explicit UnpackedStorage(NamedFiles unpacked) : files(std::move(unpacked)) {}

  Loaded<std::string> read(const std::string& name, std::size_t /*max_bytes*/) const override {
    return {size(name) ? std::optional(files.at(name)) : std::nullopt, {}};
  }
  std::optional<Problem> write(const std::string& name, std::string_view bytes) override {
    files[name] = bytes;
    return std::nullopt;
  }
  std::optional<Problem> append(const std::string& name, std::string_view bytes) override {
    files[name] += bytes;
    return std::nullopt;
  }
  void remove(const std::string& name) override { files.erase(name); }
  std::optional<std::size_t> size(const std::string& name) const override {
    return files.contains(name) ? std::optional(files.at(name).size()) : std::nullopt;
  }
  std::vector<std::string> list(const std::string& folder) const override {
    std::vector<std::string> leaves;
    for (const auto& [name, bytes] : files) {
      if (folder_of(name) == folder) leaves.push_back(leaf_of(name));
    }
    return leaves;
  }
  std::optional<Problem> while_locked(const std::function<void()>& work) override {
    work();
    return std::nullopt;
  }
  WriteBack write_back() const override { return {}; }

  NamedFiles files;
};

// Opening a profile upgrades and mends its lists, folds in its journals and enters what it owes.
std::optional<Problem> bring_up_to_date(std::shared_ptr<Storage> storage,
                                        const KnownPlans& known_plans) {
  Profile profile(
      {},
      {.storage = std::move(storage), .saves_in_background = false, .known_plans = known_plans});
  return profile.update(0).failure;
}

template <class Value>
Value list_in(Storage& storage, const ListFormat<Value>& format) {
  KeptFile<Value> file(storage, format);
  file.read();
  return std::move(file.value);
}

bool is_start_of(const std::optional<Replay>& start, const std::optional<Replay>& whole) {
  return start && whole && start->plan.seed == whole->plan.seed &&
         start->unix_time == whole->unix_time && start->ticks() <= whole->ticks() &&
         std::equal(start->inputs.begin(), start->inputs.end(), whole->inputs.begin()) &&
         start->hashes.size() <= whole->hashes.size() &&
         std::equal(start->hashes.begin(), start->hashes.end(), whole->hashes.begin());
}

class Importer {
 public:
  Importer(UnpackedStorage& theirs, const ImportTarget& target)
      : theirs_(theirs),
        own_(*target.storage),
        target_(target),
        their_scores_(list_in(theirs, scores_format)),
        their_log_(list_in(theirs, run_log_format)) {}

  // Only under the lock.
  Loaded<Imported> run() {
    add_levels();
    add_drafts();
    add_files_kept_aside();
    add_settings();
    add_runs();
    if (!failure_) add_scores();
    if (!failure_) add_achievements();
    if (failure_) return {std::nullopt, {*failure_}};
    return {std::move(made_), {}};
  }

 private:
  void add_levels();
  void add_drafts();
  void add_files_kept_aside();
  void add_settings();
  void rename_clashing_replays();
  void add_runs();
  void add_scores();
  void add_achievements();

  std::string add_file(const std::string& name, const std::string& bytes, int& count);
  void write(const std::string& name, const std::string& bytes, int& count);
  template <class Value>
  void write(KeptFile<Value>& file, const Value& value) {
    Problems news;
    if (!failure_) failure_ = file.write(value, news);
  }
  bool is_own_file(const std::string& name, const std::string& bytes) const {
    return own_.size(name) == bytes.size() && own_.read(name, bytes.size()).value == bytes;
  }

  UnpackedStorage& theirs_;
  Storage& own_;
  const ImportTarget& target_;
  Scores their_scores_;
  RunLog their_log_;
  // By folder, our files' names under their checksums.
  std::map<std::string, std::multimap<std::uint32_t, std::string>> own_files_;
  std::map<std::string, std::string> level_with_text_;  // where each of their levels now is
  std::set<std::string> shorter_replays_;               // theirs, which ours of the same name hold
  Imported made_;
  std::optional<Problem> failure_;
};

void Importer::write(const std::string& name, const std::string& bytes, int& count) {
  if (!failure_) failure_ = own_.write(name, bytes);
  ++count;
}

// Never over another file, and not at all if one in its folder has these bytes. Gives its name.
std::string Importer::add_file(const std::string& name, const std::string& bytes, int& count) {
  const std::string folder = folder_of(name);
  const auto [place, is_unread] = own_files_.try_emplace(folder);
  auto& known = place->second;
  for (const std::string& leaf : is_unread ? own_.list(folder) : std::vector<std::string>{}) {
    const std::string own = folder.empty() ? leaf : fmt::format("{}/{}", folder, leaf);
    if (const auto text = own_.read(own, max_zipped_file_bytes).value)
      known.emplace(checksum_of(*text), own);
  }
  const std::uint32_t checksum = checksum_of(bytes);
  for (auto [same, end] = known.equal_range(checksum); same != end; ++same) {
    if (is_own_file(same->second, bytes)) return same->second;
  }
  std::string free = name;
  for (int number = 2; own_.size(free); ++number) free = numbered_name(name, number);
  write(free, bytes, count);
  known.emplace(checksum, free);
  return free;
}

void Importer::add_levels() {
  for (const auto& [name, bytes] : theirs_.files) {
    if (folder_of(name) == "levels") level_with_text_[bytes] = add_file(name, bytes, made_.levels);
    if (folder_of(name) == "levels/deleted") add_file(name, bytes, made_.kept_aside);
  }
}

// One whose level has not come along is offered when a new level is begun.
void Importer::add_drafts() {
  for (const auto& [name, bytes] : theirs_.files) {
    if (folder_of(name) != "drafts") continue;
    const std::optional<std::string> origin = Backups::origin_of(bytes);
    const auto level = origin ? level_with_text_.find(*origin) : level_with_text_.end();
    const std::string subject =
        level == level_with_text_.end()
            ? ""
            : Backups::subject_of(target_.data_dir / path_from_utf8(level->second));
    add_file("drafts/" + Backups::name_for(subject, checksum_of(bytes)), bytes, made_.drafts);
  }
}

// They have a label between two dots.
void Importer::add_files_kept_aside() {
  for (const auto& [name, bytes] : theirs_.files) {
    if (folder_of(name).empty() && std::ranges::count(name, '.') > 1)
      add_file(name, bytes, made_.kept_aside);
  }
}

// Their file is kept if ours overrules any of it.
void Importer::add_settings() {
  made_.settings = target_.settings;
  const std::optional<std::string> text = theirs_.read("settings.toml", 0).value;
  if (!text) return;
  const BindingRules& rules = target_.binding_rules;
  const SettingsReading reading = parse_settings(*text, "settings.toml", rules);
  made_.settings = merged_settings(target_.settings, reading.settings, rules);
  const auto text_over = [&](const Settings& top, const Settings& under) {
    return settings_text(
        merged_settings(merged_settings({.bindings = rules.defaults}, top, rules), under, rules));
  };
  if (!reading.problems.empty() ||
      text_over(reading.settings, made_.settings) != text_over(made_.settings, reading.settings)) {
    add_file("settings.imported.toml", *text, made_.kept_aside);
  }
}

// Two replays of one name are one sitting, saved at two moments, unless someone named them.
void Importer::rename_clashing_replays() {
  for (const std::string& leaf : theirs_.list("replays")) {
    const std::string bytes = theirs_.files.at(replay_file(leaf));
    if (!lower_case(leaf).ends_with(replay_extension) || !own_.size(replay_file(leaf)) ||
        is_own_file(replay_file(leaf), bytes))
      continue;
    const std::optional<Replay> ours = read_replay(own_, leaf).value;
    const std::optional<Replay> other = read_replay(theirs_, leaf).value;
    if (is_start_of(other, ours)) shorter_replays_.insert(leaf);
    if (is_start_of(other, ours) || is_start_of(ours, other)) continue;
    std::string free = leaf;
    for (int number = 2; theirs_.size(replay_file(free)) ||
                         (own_.size(replay_file(free)) && !is_own_file(replay_file(free), bytes));
         ++number) {
      free = numbered_name(leaf, number);
    }
    theirs_.remove(replay_file(leaf));
    theirs_.files[replay_file(free)] = bytes;
    const auto follow = [&](ScoreEntry& entry) {
      if (entry.replay == leaf) entry.replay = free;
    };
    for (LoggedRun& run : their_log_.runs) follow(run.score);
    for (auto& [table, entries] : their_scores_.tables) std::ranges::for_each(entries, follow);
  }
}

void Importer::add_runs() {
  rename_clashing_replays();
  // One with no replay could neither go on nor be told from a later sitting.
  std::erase_if(their_log_.runs, [this](const LoggedRun& run) {
    return run.continued || replay_file(run.name()) != "replays/" + run.name() ||
           !theirs_.size(replay_file(run.name()));
  });
  const auto leads = [](const Storage& from, const Storage& to) {
    return [&from, &to](const LoggedRun& earlier, const LoggedRun& later) {
      return is_start_of(read_replay(from, earlier.name()).value,
                         read_replay(to, later.name()).value);
    };
  };
  KeptFile<RunLog> file(own_, run_log_format);
  file.read();
  RunLog log = file.value;
  // A run that is the same on both sides, as most are, need not be read.
  std::erase_if(their_log_.runs, [&](const LoggedRun& run) {
    return log.find(run.name()) != nullptr && log.find(run.name())->ticks == run.ticks &&
           is_own_file(replay_file(run.name()), theirs_.files.at(replay_file(run.name())));
  });
  const RunMerge merge = merge_runs(log, their_log_, leads(own_, theirs_), leads(theirs_, own_));
  made_.waiting_runs = merge.waiting;

  for (const std::string& leaf : theirs_.list("replays")) {
    const std::string name = replay_file(leaf);
    const std::string& bytes = theirs_.files.at(name);
    const bool is_spare =
        merge.stale.contains(leaf) && their_scores_.entry_for_replay(leaf) == nullptr;
    if (lower_case(leaf).ends_with(journal_extension) || is_spare ||
        shorter_replays_.contains(leaf) || is_own_file(name, bytes))
      continue;
    write(name, bytes, made_.replays);
  }
  write(file, log);
}

// A file of scores that is kept aside also keeps its replays from being pruned.
void Importer::add_scores() {
  KeptFile<Scores> file(own_, scores_format);
  file.read();
  Scores scores = file.value;
  const ScoreMerge merge = merge_scores(scores, their_scores_);
  made_.scores = merge.entered;

  const std::string header = list_header(scores_format.layout);
  std::string kept;
  for (const std::string& name : own_.list("")) {
    if (name.starts_with("scores.outranked"))
      kept += own_.read(name, max_list_bytes).value.value_or("");
  }
  std::string outranked;
  for (const auto& [table, entry] : merge.outranked) {
    const std::string text = scores_format.write({{{table, {entry}}}}).substr(header.size());
    if (kept.find(text) != std::string::npos) continue;
    outranked += text;
    ++made_.outranked;
  }
  if (!outranked.empty()) add_file("scores.outranked.toml", header + outranked, made_.kept_aside);
  write(file, scores);
}

void Importer::add_achievements() {
  KeptFile<Achievements> file(own_, achievements_format);
  file.read();
  Achievements merged = file.value;
  merged.merge(list_in(theirs_, achievements_format));
  for (const auto& [key, best] : merged.bests) {
    if (best > file.value.best(key.first, key.second)) ++made_.achievements;
  }
  write(file, merged);
}

}  // namespace

Loaded<Imported> import_profile(UnpackedProfile theirs, const ImportTarget& target) {
  const auto unpacked = std::make_shared<UnpackedStorage>(std::move(theirs.files));
  bring_up_to_date(unpacked, target.known_plans);
  std::optional<Problem> failure = bring_up_to_date(target.storage, target.known_plans);
  Loaded<Imported> imported;
  if (!failure)
    failure = target.storage->while_locked([&] { imported = Importer(*unpacked, target).run(); });
  if (failure) return {std::nullopt, {*failure}};
  return imported;
}

}  // namespace pd
