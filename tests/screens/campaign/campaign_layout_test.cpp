#include <algorithm>
#include "screens/layout_check.hpp"
#include "screens/screens.hpp"

namespace pd::test {
namespace {

// The shipped campaign in its last act with a full build, without the twenty minutes.
class LateRun {
 public:
  explicit LateRun(Sitting& sitting, std::uint8_t players = 1) : sitting_(sitting) {
    sitting.launch.players = players;
    sitting.start();
    context().starter.party.awaits_a_pad = false;
    begun_.emplace(context().starter.begin(
        context().starter.campaign_plan(Difficulty::normal).value.value(), RunMode::campaign));
    run = begun_->run();
    step(run, {});
    run.banked = 1'234'567;
    journey().stages_cleared = stage_count(campaign()) - 3;
    journey().route.resize(journey().stages_cleared, journey().route.front());
    hold_from(0);
    for (const Module& module : campaign().modules) run.earlier.kills[module.id] = 1'234;
    run.earlier.kills["gun"] = run.earlier.kills["enemy_fire"] = 12'345;
  }

  Journey& journey() { return run.journey.value(); }
  const Campaign& campaign() { return *journey().campaign; }

  // A slotful from this one on, at their top levels or at `level`.
  void hold_from(std::size_t first, std::int32_t level = 3) {
    journey().modules.clear();
    for (std::size_t i = first; std::ssize(journey().modules) < campaign().slots; ++i) {
      const std::size_t module = i % campaign().modules.size();
      journey().modules.push_back(
          {module, std::min(level, campaign().modules[module].top_level())});
    }
  }

  void open() {
    context().screens.close_all();
    context().screens.open(make_play_screen(context(), Recorder(begun_.value().replay(), run)));
    sitting_.frame();
  }

  void offer(ChoiceKind kind, std::size_t first, std::size_t count, std::size_t of) {
    journey().offer.clear();
    for (std::size_t i = first; i < first + count; ++i) {
      journey().offer.push_back({kind, i % of, campaign().harder});
    }
    if (kind == ChoiceKind::module) {
      journey().offer.push_back({ChoiceKind::repair, 0, campaign().repair});
      journey().offer.push_back({ChoiceKind::reroll});
    }
    if (kind == ChoiceKind::fusion) journey().offer.push_back({ChoiceKind::keep});
    journey().picks = 2;
    open();
  }

  std::size_t plain_modules() {
    return static_cast<std::size_t>(
        std::ranges::count(campaign().modules, false, &Module::is_fusion));
  }
  Profile& profile() { return context().profile; }

  Run run;

  Context& context() { return const_cast<Context&>(sitting_.context()); }

