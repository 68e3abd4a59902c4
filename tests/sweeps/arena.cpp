#include "sweeps/arena.hpp"

#include <algorithm>
#include <filesystem>
#include <memory>
#include <stdexcept>
#include <utility>

#include "levels/level_file.hpp"
#include "levels/level_flaws.hpp"
#include "sim/enemies/warship.hpp"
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

// It may not fit.
void lay_out_arena(Level& level, TrackShape shape, bool twins, bool belt, Random& random) {
  level.moon.reset();
  level.satellite.orbits = Centre::planet;
  lay_out_bodies(level, random);
  level.arena = {shape, random.between(0.05, 0.7), random.between(0.25, 0.7),
                 twins ? random.between(80, 380) : 0, random.between(0, 360)};
  if (level.moon) level.moon->orbit_radius = random.between(200, 500);
  const bool on_moon = level.satellite.orbits == Centre::moon;
  level.satellite.orbit_radius = on_moon ? random.between(50, 140) : random.between(150, 530);
  level.belt = {.rocks = belt ? 1 + random.below(max_rocks) : 0,
                .rock_radius = random.between(10, 40),
                .orbit_radius = random.between(120, 600),
                .width = random.between(0, 120),
                .clumps = 1 + random.below(5),
                .fill = random.between(0.2, 1),
                .degrees_per_second = random.between(-40, 40),
                .reform_seconds = random.between(0, 6)};
}

std::vector<NamedLevel> levels_in(const std::filesystem::path& folder) {
  std::vector<std::filesystem::path> files;
  for (const auto& entry : std::filesystem::directory_iterator(folder)) {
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

// The bodies and the enemies. The player's abilities would stop or turn the shots on trial.
Level without_abilities(const Level& level) {
  Level bare;
  bare.planet = level.planet;
  bare.moon = level.moon;
  bare.arena = level.arena;
  bare.belt = level.belt;
  bare.satellite = level.satellite;
  bare.decoy = {.meter = 1, .spring = level.decoy.spring, .seconds = level.decoy.seconds};
  bare.turrets = level.turrets;
  bare.shell = level.shell;
  bare.missile = level.missile;
  bare.gunship = level.gunship;
  bare.battery = level.battery;
  return bare;
}

// Just outside its orbit, so that it sets to work soon.
void send_warship(World& world, EnemyKind kind, const WarshipRules& rules, Random& random) {
  const Vec2 start = warship_orbit_at(rules, random.between(0, full_turn)) * 1.01;
  add_enemy(world, next_id(world), kind, start, 0);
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

std::vector<NamedLevel> arcade_levels() {
  return levels_in(test::source_dir() / "levels");
}

std::vector<NamedLevel> shipped_levels() {
  std::vector<NamedLevel> levels = arcade_levels();
  const std::vector<NamedLevel> extra = levels_in(test::source_dir() / "levels/extra");
  levels.insert(levels.end(), extra.begin(), extra.end());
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

Level playable_arena(Random& random) {
  Level level = playable_level(random);
  const auto shape = static_cast<TrackShape>(random.below(3));
  const bool twins = shape == TrackShape::eight || random.chance(0.15);
  const bool belt = (shape == TrackShape::circle && !twins) || random.chance(0.25);
  const std::vector<TurretRules> turrets = std::exchange(level.turrets, {});
  do {
    lay_out_arena(level, shape, twins, belt, random);
  } while (!geometry_flaws(level).empty());
  level.satellite.degrees_per_second *= std::min(1.0, 200 / level.satellite.orbit_radius);
  for (const TurretRules& turret : turrets) {
    level.turrets.push_back(turret);
    while (!geometry_flaws(level).empty())
      level.turrets.back().position = edge_point(unit_at(random.between(0, full_turn))) * 0.93;
  }
  return level;
}

std::vector<LevelSource> level_sources() {
  return {{"random, playable", playable_level},
          {"random arenas", playable_arena},
          {"random, any legal", test::random_level, 10}};
}

Level with_eager_guns(Level level, Random& random) {
  const auto hurry = [&](TurretRules& gun) {
    gun.start_seconds = random.between(0, 0.5);
    gun.reload_seconds = random.between(0.1, 0.6);
    gun.warning_seconds = 0;
  };
  level.turrets.resize(std::min<std::size_t>(level.turrets.size(), 3));
  for (TurretRules& turret : level.turrets) hurry(turret);
  hurry(level.gunship.gun);
  hurry(level.battery.gun);
  return level;
}

Level with_any_fairness(Level level, Random& random, double share) {
  const auto choose = [&](TurretRules& gun, bool fair) {
    gun.fair = fair;
    gun.fairness = static_cast<Fairness>(std::min(random.below(4), 2));
    gun.bracket = fair && random.chance(0.25);
  };
  for (TurretRules& turret : level.turrets) choose(turret, random.chance(share));
  choose(level.gunship.gun, true);
  return level;
}

bool is_in_flight(const World& world, Id shot) {
  return std::any_of(world.turret_shots.begin(), world.turret_shots.end(),
                     [&](const TurretShot& other) { return other.id == shot; });
}

bool has_hit(const World& world, Id shot) {
  return std::any_of(world.events.begin(), world.events.end(), [&](const Event& event) {
    return event.type == EventType::turret_shot_hit && event.id == shot;
  });
}

void silence_guns(World& world) {
  for (Turret& turret : world.turrets) turret.silent_ticks = 1'000'000;
}

Arena::Arena(const Level& given, Random& random, double weave_seconds, Extras extras)
    : random_{random.bits()}, weave_seconds_(weave_seconds), decoys_(extras.decoys) {
  Level level = without_abilities(given);
  const Wave& wave = given.waves[random.below(static_cast<std::int32_t>(given.waves.size()))];
  level.waves = {Wave{.seconds = 3600, .bombs = 0, .aim = wave.aim}};
  level.satellite.start_degrees = random.between(0, 360);
  if (level.moon) level.moon->start_degrees = random.between(0, 360);
  if (level.belt.rocks > 0) level.belt.start_degrees = random.between(0, 360);
  level.satellite.hull = 9999;
  for (TurretRules& turret : level.turrets) turret.ammo = extras.ammo;
  level.gunship.gun.ammo = level.battery.gun.ammo = extras.ammo;
  input_.players = extras.partner ? 2 : 1;
  world = start_world(std::make_shared<const Level>(std::move(level)),
                      {.seed = random_.bits(), .players = input_.players});
  world.waves.start_tick = -1;  // so that the warships belong to this wave
  for (int i = 0; i < extras.gunships; ++i)
    send_warship(world, EnemyKind::gunship, given.gunship.warship, random_);
  for (int i = 0; i < extras.batteries; ++i)
    send_warship(world, EnemyKind::battery, given.battery.warship, random_);
}

bool Arena::tick() {
  for (Satellite& satellite : world.satellites) {
    Input& input = input_.of[satellite.player];
    if (weave_seconds_ > 0 && random_.chance(tick_seconds / weave_seconds_)) {
      input.throttle = all_throttles[(static_cast<int>(input.throttle) + 1 + random_.below(2)) % 3];
    }
    input.decoy = decoys_ && !satellite.decoy && random_.chance(tick_seconds);
    satellite.decoy_charge = 1;
  }
  const bool changed = input_.of[0].throttle != world.satellites[0].throttle;
  step(world, input_);
  return changed;
}

void Arena::hold(Throttle throttle) {
  input_.of[0].throttle = throttle;
  weave_seconds_ = 0;
}

}  // namespace pd::sweep
