#include "editor/preview.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace pd {
namespace {

constexpr std::uint64_t preview_seed = 1;
constexpr std::int32_t more_than_is_lost = 9999;
constexpr double usual_fall = 300;  // units, before a bomb is shot
constexpr double longest_overtime_seconds = 120;
constexpr int most_slices_on_a_stale_seek = 30;

}  // namespace

double shown_seconds_of(const Wave& wave) {
  return wave.rest_seconds + wave.seconds + std::clamp(usual_fall / wave.bomb_speed, 1.0, 6.0);
}

Level level_from_wave(Level level, std::size_t wave) {
  double before = 0;
  for (std::size_t i = 0; i < wave; ++i) before += shown_seconds_of(level.waves[i]);
  for (TurretRules& turret : level.turrets) {
    // Turrets that are awake by then still do not all fire at once.
    const double soon =
        TurretRules{}.start_seconds + std::fmod(turret.start_seconds, turret.reload_seconds);
    const double at_least = std::min(turret.start_seconds, soon);
    turret.start_seconds = std::max(turret.start_seconds - before, at_least);
  }
  return level;
}

Preview::Flight Preview::start_flight(std::shared_ptr<const Level> level, Moment moment) {
  return {start_world(std::move(level), {.seed = preview_seed}),
          make_pilot(PilotKind::average, preview_seed), to_ticks(moment.seconds)};
}

void Preview::show(const Level& level, Moment moment) {
  Level alone = level_from_wave(level, moment.wave);
  alone.planet.health = alone.satellite.hull = more_than_is_lost;
  alone.endless = true;
  // An empty wave follows, for the moments after this one has been cleared.
  alone.waves = {level.waves[moment.wave], {.seconds = 600, .bombs = 0}};
  moment_ = {moment.wave, std::clamp(moment.seconds, 0.0, shown_seconds_of(alone.waves[0]))};
  next_ = start_flight(std::make_shared<const Level>(std::move(alone)), moment_);
}

bool Preview::catch_up(const TimeSlice& slice) {
  if (next_ && (!seeking_ || slices_spent_ >= most_slices_on_a_stale_seek)) {
    seeking_ = std::exchange(next_, std::nullopt);
    slices_spent_ = 0;
  }
  if (!seeking_) return false;
  ++slices_spent_;
  World& world = seeking_->world;
  while (world.tick < seeking_->last_tick && world.outcome == Outcome::playing) {
    step(world, fly(seeking_->pilot, world));
    if (slice.is_over()) return false;
  }
  shown_ = std::exchange(seeking_, std::nullopt);
  return true;
}

bool Preview::tick() {
  if (!shown_ || is_catching_up()) return true;
  World& world = shown_->world;
  step(world, fly(shown_->pilot, world));
  moment_.seconds = to_seconds(world.tick);
  // A boss holds its wave past the end of its place on the timeline.
  const double overtime = world.waves.index == 0 ? longest_overtime_seconds : 0;
  const double end = shown_seconds_of(world.level->waves[0]) + overtime;
  if (world.outcome == Outcome::playing && moment_.seconds <= end) return true;
  moment_.seconds = 0;
  shown_ = start_flight(world.level, moment_);
  return false;
}

}  // namespace pd
