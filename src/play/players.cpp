#include "play/players.hpp"

namespace pd {

Players players_of(std::uint8_t players) {
  if (players < 2) return {};
  return {.seating = {{Device::keyboard}, Source{Device::mouse}}, .awaits_a_pad = true};
}

bool take_new_pad(Players& party, const Controls& controls) {
  if (!party.awaits_a_pad || !controls.pad_plugged) return false;
  const int pad = *controls.pad_plugged;
  party = {.seating = {pad > 0 ? Source{Device::gamepad, 0} : Source{Device::keyboard},
                       Source{Device::gamepad, pad}}};
  return true;
}

const Controls& own_controls(const FrameInput& input, const Players& party, Player player) {
  return party.has_two_people() ? input.seats[player] : input.controls;
}

FrameInput own_input(const FrameInput& input, const Players& party, Player player) {
  FrameInput own = input;
  if (party.has_two_people()) {
    own.controls = input.seats[player];
    own.bindings = input.seat_bindings[player];
  }
  return own;
}

}  // namespace pd
