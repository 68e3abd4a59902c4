#pragma once

// A player's fusions colour all that they do: their shots, their kills, their trail and the grid.

#include <array>
#include <optional>

#include "scene/effects/effects.hpp"

namespace pd {

// One colour for each Response among a loadout's grand reactions.
struct Livery {
  std::array<Color, 12> colors;
  std::size_t count = 0;

  // From the first at 0 to the last at 1.
  Color blend(double share, Color without) const;
  // They take turns.
  Color color(std::size_t turn, Color without) const {
    return count > 0 ? colors[turn % count] : without;
  }
};

Livery livery_of(const World& world, const Palette& palette, Player player);

// A fusion's own colour for what it began, and any of the livery's for the player's other work.
// Nothing for the enemy's fire, which stays amber, or for a player with no fusion.
std::optional<Color> fusion_color(const World& world, const Palette& palette, Player player,
                                  Cause cause, Id id);

// The same hue with less white in it, for light that piles up.
constexpr Color deepened(Color color) {
  return {color.r * color.r * color.r, color.g * color.g, color.b * color.b, color.a, color.cover};
}

// A ribbon behind the satellite for each colour.
void draw_streamers(const Frame& frame, const Satellite& satellite);

}  // namespace pd