 private:
  Sitting& sitting_;
  std::optional<Recorder> begun_;
};

TEST_P(Layout, RanksAndTheRecord) {
  LateRun late(sitting);
  Achievements all;
  for (const Module& module : late.campaign().modules)
    all.raise(achieved::module, module.id, 1 + module.top_level());
  for (const Stage& stage : late.campaign().stages) all.raise(achieved::stage, stage.id, 1);
  for (const EnemyInfo& info : enemy_table()) all.raise(achieved::enemy, std::string(info.name), 1);
  const_cast<Profile&>(sitting.context().profile).change(std::move(all));
  ASSERT_TRUE(sitting.choose("CAMPAIGN"));
  expect_good_layout();
  ASSERT_TRUE(sitting.choose("Record"));
  expect_good_layout();
}

TEST_P(Layout, TheRecordsHints) {
  LateRun late(sitting);
  Achievements some;
  for (std::size_t i = 0; i < late.plain_modules(); i += 2)
    some.raise(achieved::module, late.campaign().modules[i].id, 1);
  late.profile().change(std::move(some));
  ASSERT_TRUE(sitting.choose("CAMPAIGN") && sitting.choose("Record"));
  expect_good_layout(Sizes::smallest);
}

TEST_P(Layout, TheSatellitesOfTwo) {
  const LateRun late(sitting, 2);
  ASSERT_TRUE(sitting.choose("CAMPAIGN"));
  expect_good_layout();
  ASSERT_TRUE(sitting.choose("Player 2"));
  expect_good_layout();
}

TEST_P(Layout, EachSatellitesButtonsAndHelp) {
  for (const char* satellite : {"matador", "pendulum", "cricket"}) {
    sitting.launch.satellites = {satellite, satellite};
    sitting.start(Opening::level, "1");
    sitting.wait(5);
    expect_good_layout(Sizes::smallest);
    sitting.frame(pressing(Action::pause));
    ASSERT_TRUE(sitting.choose("How to play"));
    expect_good_layout(Sizes::smallest);
  }
}

TEST_P(Layout, PracticeOfABossAndItsBuild) {
  LateRun late(sitting);
  Achievements all;
  for (const Module& module : late.campaign().modules) all.raise(achieved::module, module.id, 1);
  late.profile().change(std::move(all));
  const Stage& boss = late.campaign().stages[late.journey().bosses.back()];
  late.context().screens.open(
      make_practice_screen(late.context(), stage_entry(late.context().starter.campaign_dir, boss)));
  sitting.frame();
  expect_good_layout();
  ASSERT_TRUE(sitting.choose("Change build"));
  expect_good_layout();
}

TEST_P(Layout, TheFirstChoice) {
  sitting.start(Opening::campaign);
  expect_good_layout();
}

TEST_P(Layout, EveryModuleAndSectorOnOffer) {
  LateRun late(sitting, 2);
  const std::size_t modules = late.plain_modules();
  for (std::size_t i = 0; i < modules; i += 3) {
    for (const std::int32_t level : {0, 1, 2}) {
      // New ones are offered beside their partners, for which the most is said.
      late.hold_from(level == 0 ? i + 3 : i, level == 0 ? 3 : level);
      for (std::size_t k = 0; k < 3; ++k)
        late.journey().modules[3 + k] = {
            pairing_of(late.campaign(), (i + k) % modules).value().partner};
      late.offer(ChoiceKind::module, i, 3, modules);
      ASSERT_EQ(sitting.screen(), "module choice");
      expect_good_layout(i == 0 && level == 1 ? Sizes::all : Sizes::smallest);
    }
  }
  const std::size_t stages = late.campaign().stages.size();
  for (std::size_t i = 0; i < stages; i += 2) {
    late.offer(ChoiceKind::sector, i, 2, stages);
    expect_good_layout(i == 0 ? Sizes::all : Sizes::smallest);
  }
}

TEST_P(Layout, EveryFusionOnOffer) {
  LateRun late(sitting, 2);
  const std::size_t all = late.campaign().modules.size();
  for (std::size_t i = late.plain_modules(); i < all; ++i) {
    late.hold_from(i + 1);
    late.offer(ChoiceKind::fusion, i, 1, all);
    ASSERT_EQ(sitting.screen(), "fusion choice");
    sitting.wait(1);
    expect_good_layout(i + 1 == all ? Sizes::all : Sizes::smallest);
  }
}

TEST_P(Layout, GivingUpAModule) {
  LateRun late(sitting);
  late.hold_from(late.plain_modules() - 4);
  late.offer(ChoiceKind::module, 0, 3, 3);
  sitting.wait_for_calm();
  sitting.frame(pressing(&MenuPresses::confirm));
  ASSERT_EQ(sitting.screen(), "slot choice");
  expect_good_layout();
}

TEST_P(Layout, ElevenModulesAsAnEarlierVersionAllowed) {
  LateRun late(sitting, 2);
  for (std::size_t i = late.journey().modules.size(); i < 11; ++i)
    late.journey().modules.push_back({i});
  late.offer(ChoiceKind::sector, 0, 2, 2);
  expect_good_layout(Sizes::smallest);
  sitting.frame(pressing(&MenuPresses::back));
  ASSERT_EQ(sitting.screen(), "pause");
  expect_good_layout(Sizes::smallest);
}

TEST_P(Layout, FlyingOnAndItsScore) {
  LateRun late(sitting, 2);
  Journey& journey = late.journey();
  journey.route.clear();
  for (std::size_t i = 0; i < stage_count(late.campaign()) + 11; ++i) journey.route.push_back(i);
  journey.stages_cleared = journey.route.size();
  journey.flying_on = true;
  late.run.world.setup.lap = 11;
  late.run.plan.seed = UINT64_MAX;
  late.hold_from(late.plain_modules() - 2);
  late.offer(ChoiceKind::sector, 0, 2, 2);
  expect_good_layout();

  sitting.frame(pressing(&MenuPresses::back));
  ASSERT_TRUE(sitting.choose("End run") && sitting.choose("Yes, end it"));
  ASSERT_EQ(sitting.screen(), "report");
  expect_good_layout();
  own_words.emplace_back("BBB");
  ASSERT_TRUE(sitting.choose("Continue") && sitting.choose("Next") && sitting.choose("Done"));
  ASSERT_EQ(sitting.screen(), "high scores");
  expect_good_layout();
  ASSERT_TRUE(sitting.choose("AAA+BBB"));
  ASSERT_EQ(sitting.screen(), "report");
  expect_good_layout();
}

TEST_P(Layout, PauseWithAFullBuild) {
  LateRun late(sitting);
  late.open();
  sitting.frame(pressing(Action::pause));
  ASSERT_EQ(sitting.screen(), "pause");
  expect_good_layout();
}

TEST_P(Layout, ACampaignLost) {
  LateRun late(sitting);
  late.run.world.outcome = Outcome::lost;
  late.run.world.last_harm = {HarmWay::rammed, EnemyKind::minelayer};
  late.open();
  ASSERT_TRUE(sitting.reach_results("game over"));
  expect_good_layout();
  ASSERT_TRUE(sitting.choose("Report"));
  expect_good_layout();
}

TEST_P(Layout, ACampaignWon) {
  LateRun late(sitting);
  late.run.world.outcome = Outcome::cleared;
  late.journey().stages_cleared = stage_count(late.campaign());
  late.journey().route.resize(late.journey().stages_cleared, late.journey().bosses.back());
  late.open();
  ASSERT_TRUE(sitting.reach_results("level cleared"));
  expect_good_layout();
  ASSERT_TRUE(sitting.choose("Continue"));
  sitting.wait(1);
  ASSERT_EQ(sitting.screen(), "ending");
  expect_good_layout();
  ASSERT_TRUE(sitting.choose("Report"));
  expect_good_layout();
}

}  // namespace
}  // namespace pd::test
