#pragma once

// Everything in a scene that the simulation does not hold.

#include <algorithm>
#include <array>
#include <optional>
#include <vector>

#include "art/globe.hpp"
#include "gfx/curves.hpp"
#include "scene/effects/flash.hpp"
#include "scene/effects/particles.hpp"
#include "scene/effects/shocks.hpp"
#include "scene/effects/spotlight.hpp"
#include "scene/effects/wreckage.hpp"
#include "sim/foresight/forecast.hpp"
#include "sim/world.hpp"
#include "text/phrase.hpp"

namespace pd {

// Where something has lately been, newest first.
struct Wake {
  static constexpr std::size_t length = 28;

  Id id = 0;
  std::array<Vec2, length> points{};
  std::size_t count = 0;
  std::int64_t last_tick = 0;  // when its owner was last seen
};

inline constexpr std::size_t max_pop_ups = 12;

struct PopUp {
  Vec2 source{0, 0};         // of its latest points
  Vec2 anchor{0, 0};         // of its first
  std::uint32_t number = 0;  // tells it from all others
  std::int64_t points = 0;
  Phrase caption;
  std::int32_t kills = 0;
  bool chained = false;  // a blast made one of them
  bool steered = false;
  double weight = 0;  // of its kills, by which it grows; a bomb is 1
  Color color = white;
  double age = 100;
};

// When one kind of thing last happened to each of a few objects. The oldest is forgotten first.
template <std::size_t Size>
class LastTimes {
 public:
  void note(Id id, double seconds) {
    const auto own = std::ranges::find(entries_, id, &Entry::id);
    *(own != entries_.end() ? own : std::ranges::min_element(entries_, {}, &Entry::at)) = {id,
                                                                                           seconds};
  }

  double of(Id id) const {
    const auto own = std::ranges::find(entries_, id, &Entry::id);
    return own == entries_.end() ? Entry{}.at : own->at;
  }

 private:
  struct Entry {
    Id id = 0;
    double at = -100;
  };

  std::array<Entry, Size> entries_{};
};

struct PlayerEffects {
  Wake wake;
  double fired_at = -100;
  double jammed_at = -100;
  double struck_at = -100;
  double threatened_at = -100;
  // A gauge shows on the satellite for a while after it changes.
  std::int32_t hull = -1;
  std::int32_t decoy_charge = -1;
  double hull_changed_at = -100;
  double decoy_changed_at = -100;
  Forecast ahead;
  std::optional<Vec2> fired_on_at;  // where it was when a gun last fired at it
};

struct Effects {
  Effects();

  Random random{1};
  Palette palette = palette_for({});  // of the last frame drawn
  double seconds = 0;                 // at the game's speed
  double real_seconds = 0;            // for whatever throbs
  std::int64_t tick = -1;             // the last observed

  Particles particles;
  Shocks shocks;
  Wreckage wreckage;
  ScreenFlash flash;
  GlareLimit glare;
  Spotlight spotlight;
  double shake = 0;  // 0 to 1
  std::array<PopUp, max_pop_ups> pop_ups{};
  std::uint32_t pop_ups_made = 0;

  std::array<PlayerEffects, max_players> players{};
  std::array<Wake, max_missiles> missile_wakes{};
  std::array<std::vector<Scar>, max_planets> scars;
  std::size_t scars_seen = 0;

  // Each is a time on the `seconds` clock.
  double shield_hit_at = -100;
  double planet_hit_at = -100;
  double multiplier_changed_at = -100;
  LastTimes<max_guns> firings;  // by id, since a gun's place shifts when another is lost
  LastTimes<16> jolts;          // what was struck, and glows for a moment
  std::optional<double> ended_at;
  Impact shield_hit;

  // From 1 at the moment `at` to 0 `duration` later.
  double echo(double at, double duration) const;
  double jolt_of(Id id) const { return echo(jolts.of(id), 0.22); }
};

// Follows the world's wakes and scars, and answers its events. Call after every tick.
void follow(Effects& effects, const World& world);
// Catches up with what a world that was not followed already shows.
void catch_up(Effects& effects, const World& world);
void let_time_pass(Effects& effects, double real_seconds, double speed);
void forget(Effects& effects);

void respond(Effects& effects, const World& world, const Event& event);

class Labels;

// What the parts of a scene draw from.
struct Frame {
  Canvas& canvas;
  const World& world;
  const Effects& effects;
  double alpha;
  Lights lights{};
  Labels* labels = nullptr;  // null where no words are wanted

  const Palette& palette() const { return canvas.palette(); }
  double game_seconds() const { return to_seconds(world.tick) + (alpha - 1) * tick_seconds; }

  // Where the enemy believes this satellite to be: at its decoy, while it has one.
  Vec2 apparent_position(const Satellite& satellite) const {
    return (satellite.decoy ? satellite.decoy->motion : satellite.motion).at(alpha);
  }

  // Of one of the world's own guns: from 1 as it fires to 0 `seconds` later.
  double recoil_of(const Turret& gun, double seconds) const {
    return squared(effects.echo(effects.firings.of(gun.id), seconds));
  }
};

inline Color player_color(const Palette& palette, Player player) {
  return player == 0 ? palette.player : palette.partner;
}

// A soft ribbon from `head` back along the wake.
void draw_wake(Canvas& canvas, const Wake& wake, Vec2 head, double width, Color color);

}  // namespace pd
