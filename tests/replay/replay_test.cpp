#include "io/bytes.hpp"
#include "replay/playback.hpp"
#include "support/stored_files.hpp"

namespace pd::test {
namespace {

using testing::HasSubstr;

constexpr std::int64_t second = ticks_per_second;

std::string refusal_of(std::string_view bytes) {
  const Loaded<Replay> loaded = decode_replay(bytes, "r");
  EXPECT_FALSE(loaded.value);
  return describe(loaded.problems);
}

// What a forger would do after changing a file.
std::string resealed(std::string bytes) {
  bytes.resize(bytes.size() - 4);
  put_fixed(bytes, checksum_of(bytes), 4);
  return bytes;
}

// The state after each tick, by the simulation alone.
std::vector<std::uint64_t> hash_after_each_tick(const Replay& replay) {
  auto run = start_run(replay.plan);
  std::vector<std::uint64_t> hashes{hash_of(run)};
  for (const TickInput& input : replay.inputs) {
    step(run, input);
    hashes.push_back(hash_of(run));
  }
  return hashes;
}

TEST(ReplayFile, ItsChecksumIsTheStandardCrc32) {
  EXPECT_EQ(checksum_of("123456789"), 0xCBF43926U);
}

TEST(ReplayFile, ReadsBackAsItWasAndVerifies) {
  RunPlan plan = lasting_plan(~0ULL);
  plan.levels.push_back(std::make_shared<const Level>(level_from("name = 'B'\n[[wave]]")));
  plan.difficulty = Difficulty::hard;
  plan.arcade = true;
  Recorder recorder(plan, RunMode::daily, 1'800'000'000);
  recorder.mark_assisted();
  play_wildly(recorder, 10 * second + 7);
  for (const int aim : {0, 32768, 0, 32767, 65535, 0}) {
    for (int i = 0; i < 200; ++i) recorder.step(Input{static_cast<std::uint16_t>(aim)});
  }
  const Replay read = decode_replay(encode_replay(recorder.replay()), "r").value.value();
  EXPECT_EQ(read.inputs, recorder.replay().inputs);
  EXPECT_EQ(read.mode, RunMode::daily);
  EXPECT_TRUE(read.assisted && read.plan.arcade);
  EXPECT_EQ(read.unix_time, 1'800'000'000);
  EXPECT_EQ(read.plan.levels.at(1)->name, "B");
  const Verification verification = verify_replay(read);
  EXPECT_FALSE(verification.difference);
  EXPECT_EQ(hash_of(verification.run), hash_of(recorder.run()));
}

TEST(ReplayFile, HoldsASecondPlayerTheDecoyAndChoices) {
  Replay replay = wild_replay(3 * second);
  Random random{9};
  for (std::size_t tick = 0; tick < replay.inputs.size(); ++tick) {
    TickInput& input = replay.inputs[tick];
    input.of[0].decoy = random.chance(0.1);
    if (tick >= 100)
      input = {input.of[0], Input{.aim = std::uint16_t(random.bits()), .decoy = true}};
    if (tick % 50 == 7) input.choice = static_cast<std::uint8_t>(random.below(4));
  }
  const Replay read = decode_replay(encode_replay(replay), "r").value.value();
  EXPECT_EQ(read.inputs, replay.inputs);
}

TEST(ReplayFile, ARunUnderNewerRulesAsksForAnUpdate) {
  Replay replay = wild_replay(second);
  replay.plan.rules_version = newest_rules_version + 1;
  EXPECT_THAT(describe(decode_replay(encode_replay(replay), "r").problems),
              testing::AllOf(HasSubstr("rules version"), HasSubstr("update the game")));
}

TEST(ReplayFile, ARunOfNoTicksIsAReplayToo) {
  const Replay empty = decode_replay(encode_replay(wild_replay(0)), "r").value.value();
  EXPECT_FALSE(verify_replay(empty).difference);
  Playback playback(empty);
  EXPECT_FALSE(playback.step());
  EXPECT_TRUE(playback.loaded());
}

TEST(ReplayFile, HoldsEvenTheValuesThatItsLevelLeftToDefault) {
  EXPECT_THAT(encode_replay(wild_replay(0)), HasSubstr("\nboost = 2\n"));
}

TEST(ReplayFile, AMinuteOfTheWildestMouseWithThreeLevelsIsUnder40KB) {
  Replay replay = wild_replay(60 * second);
  replay.plan.levels.resize(3, replay.plan.levels[0]);
  EXPECT_LT(encode_replay(replay).size(), 40'000U);
}

TEST(ReplayFile, CutAnywhereItIsRefusedAsTruncated) {
  const std::string bytes = encode_replay(wild_replay(2 * second));
  for (std::size_t size = 1; size < bytes.size(); ++size) {
    ASSERT_THAT(refusal_of(std::string_view(bytes).substr(0, size)), HasSubstr("truncated"));
  }
}

TEST(ReplayFile, AChangeToAnyByteIsRefused) {
  const std::string bytes = encode_replay(wild_replay(2 * second));
  for (std::size_t i = 0; i < bytes.size(); ++i) {
    std::string altered = bytes;
    altered[i] = static_cast<char>(altered[i] ^ (1 << i % 8));
    ASSERT_THAT(refusal_of(altered), HasSubstr(i < 16 ? "r: " : "altered")) << i;
  }
  EXPECT_THAT(refusal_of(bytes + "\n"), HasSubstr("altered"));
}

TEST(ReplayFile, ANewerOversizedOrForeignFileSaysSo) {
  std::string bytes = encode_replay(wild_replay(0));
  bytes[8] = 4;
  EXPECT_THAT(refusal_of(resealed(bytes)), HasSubstr("format 4, newer"));
  EXPECT_THAT(refusal_of(example_level), HasSubstr("not a Planetary Defense replay"));
  EXPECT_THAT(refusal_of(""), HasSubstr("empty"));
  const ScratchDir scratch;
  put_bytes(scratch.path() / "big", bytes);
  std::filesystem::resize_file(scratch.path() / "big", max_replay_bytes + 1);
  EXPECT_THAT(describe(load_replay(scratch.path() / "big").problems), HasSubstr("limit is 48 MiB"));
}

// The offsets are those of docs/formats.md.
TEST(ReplayFile, AnImpossibleFieldIsRefusedEvenUnderAGoodChecksum) {
  const std::string bytes = encode_replay(wild_replay(2 * second));
  const std::vector<std::pair<std::size_t, std::string>> fields{{16, "mode"},
                                                                {17, "flags"},
                                                                {18, "difficulty"},
                                                                {19, "number of levels"},
                                                                {20, "first wave"},
                                                                {39, "date"},
                                                                {47, "score"},
                                                                {58, "length"},
                                                                {59, "length"},
                                                                {62, "number of players"},
                                                                {64, "list of rule files"},
                                                                {69, "level size"}};
  for (const auto& [offset, field] : fields) {
    std::string altered = bytes;
    altered[offset] = '\x90';
    EXPECT_THAT(refusal_of(resealed(altered)), HasSubstr("its " + field));
  }
}

TEST(ReplayFile, ItsLevelsPassTheSameChecksAsFiles) {
  const std::string bytes = encode_replay(wild_replay(0));
  EXPECT_THAT(refusal_of(resealed(with_replaced(bytes, "hull = 9999", "hull = -999"))),
              testing::AllOf(HasSubstr("r (level 1):"), HasSubstr("out of range")));
  EXPECT_THAT(refusal_of(resealed(with_replaced(bytes, "orbit_radius = 90", "orbit_radius = 20"))),
              HasSubstr("inside the moon's keep-out"));
}

TEST(Verifying, NamesTheFirstSecondThatDiffers) {
  Recorder cruising(lasting_plan(), RunMode::level);
  while (cruising.run().tick < 5 * second + 30) cruising.step({});
  for (const auto& [tick, expected] : {std::pair{0, 1}, {119, 1}, {120, 2}, {400, 4}, {629, 6}}) {
    Replay changed = cruising.replay();
    changed.inputs[tick].of[0].throttle = Throttle::boost;
    EXPECT_EQ(verify_replay(changed).difference.value().second, expected);
  }
}

TEST(Verifying, AClaimedScoreMustBeTheOnePlayed) {
  Replay replay = wild_replay(second);
  ++replay.score;
  EXPECT_TRUE(verify_replay(replay).difference.value().in_score_only);
  EXPECT_THAT(describe(resume_run(replay).problems), HasSubstr("another score"));
}

TEST(Recording, StopsWithTheRunAndInputsPastItsEndDoNotVerify) {
  const Level level = level_from("name = 'A'\nwave = [{seconds = 1, bombs = 0}]");
  Recorder recorder({.levels = {std::make_shared<const Level>(level)}}, RunMode::practice);
  play_wildly(recorder, 20 * second);
  ASSERT_TRUE(is_over(recorder.run()));
  Replay replay = recorder.replay();
  EXPECT_EQ(replay.ticks(), recorder.run().tick);
  replay.inputs.emplace_back();
  EXPECT_TRUE(verify_replay(replay).difference);
  EXPECT_EQ(recorder.rewind(1), 1);
  EXPECT_FALSE(is_over(recorder.run()));
}

TEST(Recording, AContinuedRunIsTheSameAsAnUnbrokenOne) {
  Recorder unbroken(lasting_plan(), RunMode::arcade);
  play_wildly(unbroken, 700);
  const Replay saved = decode_replay(encode_replay(unbroken.replay()), "r").value.value();
  Recorder continued = resume_run(saved).value.value();
  play_wildly(unbroken, 900, 2);
  play_wildly(continued, 900, 2);
  EXPECT_EQ(encode_replay(continued.replay()), encode_replay(unbroken.replay()));
}

TEST(Rewinding, GoesBackTenSecondsAtMostThroughTheStatesThatWerePlayed) {
  Recorder recorder(lasting_plan(), RunMode::practice);
  play_wildly(recorder, 25 * second + 119);
  const std::vector<std::uint64_t> played = hash_after_each_tick(recorder.replay());
  while (recorder.rewind(7) > 0) ASSERT_EQ(hash_of(recorder.run()), played[recorder.run().tick]);
  EXPECT_EQ(recorder.run().tick, 15 * second + 119);
}

TEST(Rewinding, AnyMixOfPlayAndRewindLeavesAReplayThatVerifies) {
  Recorder recorder(lasting_plan(), RunMode::practice);
  Random random{3};
  for (int round = 0; round < 40; ++round) {
    play_wildly(recorder, random.below(900), round);
    recorder.rewind(random.below(900));
  }
  EXPECT_FALSE(verify_replay(recorder.replay()).difference);
}

TEST(Rewinding, IsNotForRunsThatCanEnterATable) {
  Recorder recorder(lasting_plan(), RunMode::arcade);
  play_wildly(recorder, second);
  EXPECT_EQ(recorder.rewind(1), 0);
}

TEST(Watching, ASeekInAnyOrderLandsOnTheStateThatWasPlayed) {
  const Replay replay = wild_replay(40 * second);
  const std::vector<std::uint64_t> played = hash_after_each_tick(replay);
  Playback playback(replay);
  playback.load();
  Random random{5};
  for (int i = 0; i < 100; ++i) {
    const int tick = random.below(static_cast<int>(played.size()));
    playback.seek(tick);
    ASSERT_EQ(hash_of(playback.run()), played[tick]);
  }
  playback.seek(max_replay_ticks);
  EXPECT_EQ(hash_of(playback.run()), played.back());
}

TEST(Watching, TwiceGivesTheSameRunAndAMarkForEachHit) {
  const Replay replay = wild_replay(40 * second);
  Playback playback(replay);
  for (int viewing = 0; viewing < 2; ++viewing) {
    playback.seek(-1);
    while (playback.step()) continue;
    EXPECT_EQ(hash_of(playback.run()), replay.final_hash);
  }
  const auto hits = std::count_if(playback.marks().begin(), playback.marks().end(),
                                  [](auto mark) { return mark.type == EventType::satellite_hit; });
  EXPECT_GT(hits, 0);
  EXPECT_EQ(hits, 9999 - playback.run().world.satellites[0].hull);
}

TEST(Watching, EndsWhereTheReplayStopsMatching) {
  Replay replay = wild_replay(10 * second);
  replay.hashes[3] ^= 1U;
  Playback playback(replay);
  playback.load();
  EXPECT_EQ(playback.difference().value().second, 4);
  EXPECT_LT(playback.reach(), 4 * second);
}

TEST(TakingOver, GoesOnFromTheTickShownAsARunOfItsOwn) {
  Playback playback(wild_replay(10 * second));
  playback.load();
  playback.seek(555);
  Recorder recorder = playback.take_over(0);
  EXPECT_EQ(recorder.mode(), RunMode::taken_over);
  play_wildly(recorder, 300, 9);
  EXPECT_EQ(recorder.replay().ticks(), 855);
  EXPECT_FALSE(verify_replay(recorder.replay()).difference);
  EXPECT_EQ(recorder.rewind(1000), 300);
  EXPECT_EQ(hash_of(recorder.run()), hash_of(playback.run()));
}

}  // namespace
}  // namespace pd::test
