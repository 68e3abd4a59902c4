#pragma once

#include <array>
#include <optional>

#include "pilot/pilot.hpp"
#include "play/player_input.hpp"
#include "play/players.hpp"
#include "scene/scene.hpp"

namespace pd {

// Turns frames into ticks for everyone in a run: one person, two, or one beside a pilot.
class RunInput {
 public:
  RunInput(const FrameInput& input, const Players& party, const Settings& settings)
      : input_(input), party_(party), settings_(settings), seating_(party.seating) {}

  // Whether the run has a second player, or gets one with its next tick.
  bool is_paired() const { return paired_; }
  void set_paired(bool paired) { paired_ = paired; }

  bool has_pilot() const { return paired_ && party_.has_pilot; }
  bool has_two_people() const { return paired_ && party_.has_two_people(); }
  // Nobody can fly the second satellite: they have not joined, or their pad is unplugged.
  bool lacks_partner() const;

  // See PlayerInput. Someone alone aims with `device`, or else with the one that they used last.
  void take_hold(std::optional<Device> device = std::nullopt);
  void read();
  TickInput next_input(const World& world);
  double switch_held_seconds() const;

  // Call when the world jumps, so that the pilot forgets what it saw.
  void cut() { pilot_.reset(); }

  // Adds each person's aim, reticle and lead marker.
  void add_sights(SceneView& view, const World& world) const;

  // The device that last worked player one's satellite, if any has.
  std::optional<Source> flown_with() const { return flown_with_; }

 private:
  Player people() const { return has_two_people() ? 2 : 1; }
  const Controls& controls_of(Player player) const;
  Input partner_input(const World& world);

  const FrameInput& input_;
  const Players& party_;
  const Settings& settings_;
  PlayerDevices seating_;  // as it was when they last took hold
  bool paired_ = false;
  std::array<PlayerInput, max_players> hands_{PlayerInput(0), PlayerInput(1)};
  std::optional<Pilot> pilot_;
  std::optional<Source> flown_with_;
};

}  // namespace pd
