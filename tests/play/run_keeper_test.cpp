// Two copies of the game do random things to one disk that fills up, and are killed in mid-save.
// A model notes what each was told had been saved, and the disk is held to that after every step.

#include "play/run_keeper.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <deque>
#include <iostream>

#include "io/bytes.hpp"
#include "io/calendar.hpp"
#include "profile/run_words.hpp"
#include "support/example_campaign.hpp"
#include "support/profiles.hpp"
#include "support/stored_files.hpp"

namespace pd::test {
namespace {

constexpr std::array modelled_modes{RunMode::level, RunMode::arcade, RunMode::daily};

RunPlan modelled_plan(RunMode mode, std::uint64_t seed) {
  const auto level_lasting = [](int seconds) {
    return std::make_shared<const Level>(level_from(
        fmt::format("name = 'M'\n[planet]\nhealth = 3\nshield_segments = 0\n"
                    "[[wave]]\nrest_seconds = 0\nseconds = {}\nbombs = {}\nbomb_speed = 400\n",
                    seconds, seconds / 3)));
  };
  static const std::array levels{level_lasting(15), level_lasting(6)};
  const bool arcade = mode != RunMode::level;
  return {.levels = {levels[arcade ? 1 : 0]},
          .seed = mode == RunMode::daily ? 1 : seed,
          .arcade = arcade};
}

// What the disk must hold of one sitting.
struct Promise {
  std::int64_t ticks = 0;
  std::int64_t points = 0;
  std::int64_t entered = 0;  // points that are in the table, if they rank
  bool ended = false;
};

struct ModelledSitting {
  std::string name;
  std::string start;  // the time in its name, which all the sittings of a run share
  ScoreTableId table;
  RunMode mode{};
  const ModelledSitting* parent = nullptr;
  std::int64_t first_tick = 0;
  bool may_have_ended = false;
  Promise asked;
  Promise promised;  // as `asked`, when its copy last had no failure to report
};

struct GameCopy {
  std::optional<Profile> profile;
  std::optional<Recorder> recorder;
  std::optional<RunKeeper> keeper;
  ModelledSitting* sitting = nullptr;
  std::vector<ModelledSitting*> unconfirmed;
};

// How often the cases that matter came up.
struct Coverage {
  int kills_in_mid_save = 0;
  int failed_saves = 0;
  int continued = 0;
  int forks = 0;
  int scores_found = 0;
  int scores_outranked = 0;
};

class SavingModel {
 public:
  SavingModel(std::uint64_t seed, Coverage& coverage) : random_{seed}, coverage_(coverage) {
    if (!random_.chance(0.25)) return;
    Scores nearly_full;
    for (std::int64_t i = 1; i < 10; ++i) {
      nearly_full.enter(score_table_for(modelled_plan(RunMode::arcade, 0), RunMode::arcade),
                        {.points = i * 1'000'000});
    }
    disk_->files["scores.toml"] = scores_format.write(nearly_full);
  }

  void take_a_step() {
    GameCopy& copy = copies_[random_.chance(0.3) ? 1 : 0];
    if (random_.chance(disk_->refused ? 0.4 : 0.08)) fill_or_free_the_disk();
    disk_->changes_to_live = random_.chance(0.12) ? static_cast<int>(random_.below(6)) : -1;
    try {
      if (!copy.profile) copy.profile.emplace(Settings{}, ProfileSetup{disk_, false});
      copy.sitting != nullptr ? act_in_play(copy) : act_on_title(copy);
      if (copy.profile) confirm(copy);
    } catch (const MemoryStorage::Killed&) {
      ++coverage_.kills_in_mid_save;
      kill(copy);
    }
  }

  // As a copy started now would see it, without being able to mend anything.
  void check() {
    const auto frozen = std::make_shared<MemoryStorage>();
    frozen->files = disk_->files;
    frozen->refused = "";
    const Profile seen = open_profile(frozen);
    for (const ModelledSitting& sitting : sittings_) {
      const Promise& promise = sitting.promised;
      EXPECT_TRUE(score_stands(seen, sitting, promise.entered)) << "no score for " << sitting.name;
      EXPECT_TRUE(promise.ticks == 0 || is_kept(seen, sitting, promise))
          << sitting.name << " is gone";
      EXPECT_FALSE(promise.ended && is_offered(seen, sitting)) << sitting.name << " came back";
    }
  }

