#include <numeric>

#include "screens/layout_check.hpp"
#include "screens/screens.hpp"

namespace pd::test {
namespace {

// The shipped campaign in its last act with a full build, without the quarter of an hour.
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
    journey().modules.resize(stage_count(campaign()) - 1);
    std::iota(journey().modules.begin(), journey().modules.end(), 0);
  }

  Journey& journey() { return run.journey.value(); }
  const Campaign& campaign() { return *journey().campaign; }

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
    if (kind == ChoiceKind::module)
      journey().offer.push_back({ChoiceKind::repair, 0, campaign().repair});
    open();
  }

  Run run;

 private:
  Context& context() { return const_cast<Context&>(sitting_.context()); }

  Sitting& sitting_;
  std::optional<Recorder> begun_;
};

TEST_P(Layout, RanksAndTheRecord) {
  LateRun late(sitting);
  Achievements all;
  for (const Module& module : late.campaign().modules) all.raise(achieved::module, module.id, 2);
  for (const Stage& stage : late.campaign().stages) all.raise(achieved::stage, stage.id, 1);
  for (const EnemyInfo& info : enemy_table()) all.raise(achieved::enemy, std::string(info.name), 1);
  const_cast<Profile&>(sitting.context().profile).change(std::move(all));
  ASSERT_TRUE(sitting.choose("CAMPAIGN"));
  expect_good_layout();
  ASSERT_TRUE(sitting.choose("Record"));
  expect_good_layout();
}

TEST_P(Layout, TheFirstChoice) {
  sitting.start(Opening::campaign);
  expect_good_layout();
}

TEST_P(Layout, EveryModuleAndSectorOnOffer) {
  LateRun late(sitting, 2);
  const std::size_t modules = late.campaign().modules.size();
  for (std::size_t i = 0; i < modules; i += 3) {
    late.offer(ChoiceKind::module, i, 3, modules);
    ASSERT_EQ(sitting.screen(), "module choice");
    expect_good_layout(i == 0 ? Sizes::all : Sizes::smallest);
  }
  const std::size_t stages = late.campaign().stages.size();
  for (std::size_t i = 0; i < stages; i += 2) {
    late.offer(ChoiceKind::sector, i, 2, stages);
    expect_good_layout(i == 0 ? Sizes::all : Sizes::smallest);
  }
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
}

TEST_P(Layout, ACampaignWon) {
  LateRun late(sitting);
  late.run.world.outcome = Outcome::cleared;
  late.journey().stages_cleared = stage_count(late.campaign());
  late.open();
  ASSERT_TRUE(sitting.reach_results("level cleared"));
  expect_good_layout();
  ASSERT_TRUE(sitting.choose("Continue"));
  sitting.wait(1);
  ASSERT_EQ(sitting.screen(), "ending");
  expect_good_layout();
}

}  // namespace
}  // namespace pd::test
