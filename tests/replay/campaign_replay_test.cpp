#include <gmock/gmock.h>

#include "replay/playback.hpp"
#include "replay/verify.hpp"
#include "support/example_campaign.hpp"

namespace pd::test {
namespace {

Recorder campaign_played_for(std::int64_t ticks) {
  RunPlan plan = example_campaign(5);
  plan.rank = 2;
  plan.modules = {"m7"};
  Recorder recorder(plan, RunMode::campaign);
  for (std::int64_t tick = 0; tick < ticks; ++tick) {
    recorder.step(choosing(is_choosing(recorder.run()) ? 1 : 0));
  }
  return recorder;
}

TEST(CampaignReplay, CarriesItsWholeCampaignAndContinuesFromAChoice) {
  const Recorder played = campaign_played_for(1 + ticks_per_second);
  ASSERT_TRUE(is_choosing(played.run()));
  const Replay read = decode_replay(encode_replay(played.replay()), "r").value.value();
  EXPECT_EQ(*read.plan.rule_files, example_campaign_files());
  const Recorder resumed = resume_run(read).value.value();
  EXPECT_TRUE(is_choosing(resumed.run()));
  EXPECT_EQ(hash_of(resumed.run()), hash_of(played.run()));
}

TEST(CampaignReplay, KeepsItsSatellitesAndItsFlyingOn) {
  RunPlan plan = example_campaign(5, example_build_files());
  plan.satellites = {"bare", "plain"};
  Recorder recorder(plan, RunMode::campaign);
  while (!is_over(recorder.run())) recorder.step({});
  recorder.step(fly_on_input());
  for (int tick = 0; tick < 300; ++tick) recorder.step({});
  const Replay read = decode_replay(encode_replay(recorder.replay()), "r").value.value();
  EXPECT_EQ(read.plan.satellites, plan.satellites);
  EXPECT_EQ(resume_run(read).value.value().run().world.setup.lap, 3);
}

TEST(CampaignReplay, AnotherChoiceNoLongerVerifies) {
  Replay replay = campaign_played_for(1000).replay();
  EXPECT_FALSE(verify_replay(replay).difference);
  replay.inputs[1 + ticks_per_second].choice = 2;
  EXPECT_TRUE(verify_replay(replay).difference);
}

TEST(CampaignReplay, SeeksBackAcrossStages) {
  Playback playback(campaign_played_for(1000).replay());
  playback.load(1000);
  playback.seek(700);
  playback.seek(300);
  EXPECT_EQ(hash_of(playback.run()), hash_of(campaign_played_for(300).run()));
}

TEST(CampaignReplay, ARankOrModuleThatItDoesNotCarryIsRefused) {
  Replay replay = campaign_played_for(1).replay();
  replay.plan.rank = 3;
  EXPECT_THAT(describe(decode_replay(encode_replay(replay), "r").problems),
              testing::HasSubstr("there is no rank 3"));
  replay.plan.rank = 1;
  replay.plan.modules = {"none"};
  EXPECT_THAT(describe(decode_replay(encode_replay(replay), "r").problems),
              testing::HasSubstr("no module is called"));
}

}  // namespace
}  // namespace pd::test
