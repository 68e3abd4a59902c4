// Any bytes are either refused, or a replay that can be watched: also with the checksum made good.

#include "fuzz/fuzzing.hpp"
#include "io/bytes.hpp"
#include "replay/playback.hpp"
#include "support/example_campaign.hpp"

using namespace pd;
using namespace pd::test;

namespace {

constexpr std::int64_t watched_ticks = 3 * ticks_per_second;

std::string with_good_envelope(std::string_view bytes) {
  constexpr std::size_t envelope = 16;
  constexpr std::size_t checksum = 4;
  if (bytes.size() < envelope + checksum) return std::string(bytes);
  std::string sealed = "PDREPLAY";
  put_fixed(
      sealed,
      1 + (static_cast<std::uint8_t>(bytes[sealed.size()]) + replay_format - 1) % replay_format, 4);
  put_fixed(sealed, bytes.size(), 4);
  sealed += bytes.substr(envelope, bytes.size() - envelope - checksum);
  put_fixed(sealed, checksum_of(sealed), checksum);
  return sealed;
}

void watch(const Replay& replay) {
  Playback playback(replay);
  playback.load(watched_ticks);
  playback.seek(playback.reach() / 2);
  Recorder recorder = playback.take_over(0);
  recorder.step({});
  recorder.rewind(1);
  require(hash_of(recorder.run()) == hash_of(playback.run()), "a rewind undoes a step");
}

Replay fresh_recording(Random& random) {
  Replay replay{.plan = example_campaign(random.bits())};
  if (random.chance(0.5)) {
    Level level;
    mutate_values(level, random);
    replay.plan = {.levels = {std::make_shared<const Level>(level)}};
  } else if (random.chance(0.5)) {
    replay.plan.modules = {"m1", "m2"};
  }
  if (!decode_replay(encode_replay(replay), "").value) return replay;
  Recorder recorder(replay.plan, replay.plan.campaign ? RunMode::campaign : RunMode::level);
  TickInput both;
  for (int ticks = random.below(watched_ticks); ticks > 0; --ticks) {
    if (random.chance(0.005)) both.players = 2;
    both.choice = static_cast<std::uint8_t>(is_choosing(recorder.run()) ? random.below(3) : 0);
    Input& input = both.of[random.bits() % both.players];
    if (random.chance(0.5)) input.aim = static_cast<std::uint16_t>(random.bits());
    if (random.chance(0.1)) input.throttle = static_cast<Throttle>(random.below(3));
    input.fire = random.chance(0.9);
    input.decoy = random.chance(0.02);
    recorder.step(both);
  }
  return recorder.replay();
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  require_value_or_cause(decode_replay(as_text(data, size), "raw"));
  const Loaded<Replay> sealed = decode_replay(with_good_envelope(as_text(data, size)), "sealed");
  require_value_or_cause(sealed);
  if (!sealed.value) return 0;
  const Loaded<Replay> again = decode_replay(encode_replay(*sealed.value), "again");
  require(again.value && again.value->inputs == sealed.value->inputs, "a replay reads back");
  watch(*sealed.value);
  return 0;
}

// Most of a replay is its level's text, so half the changes are aimed at the fields round it.
extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size,
                                               std::size_t room, unsigned seed) {
  constexpr std::size_t header = 80;
  Random random{seed};
  if (size < header || random.chance(0.02)) {
    return hand_back(encode_replay(fresh_recording(random)), data, room);
  }
  if (random.chance(0.5)) return LLVMFuzzerMutate(data, size, room);
  LLVMFuzzerMutate(random.chance(0.5) ? data : data + size - header, header, header);
  return size;
}
