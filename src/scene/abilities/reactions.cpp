// A reaction as it fires, the bursts that it sets off, and what a fusion grows round the planet.

#include "sim/abilities/reactions.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "art/response_colors.hpp"
#include "gfx/curves.hpp"
#include "scene/abilities/abilities.hpp"
#include "scene/abilities/zones.hpp"
#include "scene/arena/bodies.hpp"

namespace pd {
namespace {

constexpr std::array<int, 3> most_shaped_bursts{3, 6, 10};  // by quality

// A thorny stem that winds out from `root` to `reach`, and curls at its tip.
void draw_vine(Canvas& canvas, Vec2 centre, double root, double reach, double angle, double curl,
               Color color) {
  std::array<TrailPoint, 12> points;
  for (std::size_t i = 0; i < points.size(); ++i) {
    const double out = static_cast<double>(i) / (points.size() - 1);
    points[i] = {centre + unit_at(angle + curl * out * out + 0.05 * std::sin(9 * out)) *
                              std::lerp(root, reach, std::sin(1.9 * out)),
                 7 - 5 * out, color};
  }
  canvas.trail(points);
  const double thorn = 9 + (reach - root) / 16;
  for (std::size_t i = 2; i < points.size(); i += 2) {
    const Vec2 along = direction_of(points[i].position - points[i - 1].position);
    const Vec2 point = rotated(along, unit_at(i % 4 == 0 ? 1 : -1));
    canvas.streak({points[i].position, 5, color},
                  {points[i].position + point * thorn, 0.8,
                   mixed(color, faded(additive(white), color.a), 0.6)});
  }
}

void draw_thicket(Canvas& canvas, Vec2 centre, double root, double reach, double sway,
                  Color color) {
  constexpr int vines = 14;
  for (int i = 0; i < vines; ++i) {
    draw_vine(canvas, centre, root, std::lerp(root, reach, i % 2 == 0 ? 1 : 0.75),
              full_turn * i / vines, (i % 2 == 0 ? 0.5 : -0.42) + 0.05 * std::sin(sway + i), color);
  }
}

void draw_corona(Canvas& canvas, double root, double length, double seconds, Color color) {
  constexpr int rays = 28;
  draw_rim_light(canvas, {0, 0}, root, -0.5 * length, faded(color, 0.3));
  for (int i = 0; i < rays; ++i) {
    const Vec2 out = unit_at(full_turn * i / rays + 0.1 * seconds);
    const double reach =
        length * (i % 2 == 0 ? 1 : 0.55) * (0.85 + 0.15 * std::sin(2 * seconds + 2.4 * i));
    canvas.streak({out * root, 8, faded(color, 0.8)}, {out * (root + reach), 1, faded(color, 0.1)});
  }
}

// Slivers that fly outward just behind the edge of a burst.
void draw_slivers(Canvas& canvas, const Blast& blast, int count, double width, Color color) {
  for (int i = 0; i < count; ++i) {
    const Vec2 out = unit_at(blast.id + full_turn * i / count) * blast.radius;
    canvas.streak(
        {blast.centre + out * (0.55 + 0.3 * fraction_of(0.37 * i)), width, faded(color, 0)},
        {blast.centre + out, 0.4 * width, color});
  }
}

void draw_shaped_burst(const Frame& frame, const Blast& blast, const ReactionRules& reaction) {
  Canvas& canvas = frame.canvas;
  const double t = saturated(to_seconds(blast.age_ticks) / frame.world.level->bomb.blast_seconds);
  const auto fading = canvas.with_opacity(1 - t * t * t * t);
  if (!reaction.grand)
    return draw_slivers(canvas, blast, 12, 4, additive(player_color(frame.palette(), blast.owner)));
  const Color color = additive(response_color(frame.palette(), reaction.does));
  if (reaction.does == Response::ring) {
    const double root =
        reaction.from == ReactionSite::planet ? frame.world.level->planet.radius : 0;
    return draw_thicket(canvas, blast.centre, root, std::max(blast.radius, root), 0, color);
  }
  if (reaction.does != Response::shells)
    return draw_slivers(canvas, blast, 10 + static_cast<int>(std::min(blast.reach, 300.0) / 9), 9,
                        color);
  for (std::size_t i = 0; i < 6; ++i) {
    const double angle = full_turn * static_cast<double>(i) / 6 + t;
    draw_facets(canvas, blast.centre + unit_at(angle) * (blast.radius / 2), blast.radius / 2, 4,
                angle, {2.2, refracted(frame.palette(), color, i % 2 + blast.id)});
  }
}

// A bolt or a beam is gone in a moment, so each leaves a glow, and sparks where it ended.
void add_afterglows(const Site& site, const World& world, const Event& event, Color color) {
  for (const Zone& zone : world.abilities.zones) {
    if (zone.cause != event.cause || zone.owner != event.player ||
        zone.full_ticks - zone.ticks_left > 1)
      continue;
    const bool beam = zone.kind == Response::beam;
    site.effects.particles.add({beam ? ParticleKind::trace : ParticleKind::link, zone.origin,
                                zone.motion.to - zone.origin, zone.grand ? 4 : 2.5,
                                zone.grand ? 1.0 : 0.5, color});
    Site{site.effects, zone.motion.to}.spray({ParticleKind::spark, 5, 420, 2.2, 0.5}, color);
  }
}

}  // namespace

void respond_for_reactions(const Site& site, const World& world, const Event& event) {
  const bool grand = event.type == EventType::fusion_fired;
  if (!grand && event.type != EventType::reaction_fired) return;
  const Palette& palette = site.effects.palette;
  const auto does = static_cast<Response>(event.value);
  const Color color = grand ? response_color(palette, does) : player_color(palette, event.player);
  const ReactionRules* rules = reaction_of(world, event.player, event.cause);
  const double size = rules != nullptr ? rules->size : 100;
  switch (does) {
    case Response::bolts:
      if (grand) site.spray({ParticleKind::fire, 7, 260, 62, 1.3}, color);
      [[fallthrough]];
    case Response::beam:
      add_afterglows(site, world, event, color);
      break;
    case Response::ring:
      if (!grand) break;
      Site{site.effects, site.at, 0.2}.spray_round(0.85 * size, 14,
                                                   {ParticleKind::shard, 3, 170, 8, 1.3}, color);
      break;
    case Response::mend:
      site.spray({ParticleKind::comet, 4, 420, 2.6, 0.7, -3.0 * direction_of(site.at)},
                 palette.shield);
      break;
    case Response::decoy:
      return site.focus(60, color);
    default:
      break;
  }
  site.ring(grand ? 84 : 40, color);
  if (!grand) return;
  // Those that only add a piece to the field come too often to jolt it.
  if (does == Response::orbiters || does == Response::scrap || does == Response::mines ||
      does == Response::seekers)
    return;
  site.shake(0.2);
  site.shock(std::clamp(1.5 * size, 320.0, 800.0), color);
}

void draw_reaction_bursts(const Frame& frame) {
  constexpr std::size_t latest_blasts = 256;
  int left = most_shaped_bursts.at(static_cast<std::size_t>(frame.canvas.options().quality));
  const std::span all{frame.world.blasts};
  for (const Blast& blast : all.last(std::min(all.size(), latest_blasts))) {
    const ReactionRules* reaction =
        blast.reach > 0 ? reaction_of(frame.world, blast.owner, blast.cause) : nullptr;
    // A hulk that it breaks has a reach too, and more links.
    if (reaction != nullptr && blast.links == 1 && left-- > 0)
      draw_shaped_burst(frame, blast, *reaction);
  }
}

// Each grows back while its reaction waits.
void draw_planet_crowns(const Frame& frame) {
  const std::vector<ReactionRules>& reactions = loadout_of(frame.world, 0).reactions;
  const double root = frame.world.level->planet.shield_radius() + 4;
  for (std::size_t i = 0; i < reactions.size(); ++i) {
    const ReactionRules& reaction = reactions[i];
    if (!reaction.grand || reaction.from != ReactionSite::planet) continue;
    const double waiting = to_seconds(frame.world.satellites[0].kit.reflexes[i].wait_ticks);
    const double grown = 1 - 0.45 * saturated(waiting / (reaction.wait_seconds + 1e-9));
    const Color color = additive(response_color(frame.palette(), reaction.does));
    for_each_planet(frame, [&](std::size_t /*planet*/) {
      if (reaction.does != Response::ring)
        return draw_corona(frame.canvas, root, 60 * grown, frame.game_seconds(), color);
      draw_thicket(frame.canvas, {0, 0}, root, root + 50 * grown, frame.game_seconds(),
                   faded(color, 0.75));
    });
  }
}

}  // namespace pd
