#pragma once

// How each kind of enemy is shown. A new kind is one file, modelled on skimmer.cpp, and one row in
// looks.cpp. Its guns' markers and shots, its entry marker and its explosion come for free.

#include "art/sprites.hpp"
#include "scene/effects/effect_site.hpp"
#include "scene/effects/effects.hpp"
#include "scene/xray/xray_parts.hpp"

namespace pd {

// Only `color` and `icon` are required. The others are for a kind in World::enemies, in field
// space.
struct EnemyLook {
  // Of its explosion, its entry marker and its name.
  Color (*color)(const Palette&) = nullptr;
  // Whole and at rest, about `radius` large, for menus and entry markers.
  void (*icon)(Canvas&, Vec2 at, double radius, Vec2 facing) = nullptr;

  // Under the effects and the player: tails, shadows and fields.
  void (*draw_under)(const Frame&, const Enemy&) = nullptr;
  // Over the effects. Without it, the icon.
  void (*draw)(const Frame&, const Enemy&) = nullptr;
  // What it is about to do. Left out behind menus.
  void (*draw_warning)(const Frame&, const Enemy&) = nullptr;
  // Its reasoning. Callouts are given only to the oldest of each kind; the others get null.
  void (*draw_xray)(const Frame&, const Enemy&, Callouts*) = nullptr;
  // Sees every event whose `kind` is this one, and adds to the usual effects.
  void (*respond)(const Site&, const World&, const Event&) = nullptr;
  // Without the usual sparks and explosion, `respond` shows its hits and its death.
  bool usual_damage = true;
  // For something large that comes down to the orbit, where it would hide the marks and the cue.
  bool behind_marks = false;
  // What it leaves as wreckage, painted with no `parts`.
  const Shape* hull = nullptr;
};

const EnemyLook& look_of(EnemyKind kind);
Color color_of(const Palette& palette, EnemyKind kind);

// How many of `pips` show the hits that are left. The last goes only with the last hit.
inline int pips_left(int pips, int hits_left, int full_hits) {
  return (hits_left * pips + full_hits - 1) / full_hits;
}

// A part of an enemy, which lights up when the enemy is struck.
void draw_enemy_sprite(const Frame& frame, Id id, const Sprite& sprite, Vec2 at, double radius,
                       Vec2 facing);

}  // namespace pd