 private:
  void fill_or_free_the_disk() {
    constexpr std::array victims{"", "", "replays/", "runs", "scores"};
    disk_->refused = disk_->refused
                         ? std::nullopt
                         : std::optional<std::string>(victims[random_.below(victims.size())]);
  }

  void act_on_title(GameCopy& copy) {
    copy.profile->update(11);
    copy.profile->refresh();
    const std::vector<LoggedRun> waiting = copy.profile->unfinished_runs();
    if (waiting.empty() || random_.chance(0.4)) {
      const RunMode mode = modelled_modes[random_.below(modelled_modes.size())];
      if (random_.chance(0.5)) make_way(copy, mode);
      begin(copy, mode);
    } else {
      resume(copy, waiting[random_.below(static_cast<std::int32_t>(waiting.size()))]);
    }
    if (random_.chance(0.8)) play(copy);
  }

  // As a player who is asked about the runs that wait, and ends them.
  void make_way(GameCopy& copy, RunMode mode) {
    for (const LoggedRun& waiting : runs_ended_by(*copy.profile, modelled_plan(mode, 0), mode)) {
      for (ModelledSitting& sitting : sittings_) {
        sitting.may_have_ended = sitting.may_have_ended || sitting.name == waiting.name();
      }
      copy.profile->change(EndRun{{waiting.name(), waiting.ticks}, "AAA"});
    }
  }

  void act_in_play(GameCopy& copy) {
    const auto choice = random_.below(10);
    if (choice < 2) return play(copy);
    if (choice == 2) return kill(copy);
    ModelledSitting& sitting = *copy.sitting;
    if (choice == 3) {  // pause
      ask(copy, false);
      return copy.keeper->save(*copy.recorder);
    }
    if (choice < 6) {  // retry
      ask(copy, true);
      copy.keeper->end(*copy.recorder);
      return begin(copy, sitting.mode);
    }
    leave(copy);
  }

  void begin(GameCopy& copy, RunMode mode) {
    clock_ += 1;
    copy.recorder.emplace(modelled_plan(mode, random_.bits()), mode, clock_);
    copy.keeper.emplace(*copy.profile, *copy.recorder);
    std::string start = utc_clock(clock_);
    std::erase(start, ':');
    add_sitting(copy, {.start = "-" + start + "-", .mode = mode});
  }

  void resume(GameCopy& copy, const LoggedRun& waiting) {
    Loaded<ResumedRun> run = resume_unfinished(*copy.profile, waiting);
    ASSERT_TRUE(run.value) << describe(run.problems);
    const ModelledSitting& parent =
        *std::find_if(sittings_.begin(), sittings_.end(),
                      [&](const auto& one) { return one.name == waiting.name(); });
    ++coverage_.continued;
    for (const GameCopy& other : copies_) {
      coverage_.forks += other.sitting != nullptr && other.sitting->start == parent.start ? 1 : 0;
    }
    copy.recorder.emplace(std::move(run.value->recorder));
    copy.keeper.emplace(*copy.profile, *copy.recorder, run.value->from);
    add_sitting(copy, {.start = parent.start, .mode = parent.mode, .parent = &parent});
  }

  void add_sitting(GameCopy& copy, ModelledSitting sitting) {
    sitting.name = copy.keeper->name();
    sitting.table = score_table_for(copy.recorder->run().plan, sitting.mode);
    sitting.first_tick = copy.recorder->run().tick;
    copy.sitting = &sittings_.emplace_back(std::move(sitting));
  }

