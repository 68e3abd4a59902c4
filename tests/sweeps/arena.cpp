#include "sweeps/arena.hpp"

#include <algorithm>
#include <filesystem>
#include <memory>
#include <stdexcept>
#include <utility>

#include "levels/level_file.hpp"
#include "levels/level_flaws.hpp"
#include "support/paths.hpp"
#include "support/random_level.hpp"

namespace pd::sweep {
namespace {

// Planet, moon and orbit, with anything from a few units to plenty of room between them.
void lay_out_bodies(Level& level, Random& random) {
  level.planet.radius = random.between(50, 140);
  level.planet.keep_out = level.planet.radius + random.between(10, 50);
  SatelliteRules& satellite = level.satellite;
  const double height = random.between(20, 90);
  satellite.orbit_radius = level.planet.keep_out + height;
  if (random.chance(0.25)) return;

  MoonRules& moon = level.moon.emplace();
  moon.radius = random.between(15, 45);
  moon.keep_out = moon.radius + random.between(8, 25);
  moon.degrees_per_second = random.between(-45, 45);
  moon.orbit_radius = satellite.orbit_radius + moon.keep_out + random.between(20, 90);
  if (random.chance(0.35)) return;

  satellite.orbits = Centre::moon;
  satellite.orbit_radius = moon.keep_out + random.between(20, 50);
  moon.orbit_radius = level.planet.keep_out + satellite.orbit_radius + height;
}

Level legal_layout(Random& random) {
  for (;;) {
    Level level;
    lay_out_bodies(level, random);
    if (geometry_flaws(level).empty()) return level;
  }
}

}  // namespace

std::vector<NamedLevel> example_levels() {
  Level planet;
  planet.turrets.emplace_back();
  planet.waves.emplace_back();
  Level moon = planet;
  moon.moon.emplace();
  moon.satellite = {.orbits = Centre::moon, .orbit_radius = 90, .degrees_per_second = 90};
  return {{"planet", planet}, {"moon", moon}};
}

std::vector<NamedLevel> shipped_levels() {
  std::vector<std::filesystem::path> files;
  const std::filesystem::path folder = test::source_dir() / "levels";
  for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
    if (entry.path().extension() == ".toml") files.push_back(entry.path());
  }
  std::sort(files.begin(), files.end());
  std::vector<NamedLevel> levels;
  for (const std::filesystem::path& file : files) {
    const Loaded<Level> loaded = load_level(file);
    if (!loaded.value) throw std::runtime_error(describe(loaded.problems));
    levels.push_back({loaded.value->name, *loaded.value});
  }
  return levels;
}

Level playable_level(Random& random) {
  Level level = legal_layout(random);
  level.satellite.degrees_per_second = random.between(25, 160);
  level.satellite.degrees_per_second *= random.sign();
  level.satellite.ramp_seconds = random.between(0.1, 1.5);
  level.missile.speed = random.between(150, 600);
  level.missile.turn_degrees_per_second = random.between(60, 300);
  level.missile.fuel_seconds = 15;
  for (int i = 0; i < 2; ++i) {
    const Vec2 edge = edge_point(unit_at(random.between(0, full_turn)));
    level.turrets.push_back({.position = edge * 0.93, .shot_speed = random.between(120, 1000)});
  }
  level.waves.emplace_back();
  return level;
}

std::vector<LevelSource> level_sources() {
  return {{"random, playable", playable_level}, {"random, any legal", test::random_level}};
}

Arena::Arena(Level level, Random& random, double weave_seconds)
    : random_{random.bits()}, weave_seconds_(weave_seconds) {
  const Wave& wave = level.waves[random.below(static_cast<std::int32_t>(level.waves.size()))];
  level.waves = {Wave{.seconds = 3600, .bombs = 0, .aim = wave.aim}};
  level.satellite.start_degrees = random.between(0, 360);
  if (level.moon) level.moon->start_degrees = random.between(0, 360);
  level.satellite.hull = 9999;
  world = start_world(std::make_shared<const Level>(std::move(level)));
}

bool Arena::tick() {
  if (weave_seconds_ > 0 && random_.chance(tick_seconds / weave_seconds_)) {
    throttle_ = static_cast<Throttle>((static_cast<int>(throttle_) + 1 + random_.below(2)) % 3);
  }
  const bool changed = throttle_ != world.satellites[0].throttle;
  step(world, Input{.throttle = throttle_});
  return changed;
}

void Arena::hold(Throttle throttle) {
  throttle_ = throttle;
  weave_seconds_ = 0;
}

}  // namespace pd::sweep
