#include "play/run_input.hpp"

#include <algorithm>
#include <utility>

#include "pilot/assist.hpp"

namespace pd {

bool RunInput::lacks_partner() const {
  if (!paired_ || party_.has_pilot) return false;
  return !party_.has_two_people() || input_.seats[1].pad_missing;
}

const Controls& RunInput::controls_of(Player player) const {
  return has_two_people() ? input_.seats[player] : input_.controls;
}

void RunInput::take_hold(std::optional<Device> device) {
  // Nobody goes on aiming at a pointer that has changed hands.
  if (std::exchange(seating_, party_.seating) != party_.seating) {
    hands_ = {PlayerInput(0), PlayerInput(1)};
  }
  for (Player player = 0; player < people(); ++player) {
    hands_[player].take_hold(device && people() == 1 ? *device : controls_of(player).last_device);
  }
}

void RunInput::read() {
  if (seating_ != party_.seating) take_hold();
  for (Player player = 0; player < people(); ++player) {
    hands_[player].read(controls_of(player), settings_, layout_to_field(input_.pointer),
                        input_.seconds);
  }
  const ActionSet& pressed = controls_of(0).pressed;
  if (pressed[Action::fire] || pressed[Action::boost] || pressed[Action::brake]) {
    flown_with_ = last_source(controls_of(0));
  }
}

TickInput RunInput::next_input(const World& world) {
  const Input first = hands_[0].next_input(world, settings_);
  return paired_ ? TickInput(first, partner_input(world)) : TickInput(first);
}

Input RunInput::partner_input(const World& world) {
  if (world.satellites.size() < 2) return {};  // this tick brings the satellite
  if (!party_.has_pilot) {
    pilot_.reset();
    return hands_[1].next_input(world, settings_);
  }
  if (!pilot_) pilot_ = make_pilot(PilotKind::average, world.setup.seed, 1);
  return fly(*pilot_, world);
}

double RunInput::switch_held_seconds() const {
  return std::max(hands_[0].switch_held_seconds(), hands_[people() - 1].switch_held_seconds());
}

void RunInput::add_sights(SceneView& view, const World& world) const {
  const auto add = [&](auto& sights, Player player) {
    const Vec2 gun = world.satellites[player].motion.at(view.alpha);
    const Vec2 aim = hands_[player].aim_from(gun);
    sights.aim = aim;
    sights.reticle = hands_[player].reticle_from(gun);
    if (settings_.lead_marker) sights.lead = lead_point(world, aim, player);
  };
  add(view, 0);
  if (has_two_people() && world.satellites.size() > 1) add(view.partner, 1);
}

}  // namespace pd
