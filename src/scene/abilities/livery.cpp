#include "scene/abilities/livery.hpp"

#include <bitset>
#include <cmath>

#include "art/response_colors.hpp"
#include "gfx/curves.hpp"
#include "sim/abilities/reactions.hpp"

namespace pd {

Color Livery::blend(double share, Color without) const {
  if (count == 0) return without;
  const double place = saturated(share) * static_cast<double>(count - 1);
  const auto first = static_cast<std::size_t>(place);
  return mixed(colors[first], color(first + 1, without), fraction_of(place));
}

Livery livery_of(const World& world, const Palette& palette, Player player) {
  Livery livery;
  std::bitset<32> seen;
  for (const ReactionRules& reaction : loadout_of(world, player).reactions) {
    const auto does = static_cast<std::size_t>(reaction.does);
    if (!reaction.grand || seen[does] || livery.count == livery.colors.size()) continue;
    seen.set(does);
    livery.colors[livery.count++] = response_color(palette, reaction.does);
  }
  return livery;
}

std::optional<Color> fusion_color(const World& world, const Palette& palette, Player player,
                                  Cause cause, Id id) {
  if (cause == Cause::enemy_fire) return std::nullopt;
  const ReactionRules* reaction = reaction_of(world, player, cause);
  if (reaction != nullptr && reaction->grand) return response_color(palette, reaction->does);
  const Livery livery = livery_of(world, palette, player);
  return livery.count > 0 ? std::optional(livery.color(id, white)) : std::nullopt;
}

// They fan out from the wake and cross it, so one fusion makes a braid and six a rainbow.
void draw_streamers(const Frame& frame, const Satellite& satellite) {
  const Livery livery = livery_of(frame.world, frame.palette(), satellite.player);
  const Wake& wake = frame.effects.players[satellite.player].wake;
  if (livery.count == 0 || wake.count < 2) return;
  const std::size_t ribbons = std::max<std::size_t>(livery.count, 2);
  const Vec2 head = satellite.motion.at(frame.alpha);
  std::array<TrailPoint, Wake::length> points;
  for (std::size_t ribbon = 0; ribbon < ribbons; ++ribbon) {
    const double lane = 2.0 * static_cast<double>(ribbon) / static_cast<double>(ribbons - 1) - 1;
    for (std::size_t i = 0; i < wake.count; ++i) {
      const double back = static_cast<double>(i) / static_cast<double>(wake.count - 1);
      const Vec2 at = i == 0 ? head : wake.points[i];
      const Vec2 along = direction_of(wake.points[i < 2 ? 0 : i - 2] -
                                      wake.points[std::min(i + 2, wake.count - 1)]);
      points[i] = {at + left_of(along) * (34 * lane * std::cos(2.6 * back)), 7 - 4 * back,
                   additive(faded(livery.color(ribbon, white),
                                  0.8 * settled(0.1 + 3 * back) * (1 - squared(back))))};
    }
    frame.canvas.trail(std::span{points}.first(wake.count));
  }
}

}  // namespace pd
