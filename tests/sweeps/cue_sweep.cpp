// The judge of the cue is the game itself: a copy is played on with each throttle held.

#include <algorithm>
#include <memory>
#include <string>
#include <vector>

#include "sim/foresight/forecast.hpp"
#include "sweeps/arena.hpp"
#include "sweeps/sweeps.hpp"

namespace pd::sweep {
namespace {

constexpr int ticks_between_looks = ticks_per_second / 2;
constexpr int ticks_per_game = 40 * ticks_per_second;

struct Marks {
  int safe = 0;
  int safe_but_hit = 0;
  int unsafe = 0;
  int unsafe_but_missed = 0;

  void add(bool shown_safe, bool hit) {
    ++(shown_safe ? safe : unsafe);
    if (shown_safe == hit) ++(shown_safe ? safe_but_hit : unsafe_but_missed);
  }

  bool never_misleads() const { return safe_but_hit == 0; }
  bool seldom_cries_wolf() const { return 20 * unsafe_but_missed <= unsafe; }

  void print(const std::string& name, const std::string& mines) const {
    Report::row({name, decimal(safe), decimal(safe_but_hit), decimal(unsafe), mines,
                 decimal(unsafe_but_missed), percent(unsafe_but_missed, unsafe)});
  }
};

struct CueTally {
  Marks fresh;
  int for_mines = 0;
};

// Whether something that is in the field now costs hull in the next two seconds.
bool is_hit_holding(World world, Player player, Throttle throttle) {
  silence_guns(world);
  world.waves.hidden.clear();
  world.waves.markers.clear();
  world.waves.end_tick = world.tick + ticks_per_game;
  const Id newest = world.last_id;
  TickInput input;
  // A partner may dodge, so it must not be counted on to stop anything.
  for (Satellite& satellite : world.satellites) satellite.wrecked = satellite.player != player;
  input.of[player].throttle = throttle;
  for (int tick = 0; tick < 2 * ticks_per_second; ++tick) {
    step(world, input);
    for (const Event& event : world.events) {
      if (event.type == EventType::satellite_hit && event.player == player && event.id <= newest)
        return true;
    }
  }
  return false;
}

// Weaves, and now and then fires at a bomb, so that there are blasts and pieces too.
void steer_at_random(const World& world, const Satellite& satellite, Random& random, Input& input) {
  if (random.chance(tick_seconds)) input.throttle = all_throttles[random.below(3)];
  input.fire = !world.bombs.empty() && random.chance(0.5 * tick_seconds);
  input.decoy = random.chance(0.2 * tick_seconds);
  if (!input.fire) return;
  const Bomb& bomb = world.bombs[random.below(static_cast<std::int32_t>(world.bombs.size()))];
  input.aim = aim_along(bomb.motion.to - satellite.motion.to);
}

// `stale` judges each look's marks against the next look's truth.
void watch_cue(Level level, Random& random, CueTally& tally, Marks& stale) {
  level.satellite.hull = level.planet.health = 9999;
  level.endless = true;
  Setup setup{.seed = random.bits()};
  setup.first_wave = random.below(static_cast<std::int32_t>(level.waves.size()));
  setup.players = random.chance(0.25) ? 2 : 1;
  const auto player = static_cast<Player>(setup.players - 1);
  World world = start_world(std::make_shared<const Level>(std::move(level)), setup);
  TickInput input;
  Forecast before;
  for (int tick = 1; tick <= ticks_per_game; ++tick) {
    for (const Satellite& satellite : world.satellites)
      steer_at_random(world, satellite, random, input.of[satellite.player]);
    step(world, input);
    if (tick % ticks_between_looks != 0) continue;
    const Forecast now = forecast(world, player);
    for (const Throttle throttle : all_throttles) {
      const bool hit = is_hit_holding(world, player, throttle);
      tally.fresh.add(now.is_safe(throttle), hit);
      stale.add(before.is_safe(throttle), hit);
      tally.for_mines += now.on(throttle).kind == EnemyKind::mine ? 1 : 0;
    }
    before = now;
  }
}

Level with_every_enemy(Level level, Random& random) {
  level = with_any_fairness(std::move(level), random, 1);
  level.waves = {{.seconds = 30,
                  .rest_seconds = 0,
                  .bombs = 8,
                  .darts = 3,
                  .clusters = 5,
                  .skimmers = 4,
                  .gunships = 1,
                  .batteries = 1,
                  .minelayers = 2,
                  .wardens = 2}};
  return level;
}

}  // namespace

void the_cue_is_right(int size, Report& report) {
  Report::table(
      {"Levels", "Shown safe", "But hit", "Shown unsafe", "For a mine", "But safe", "Share"});
  Random random;
  Marks all;
  Marks stale;
  const auto add_row = [&](const std::string& name, const auto& draw) {
    CueTally tally;
    if (!report.wants(name)) return tally;
    random = {11};
    while (tally.fresh.safe + tally.fresh.unsafe < report.at_least(size / 2, 3000))
      watch_cue(draw(), random, tally, stale);
    tally.fresh.print(name, decimal(tally.for_mines));
    report.require(tally.fresh.never_misleads(),
                   "a throttle that is shown safe, and held, is not hit for two seconds");
    all.unsafe += tally.fresh.unsafe;
    all.unsafe_but_missed += tally.fresh.unsafe_but_missed;
    return tally;
  };
  const std::vector<NamedLevel> shipped = shipped_levels();
  add_row("shipped", [&] { return shipped[random.below(static_cast<int>(shipped.size()))].level; });
  const CueTally mixed = add_row("playable, every enemy",
                                 [&] { return with_every_enemy(playable_level(random), random); });
  add_row("arenas, every enemy", [&] { return with_every_enemy(playable_arena(random), random); });

  report.require_of_sample(all.seldom_cries_wolf(), "at most 5% of those shown unsafe were safe");
  // Bursts destroy much that the cue has warned of, so these are held only to the first promise.
  add_row("arenas, with shells", [&] {
    Level level = with_every_enemy(playable_arena(random), random);
    level.turrets[0].ammo = Ammo::shell;
    level.waves[0].hulks = 2;
    return level;
  });
  report.require_of_sample(mixed.for_mines > 0, "the cue warns of mines");
  stale.print("all, the cue half a second old", "-");
  report.require_of_sample(!stale.never_misleads() && !stale.seldom_cries_wolf(),
                           "the judge fails a stale cue on both counts");
}

}  // namespace pd::sweep
