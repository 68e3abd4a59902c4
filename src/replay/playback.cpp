#include "replay/playback.hpp"

#include <algorithm>

namespace pd {
namespace {

constexpr std::int64_t first_keyframe_ticks = 2 * ticks_per_second;
// Past this, every other keyframe goes: a day-long or very crowded replay seeks more slowly.
constexpr std::size_t keyframe_budget_bytes = std::size_t{128} * 1024 * 1024;

bool is_marked(EventType type) {
  return type == EventType::satellite_hit || type == EventType::planet_hit ||
         type == EventType::gun_knocked_out || type == EventType::wave_started ||
         type == EventType::level_cleared;
}

template <class... Lists>
std::size_t bytes_in(const Lists&... lists) {
  return (... + (lists.size() * sizeof(typename Lists::value_type)));
}

std::size_t rough_size(const Run& run) {
  const World& world = run.world;
  return sizeof(Run) + world.grid.heap_bytes() +
         bytes_in(world.bombs, world.blasts, world.turrets, world.turret_shots, world.missiles,
                  world.bodies, world.enemies, world.waves.hidden, world.waves.markers,
                  world.planet.scars);
}

}  // namespace

Playback::Playback(Replay replay)
    : replay_(std::move(replay)),
      run_(start_run(replay_.plan)),
      scout_(run_),
      keyframe_ticks_(first_keyframe_ticks) {
  keep_keyframe();
}

void Playback::load(std::int64_t ticks) {
  for (; ticks > 0 && !loaded_; --ticks) {
    difference_ = step_and_compare(scout_, replay_);
    loaded_ = difference_ || scout_.tick == replay_.ticks();
    if (difference_ || scout_.tick == reach_) break;
    reach_ = scout_.tick;
    for (const Event& event : scout_.world.events) {
      if (is_marked(event.type)) marks_.push_back({reach_, event.type});
    }
    if (reach_ % keyframe_ticks_ == 0) keep_keyframe();
  }
}

void Playback::keep_keyframe() {
  keyframes_.push_back(scout_);
  keyframes_.back().world.grid = {};
  keyframe_bytes_ += rough_size(scout_);
  if (keyframe_bytes_ <= keyframe_budget_bytes) return;
  keyframe_ticks_ *= 2;
  keyframe_bytes_ /= 2;
  std::erase_if(keyframes_, [&](const Run& run) { return run.tick % keyframe_ticks_ != 0; });
}

bool Playback::step() {
  if (run_.tick == reach_) load(1);
  if (run_.tick == reach_) return false;
  pd::step(run_, replay_.inputs[static_cast<std::size_t>(run_.tick)]);
  return true;
}

void Playback::seek(std::int64_t tick) {
  tick = std::clamp<std::int64_t>(tick, 0, reach_);
  const Run& keyframe = keyframes_[static_cast<std::size_t>(tick / keyframe_ticks_)];
  if (run_.tick > tick || run_.tick < keyframe.tick) run_ = keyframe;
  while (run_.tick < tick) step();
}

Recorder Playback::take_over(std::int64_t unix_time) const {
  Replay own = replay_;
  own.mode = RunMode::taken_over;
  own.unix_time = unix_time;
  return {std::move(own), run_};
}

}  // namespace pd
