#include "replay/input_codec.hpp"

#include <algorithm>
#include <span>

namespace pd {
namespace {

// An input is one number: these bits, and above them the change of aim.
constexpr std::uint32_t throttle_bits = 3;
constexpr std::uint32_t fire_bit = 4;
constexpr std::uint32_t repeat_bit = 8;
constexpr std::uint32_t decoy_bit = 16;
constexpr unsigned turn_shift = 5;

// Format 1 has no decoy bit.
std::uint64_t with_room_for_decoy(std::uint64_t code) {
  return (code & (decoy_bit - 1)) | (code / decoy_bit) << turn_shift;
}

// Orders turns as 0, -1, 1, -2, so that a small one either way is a small number.
std::uint32_t folded_turn(std::uint16_t from, std::uint16_t to) {
  const int turn = static_cast<std::int16_t>(to - from);
  return static_cast<std::uint32_t>(turn < 0 ? -2 * turn - 1 : 2 * turn);
}

std::uint16_t after_turn(std::uint16_t from, std::uint64_t folded) {
  return static_cast<std::uint16_t>(folded % 2 == 0 ? from + folded / 2 : from - (folded + 1) / 2);
}

void put_track(std::string& bytes, std::span<const TickInput> ticks, Player player) {
  std::uint16_t aim = 0;
  for (auto tick = ticks.begin(); tick != ticks.end();) {
    const Input input = tick->of[player];
    const auto differs = [&](const TickInput& later) { return later.of[player] != input; };
    const auto next = std::find_if(tick, ticks.end(), differs);
    const auto repeats = static_cast<std::uint32_t>(next - tick - 1);
    put_varint(bytes, folded_turn(aim, input.aim) << turn_shift | (input.decoy ? decoy_bit : 0) |
                          (repeats > 0 ? repeat_bit : 0) | (input.fire ? fire_bit : 0) |
                          static_cast<std::uint32_t>(input.throttle));
    if (repeats > 0) put_varint(bytes, repeats);
    aim = input.aim;
    tick = next;
  }
}

bool take_track(ByteReader& reader, std::uint32_t format, std::span<TickInput> ticks,
                Player player) {
  std::uint16_t aim = 0;
  while (!ticks.empty()) {
    const std::uint64_t code = format == 1 ? with_room_for_decoy(reader.varint()) : reader.varint();
    const std::uint64_t count = std::uint64_t{1} + ((code & repeat_bit) != 0 ? reader.varint() : 0);
    const auto throttle = static_cast<Throttle>(code & throttle_bits);
    if (reader.failed() || throttle > Throttle::brake || code >> turn_shift > 0xFFFF ||
        count > ticks.size()) {
      return false;
    }
    aim = after_turn(aim, code >> turn_shift);
    for (TickInput& tick : ticks.first(count)) {
      tick.of[player] = {aim, throttle, (code & fire_bit) != 0, (code & decoy_bit) != 0};
      tick.players = player + 1;
    }
    ticks = ticks.subspan(count);
  }
  return true;
}

void put_choices(std::string& bytes, std::span<const TickInput> inputs) {
  const auto chooses = [](const TickInput& input) { return input.choice != 0; };
  put_fixed(bytes, std::count_if(inputs.begin(), inputs.end(), chooses), 4);
  for (std::size_t tick = 0; tick < inputs.size(); ++tick) {
    if (!chooses(inputs[tick])) continue;
    put_fixed(bytes, tick, 4);
    put_fixed(bytes, inputs[tick].choice, 1);
  }
}

bool take_choices(ByteReader& reader, std::vector<TickInput>& inputs) {
  for (std::uint64_t left = reader.fixed(4); left > 0; --left) {
    const std::uint64_t tick = reader.fixed(4);
    if (reader.failed() || tick >= inputs.size()) return false;
    inputs[tick].choice = static_cast<std::uint8_t>(reader.fixed(1));
  }
  return !reader.failed();
}

}  // namespace

void put_inputs(std::string& bytes, std::span<const TickInput> inputs) {
  put_track(bytes, inputs, 0);
  const auto has_two = [](const TickInput& input) { return input.players == 2; };
  const std::span<const TickInput> together(std::find_if(inputs.begin(), inputs.end(), has_two),
                                            inputs.end());
  put_fixed(bytes, together.size(), 4);
  put_track(bytes, together, 1);
  put_choices(bytes, inputs);
}

bool take_inputs(ByteReader& reader, std::uint32_t format, std::size_t ticks,
                 std::vector<TickInput>& inputs) {
  inputs.resize(ticks);
  if (!take_track(reader, format, inputs, 0)) return false;
  if (format == 1) return true;
  const std::uint64_t together = reader.fixed(4);
  return together <= ticks && take_track(reader, format, std::span(inputs).last(together), 1) &&
         take_choices(reader, inputs);
}

}  // namespace pd
