#include "editor/survey.hpp"

#include <algorithm>
#include <cmath>

#include "editor/preview.hpp"
#include "levels/level_file.hpp"
#include "pilot/rating.hpp"

namespace pd {
namespace {

// A flock counts as one, or its motes would hide everything else.
std::size_t count_threats(const World& world) {
  const auto is_mote = [](const Enemy& enemy) { return enemy.kind == EnemyKind::mote; };
  const auto motes =
      static_cast<std::size_t>(std::count_if(world.enemies.begin(), world.enemies.end(), is_mote));
  const auto flock = static_cast<std::size_t>(world.level->mote.flock);
  return world.bombs.size() + world.missiles.size() + world.turret_shots.size() +
         world.shells.size() + world.enemies.size() - motes + (motes + flock - 1) / flock;
}

constexpr double most_stretches = 120;
constexpr double shortest_lull_seconds = 4;
constexpr int pilot_count = surveyed_pilots.size();

std::uint64_t fingerprint_of_play(Level level) {
  level.name.clear();
  level.description.clear();
  level.rating = 0;
  level.look = {};
  for (Wave& wave : level.waves) wave.banner.clear();
  return fingerprint_of(level);
}

double seconds_into_wave(const World& world) {
  return to_seconds(world.tick - world.waves.start_tick);
}

}  // namespace

bool WaveSurvey::is_lull(std::size_t stretch) const {
  if (!stretches[stretch].is_empty()) return false;
  std::size_t first = stretch;
  std::size_t end = stretch;
  while (first > 0 && stretches[first - 1].is_empty()) --first;
  while (end < stretches.size() && stretches[end].is_empty()) ++end;
  return static_cast<double>(end - first) * stretch_seconds >= shortest_lull_seconds;
}

void Survey::rate(const Level& level) {
  const std::uint64_t fingerprint = fingerprint_of_play(level);
  if (level_ && fingerprint == fingerprint_) return;
  stop();
  level_ = std::make_shared<const Level>(level);
  fingerprint_ = fingerprint;
  limit_ticks_ = to_ticks(trial_limit_seconds(level));
  for (const Wave& wave : level.waves) {
    const double seconds = shown_seconds_of(wave);
    const double count = std::min(std::ceil(2 * seconds), most_stretches);
    waves_.push_back({seconds / count, std::vector<Stretch>(static_cast<std::size_t>(count))});
  }
  start_game();
}

// The pilots take turns, so that each has a figure early.
void Survey::start_game() {
  game_.reset();
  if (games_ == survey_seeds * pilot_count) return;
  const std::uint64_t seed = games_ / pilot_count + 1;
  game_ = {start_run({.levels = {level_}, .seed = seed}),
           make_pilot(surveyed_pilots[games_ % pilot_count], seed)};
}

void Survey::advance(const TimeSlice& slice) {
  while (game_) {
    Run& run = game_->run;
    step(run, fly(game_->pilot, run.world));
    note_tick(run.world);
    if (is_over(run) || run.tick >= limit_ticks_) end_game(run);
    if (slice.is_over()) return;
  }
}

void Survey::note_tick(const World& world) {
  WaveSurvey& wave = waves_[world.waves.index];
  const auto index = static_cast<std::size_t>(seconds_into_wave(world) / wave.stretch_seconds);
  if (world.waves.round > 0 || index >= wave.stretches.size()) return;
  const std::size_t threats = count_threats(world);
  Stretch& stretch = wave.stretches[index];
  ++stretch.ticks;
  stretch.empty_ticks += threats == 0 ? 1 : 0;
  stretch.threat_ticks += static_cast<std::int64_t>(threats);
}

void Survey::end_game(const Run& run) {
  const World& world = run.world;
  PilotTally& tally = tallies_[games_++ % pilot_count];
  const double seconds = to_seconds(run.tick);
  tally.seconds.insert(std::upper_bound(tally.seconds.begin(), tally.seconds.end(), seconds),
                       seconds);
  if (world.outcome == Outcome::cleared) ++tally.cleared;
  if (world.outcome == Outcome::lost) {
    waves_[world.waves.index].deaths.push_back(seconds_into_wave(world));
  }
  start_game();
}

std::optional<int> Survey::rating() const {
  if (games_ < pilot_count) return std::nullopt;
  if (level_->endless) return rating_by_survival(tallies_[1].median_seconds());
  double sum = 0;
  for (const PilotTally& tally : tallies_) sum += tally.clear_share();
  return rating_by_clears(sum / pilot_count);
}

}  // namespace pd