  // In frames of a second, each of which stops where a level does.
  void play(GameCopy& copy) {
    if (copy.sitting == nullptr) return;
    const Run& run = copy.recorder->run();
    for (auto seconds = 1 + random_.below(13); seconds > 0 && !is_over(run); --seconds) {
      for (int tick = 0; tick < ticks_per_second; ++tick) {
        copy.recorder->step(wild_input(random_));
        if (run.world.outcome != Outcome::playing) break;
      }
      if (run.world.outcome != Outcome::playing) ask(copy, is_over(run));
      copy.keeper->follow(*copy.recorder, 1, clock_);
      const std::int64_t ten_seconds_ago = run.tick - to_ticks(10);
      if (ten_seconds_ago > std::max(copy.sitting->first_tick, copy.sitting->asked.ticks)) {
        copy.sitting->asked.ticks = ten_seconds_ago;
        copy.unconfirmed.push_back(copy.sitting);
      }
      confirm(copy);
    }
    if (is_over(run)) leave(copy);
  }

  static void leave(GameCopy& copy) {
    const Run& run = copy.recorder->run();
    ask(copy, is_over(run));
    copy.keeper->leave(*copy.recorder);
    copy.sitting = nullptr;
  }

  static void ask(GameCopy& copy, bool ends) {
    ModelledSitting& sitting = *copy.sitting;
    const Run& run = copy.recorder->run();
    if (run.tick == sitting.first_tick && !ends) return;
    const bool won = run.stage > 0 || run.world.outcome == Outcome::cleared;
    sitting.asked = {run.tick, score_of(run), ends || won ? score_of(run) : 0, ends};
    sitting.may_have_ended = sitting.may_have_ended || ends;
    copy.unconfirmed.push_back(&sitting);
  }

  void confirm(GameCopy& copy) {
    coverage_.failed_saves += copy.profile->update(0).failure ? 1 : 0;
    if (copy.profile->is_failing()) return;
    for (ModelledSitting* sitting : std::exchange(copy.unconfirmed, {}))
      sitting->promised = sitting->asked;
  }

  static void kill(GameCopy& copy) {
    copy.keeper.reset();
    copy.profile.reset();
    copy.sitting = nullptr;
    copy.unconfirmed.clear();
  }

  bool score_stands(const Profile& seen, const ModelledSitting& sitting, std::int64_t points) {
    if (points == 0) return true;
    const std::span<const ScoreEntry> top = seen.scores().top(sitting.table);
    for (const ScoreEntry& entry : top) {
      if (entry.points < points || entry.replay.find(sitting.start) == std::string::npos) continue;
      ++coverage_.scores_found;
      return true;
    }
    ++coverage_.scores_outranked;
    return top.size() == 10 && top.back().points >= points;
  }

  static bool is_offered(const Profile& seen, const ModelledSitting& sitting) {
    const std::vector<LoggedRun> waiting = seen.unfinished_runs();
    return std::any_of(waiting.begin(), waiting.end(),
                       [&](const LoggedRun& run) { return run.name() == sitting.name; });
  }

  // It waits under Continue, or has ended with its score and its replay, or lives on in a later
  // one.
  bool is_kept(const Profile& seen, const ModelledSitting& sitting, const Promise& promise) {
    if (ticks_stored(sitting.name) >= promise.ticks) {
      if (is_offered(seen, sitting)) return true;
      if (sitting.may_have_ended && score_stands(seen, sitting, promise.points)) return true;
    }
    return std::any_of(sittings_.begin(), sittings_.end(), [&](const ModelledSitting& later) {
      return later.parent == &sitting && later.first_tick >= promise.ticks &&
             is_kept(seen, later, promise);
    });
  }

  // From the header and the journal's whole entries, as docs/formats.md gives them. Resuming checks
  // the rest.
  std::int64_t ticks_stored(const std::string& name) const {
    const auto number_at = [](const std::string& bytes, std::size_t at) {
      return ByteReader(std::string_view(bytes).substr(at)).fixed(4);
    };
    const auto file = disk_->files.find("replays/" + name);
    if (file == disk_->files.end()) return 0;
    std::uint64_t ticks = number_at(file->second, 56);
    const auto found = disk_->files.find(with_replaced(file->first, ".pdreplay", ".pdjournal"));
    if (found != disk_->files.end() && file->second.ends_with(found->second.substr(12, 4))) {
      const std::string& journal = found->second;
      for (std::size_t at = 16; at + 8 + number_at(journal, at) <= journal.size();
           at += 8 + number_at(journal, at)) {
        ticks = number_at(journal, at + 8);
      }
    }
    return static_cast<std::int64_t>(ticks);
  }

