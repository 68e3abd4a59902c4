#pragma once

#include "scene/effects/effects.hpp"

namespace pd {

inline constexpr Color flame = rgb(0xff8a2c);

// The light of a steered kill. Gold itself turns grey as it fades.
inline constexpr Color amber = rgb(0xffb830);

struct Spray {
  ParticleKind kind = ParticleKind::spark;
  int count = 0;
  double speed = 0;
  double size = 2.2;
  double life = 0.55;
  Vec2 toward{0, 0};  // all round if zero; the longer, the narrower the cone
};

// Makes effects at one place, `delay` seconds from now.
struct Site {
  Effects& effects;
  Vec2 at;
  double delay = 0;

  void flash(double size, Color color) const;
  void ring(double size, Color color) const;
  // A ring that closes in.
  void focus(double size, Color color) const;
  // Fills a circle of just this radius, and lingers at its rim.
  void burst(double radius, Color color) const;
  void spray(const Spray& spray, Color color) const;
  // From evenly spaced places on a circle. The spray's `toward.x` is outward.
  void spray_round(double radius, int places, Spray each, Color color) const;
  void wave(double radius, Color color) const;
  void rays(double length, Color color) const;
  // Lights what is within about `reach`, ripples the grid and stirs the wreckage.
  void shock(double reach, Color color) const;
  // A bomb is size 1.
  void explosion(double size, Color color, Vec2 toward = {0, 0}, Color heat = flame) const;
  void ricochet(Color color, Vec2 toward) const;
  void pop_up(std::int64_t points, Color color, const Phrase& caption = {}) const;
  // The points for this death, which join those of its chain.
  void tally(const Event& death) const;
  void shake(double amount) const;
  // Lights up the enemy with this id for a moment.
  void jolt(Id id) const;
};

// The colour of whatever began this death: the enemy's fire or a module. The gun leaves it `own`.
Color color_of_cause(const Palette& palette, const Event& death, Color own);

// For words about a satellite, which would otherwise lie on it or on its cue.
Site outside_the_orbit(const Site& site);

// A death that began with the enemy's own fire, and that paid.
inline bool is_steered_kill(const Event& death) {
  return death.cause == Cause::enemy_fire && death.points > 0;
}

}  // namespace pd