  Random random_;
  Coverage& coverage_;
  std::shared_ptr<MemoryStorage> disk_ = std::make_shared<MemoryStorage>();
  std::array<GameCopy, 2> copies_;
  std::deque<ModelledSitting> sittings_;
  std::int64_t clock_ = 1'800'000'000;
};

TEST(RunKeeper, NoSequenceOfPlayKillsAndFailingWritesLosesWhatWasSaved) {
  const char* asked = std::getenv("PD_MODEL_SEQUENCES");
  // In every build, since fewer never fill a score table.
  const std::uint64_t sequences = asked != nullptr ? std::strtoull(asked, nullptr, 10) : 100;
  Coverage seen;
  for (std::uint64_t seed = 1; seed <= sequences; ++seed) {
    SavingModel model(seed, seen);
    for (int step = 1; step <= 14; ++step) {
      model.take_a_step();
      model.check();
      ASSERT_FALSE(HasFailure()) << "seed " << seed << ", step " << step;
    }
  }
  EXPECT_THAT((std::array{seen.kills_in_mid_save, seen.failed_saves, seen.continued, seen.forks,
                          seen.scores_found, seen.scores_outranked}),
              testing::Each(testing::Gt(0)));
  if (asked == nullptr) return;
  std::cout << seen.kills_in_mid_save << " kills in mid-save, " << seen.failed_saves
            << " failed saves, " << seen.continued << " runs continued, " << seen.forks
            << " of them by both copies\n";
}

TEST(RunKeeper, OfTwoCopiesThatContinueOneRunTheOneThatClosesLastUndoesNothing) {
  const auto disk = std::make_shared<MemoryStorage>();
  Profile first = open_profile(disk);
  Recorder recorder(lasting_plan(), RunMode::level);
  RunKeeper keeper(first, recorder);
  play_wildly(recorder, 100);
  keeper.leave(recorder);

  Profile second = open_profile(disk);
  ResumedRun longer = resume_unfinished(first, first.unfinished_runs().at(0)).value.value();
  ResumedRun shorter = resume_unfinished(second, second.unfinished_runs().at(0)).value.value();
  RunKeeper keeps_longer(first, longer.recorder, longer.from);
  RunKeeper keeps_shorter(second, shorter.recorder, shorter.from);
  play_wildly(longer.recorder, 500);
  play_wildly(shorter.recorder, 5);
  keeps_longer.leave(longer.recorder);
  keeps_shorter.leave(shorter.recorder);

  using testing::Field;
  EXPECT_THAT(open_profile(disk).unfinished_runs(),
              testing::ElementsAre(Field(&LoggedRun::ticks, 105), Field(&LoggedRun::ticks, 600)));
}

TEST(RunKeeper, ATitleThatIsOutOfDateGoesOnFromWhereAnotherCopyHasGot) {
  const auto disk = std::make_shared<MemoryStorage>();
  Profile playing = open_profile(disk);
  Recorder recorder(lasting_plan(), RunMode::level);
  RunKeeper first_sitting(playing, recorder);
  play_wildly(recorder, 100);
  first_sitting.leave(recorder);
  Profile on_title = open_profile(disk);
  const LoggedRun shown = on_title.unfinished_runs().at(0);

  ResumedRun run = resume_unfinished(playing, shown).value.value();
  RunKeeper keeper(playing, run.recorder, run.from);
  play_wildly(run.recorder, 500);
  keeper.save(run.recorder);
  EXPECT_EQ(resume_unfinished(on_title, shown).value.value().recorder.run().tick, 600);

  keeper.end(run.recorder);
  const Loaded<ResumedRun> ended = resume_unfinished(on_title, shown);
  EXPECT_FALSE(ended.value);
  EXPECT_EQ(describe(ended.problems), "");
}

TEST(RunKeeper, SaysThatARunWillWaitOnlyIfItThenDoes) {
  using Fate = RunKeeper::Fate;
  struct Case {
    std::int64_t ticks;
    bool full;
    Fate fate;
  };
  for (const auto& [ticks, full, fate] :
       {Case{0, false, Fate::not_begun}, {1, false, Fate::waits}, {1, true, Fate::cannot_save}}) {
    const auto disk = std::make_shared<MemoryStorage>();
    if (full) disk->refused = "";
    Profile profile = open_profile(disk);
    Recorder recorder(example_campaign(1), RunMode::campaign);
    RunKeeper keeper(profile, recorder);
    play_wildly(recorder, ticks);
    keeper.save(recorder);
    EXPECT_EQ(keeper.fate_if_left(recorder.run()), fate);
    keeper.leave(recorder);
    Profile later = open_profile(disk);
    EXPECT_EQ(later.unfinished_runs().size(), fate == Fate::waits ? 1U : 0U);
    EXPECT_EQ(runs_ended_by(later, example_campaign(2), RunMode::campaign),
              later.unfinished_runs());
    EXPECT_TRUE(runs_ended_by(later, lasting_plan(), RunMode::level).empty());
  }
}

TEST(RunKeeper, ACampaignContinuesFromEachChoiceAndItsWinIsRecordedByName) {
  const auto disk = std::make_shared<MemoryStorage>();
  Profile profile = open_profile(disk);
  ResumedRun run{Recorder(example_campaign(1), RunMode::campaign), {}};
  while (true) {
    RunKeeper keeper(profile, run.recorder, run.from);
    do {
      run.recorder.step(choosing(0));
    } while (!is_choosing(run.recorder.run()) && !is_over(run.recorder.run()));
    keeper.leave(run.recorder);
    if (profile.unfinished_runs().empty()) break;
    EXPECT_THAT(std::string(reached_text(profile.unfinished_runs()[0].score.reached)),
                testing::StartsWith("Act "));
    run = resume_unfinished(profile, profile.unfinished_runs()[0]).value.value();
  }

  const Profile later = open_profile(disk);
  const Journey& journey = run.recorder.run().journey.value();
  EXPECT_THAT(later.scores().tables.at(score_table_for(example_campaign(2), RunMode::campaign)),
              testing::ElementsAre(
                  testing::Field(&ScoreEntry::reached, testing::Field(&RunProgress::won, true))));
  EXPECT_EQ(later.achievements().best(achieved::rank, "won"), 1);
  EXPECT_EQ(
      later.achievements().best(achieved::stage, journey.campaign->stages[journey.route.back()].id),
      2);
  EXPECT_EQ(later.achievements().best(achieved::module,
                                      journey.campaign->modules[journey.modules.at(0).module].id),
            2);
  EXPECT_EQ(later.replay_names().size(), 1U);
}

TEST(RunKeeper, ARunThatASecondPlayerJoinsEntersTheTableForTwo) {
  Profile profile = open_profile(std::make_shared<MemoryStorage>());
  RunPlan plan = lasting_plan();
  Recorder recorder(plan, RunMode::level);
  RunKeeper keeper(profile, recorder);
  play_wildly(recorder, to_ticks(30));
  TickInput joining;
  joining.players = 2;
  recorder.step(joining);
  keeper.end(recorder);
  plan.players = 2;
  EXPECT_THAT(profile.scores().tables,
              testing::ElementsAre(testing::Key(score_table_for(plan, RunMode::level))));
  EXPECT_EQ(keeper.place(), 0U);
  EXPECT_EQ(profile.achievements().best(achieved::enemy, "plain"), 1);
}

TEST(RunKeeper, AnAutosaveAfterARewindHoldsTheNewPlay) {
  Profile profile = open_profile(std::make_shared<MemoryStorage>());
  Recorder recorder(lasting_plan(), RunMode::practice);
  RunKeeper keeper(profile, recorder);
  for (std::uint64_t seed = 1; seed <= 3; ++seed) {
    recorder.rewind(max_rewind_ticks);
    play_wildly(recorder, seed == 2 ? 100 : 1500, seed);
    keeper.follow(recorder, RunKeeper::autosave_seconds, 0);
    EXPECT_EQ(encode_replay(profile.load_replay(keeper.name()).value.value()),
              encode_replay(recorder.replay()));
  }
}

}  // namespace
}  // namespace pd::test
