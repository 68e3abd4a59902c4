#include "play/module_demo.hpp"

#include <algorithm>
#include <memory>
#include <span>
#include <utility>

#include "pilot/assist.hpp"
#include "sim/abilities/reactions.hpp"
#include "sim/enemies/bombs.hpp"
#include "ui/widgets.hpp"

namespace pd {
namespace {

constexpr Vec2 widest_view{380, 280};  // half of it, in the field
constexpr double small_orbit = 165;
constexpr double filling_seconds = 2.5;  // before the satellite does anything
constexpr double longest_search_seconds = 15;
constexpr double run_up_seconds = 0.4;  // at least, and at most twice that
constexpr double round_seconds = 6;
constexpr double cut_seconds = 0.25;
constexpr double clump_seconds = 0.75;
constexpr double hulk_seconds = 4;
constexpr double close_range = 250;

Level small_sky() {
  Level level;
  level.planet = {.radius = 70, .keep_out = 100, .health = 999};
  level.satellite.orbit_radius = small_orbit;
  level.satellite.hull = 999;
  level.satellite.cue = false;
  level.bomb.blast_radius = 30;  // so that a chain takes no more than its own clump
  level.shell = {.lob_seconds = 0.7, .warning_seconds = 1, .reload_seconds = 2};
  level.waves = {{.seconds = 3600, .rest_seconds = 0, .bombs = 0}};
  return level;
}

bool waits_for(const Level& level, Trigger trigger) {
  return std::ranges::count(level.reactions, trigger, &ReactionRules::when) > 0;
}

ModuleDemo::Script script_for(const Level& level, bool works_the_gun) {
  const EngineRules& engine = level.engine;
  const bool needs_hits =
      works_the_gun || waits_for(level, Trigger::hit) || level.tricks.drone_hits > 0;
  return {
      .boosts =
          engine.wake_seconds > 0 || engine.shock_radius > 0 || waits_for(level, Trigger::boost),
      .brakes = engine.bomblets > 0 || engine.arcs > 0 || level.satellite.reverses ||
                waits_for(level, Trigger::brake),
      .drops_decoys = level.decoy.rounds > 0 || level.decoy.blast_radius > 0 ||
                      level.decoy.hops() || waits_for(level, Trigger::decoy),
      .sends_hulks = waits_for(level, Trigger::hulk),
      // An idle gun leaves the sky to the module.
      .seconds_between_shots = std::max(needs_hits ? 0.35 : 1.4, level.gun.charge_seconds + 0.2),
      .aim_error = level.gun.fuse_distance > 0 ? 0.25 : to_radians(0.8 * level.gun.curve_degrees),
      .bomb_gap = waits_for(level, Trigger::chain) ? 44.0 : 72.0};
}

// `news` are the reactions that are on show, if any are.
void add_enemy_gun(Level& level, std::span<const ReactionRules> news, bool in_any_case) {
  const bool grazes = !news.empty() && news.front().when == Trigger::graze;
  if (!grazes && !in_any_case && level.tricks.bait_reach == 0 &&
      !waits_for(level, Trigger::burst) && !waits_for(level, Trigger::hulk))
    return;
  level.turrets = {{.position = {-290, 130},
                    .shot_speed = 420,
                    .reload_seconds = 1.6,
                    .ammo = grazes ? Ammo::shot : Ammo::shell,
                    .start_seconds = filling_seconds - 0.5,
                    .radius = 28,
                    .hits = 999}};
}

std::span<const ReactionRules> reactions_new_at(const Module& module, std::int32_t level) {
  return level > 1 ? module.upgrades[static_cast<std::size_t>(level) - 2].reactions
                   : module.reactions;
}

bool shows_effect(const World& world, std::span<const ReactionRules> news, std::string_view id) {
  const auto& givers = world.level->givers;
  const auto is_its_own = [&](const auto& giver) { return giver.second == id; };
  // Some modules only bend what the gun or a shell does anyway.
  const bool has_ability = std::ranges::any_of(givers, is_its_own);
  return std::ranges::any_of(world.events, [&](const Event& event) {
    if (event.type == EventType::reaction_fired || event.type == EventType::fusion_fired)
      return news.empty() || std::ranges::count(news, *reaction_of(world, 0, event.cause)) > 0;
    if (!news.empty()) return false;
    if (!has_ability)
      return event.type == (world.turrets.empty() ? EventType::shot_fired : EventType::shell_burst);
    const auto giver = givers.find(event.cause);
    return event.type == EventType::ability_used || (giver != givers.end() && is_its_own(*giver));
  });
}

}  // namespace

ModuleDemo::ModuleDemo(const Campaign& campaign, std::optional<Fitting> fitting,
                       const Module* satellite) {
  const Module* module = fitting ? &campaign.modules[fitting->module] : nullptr;
  std::span<const ReactionRules> news;
  if (fitting) news = reactions_new_at(*module, fitting->level);

  Level level = small_sky();
  level.decoy = {.meter = 1, .recharge_seconds = 3};
  apply_build(level, campaign, fitting ? Build{*fitting} : Build{}, satellite);
  script_ = script_for(level, module == nullptr || module->needs == Gear::gun);
  add_enemy_gun(level, news, module == nullptr);
  const bool mends = std::ranges::count(news, Response::mend, &ReactionRules::does) > 0;
  now_ = {start_world(std::make_shared<const Level>(std::move(level)), {.seed = 1}),
          make_pilot(PilotKind::expert, 1), Random{1}};
  if (mends) std::ranges::fill(now_.world.planet.shield, 0);
  // The ground gun fires only at what an idle satellite lets by, so it starts loaded.
  now_.world.abilities.ground_gun.load = max_rounds_held * now_.world.level->ground.gun_hits;

  while (now_.world.tick < to_ticks(filling_seconds)) tick();
  start_ = now_;
  Moment before = now_;
  Moment lately = now_;
  while (module != nullptr && now_.world.outcome == Outcome::playing &&
         now_.world.tick < to_ticks(longest_search_seconds)) {
    tick();
    if (shows_effect(now_.world, news, module->id)) {
      start_ = std::move(before);
      break;
    }
    if (now_.world.tick % to_ticks(run_up_seconds) == 0) before = std::exchange(lately, now_);
  }
  now_ = start_;
}

// They start just out of view, since the edge of the field is a long way off.
void ModuleDemo::send_enemies() {
  World& world = now_.world;
  if (script_.sends_hulks && world.tick % to_ticks(hulk_seconds) == 0) {
    const Vec2 ahead = rotated(direction_of(world.satellites[0].motion.to), unit_at(2.6));
    add_enemy(world, next_id(world), EnemyKind::hulk, ahead * (widest_view.y + 30), 70);
  }
  if (world.tick % to_ticks(clump_seconds) != 0) return;
  // A card is wider than it is tall, so they come from each side in turn.
  const double side = world.tick / to_ticks(clump_seconds) % 2 == 0 ? pi : 0;
  const Vec2 out = unit_at(wrapped(side + now_.random.between(-0.9, 0.9)));
  const double edge = widest_view.x + 60;
  for (const Vec2 place : {Vec2{0, 0}, Vec2{1, 0}, Vec2{2, 0}, Vec2{0.5, 0.87}}) {
    const Vec2 at = out * edge + rotated(place * script_.bomb_gap, out);
    Bomb bomb = make_bomb(*world.level, next_id(world), EnemyKind::bomb, at, 95);
    bomb.tamed = !world.level->engine.ram;  // so that a satellite which flies by script is not hit
    world.bombs.push_back(bomb);
  }
}

Throttle ModuleDemo::throttle() {
  const World& world = now_.world;
  if (!script_.boosts && !script_.brakes) return fly(now_.pilot, world).throttle;
  if (!world.shells.empty())
    return now_.marked == Throttle::boost ? Throttle::brake : Throttle::boost;
  constexpr double beat_seconds = 1.1;
  const std::int64_t beat = world.tick / to_ticks(beat_seconds) % 3;
  const bool boosts = script_.boosts && (beat == 0 || !script_.brakes);
  now_.marked = beat == 1 ? Throttle::cruise : (boosts ? Throttle::boost : Throttle::brake);
  return now_.marked;
}

void ModuleDemo::tick() {
  World& world = now_.world;
  send_enemies();
  Input input;
  if (world.tick >= to_ticks(filling_seconds)) {
    const auto is_close = [](const Bomb& bomb) {
      return glm::length(bomb.motion.to) < close_range;
    };
    input = automatic_gun(world);
    input.aim = aim_at_angle(angle_of(aim_direction(input.aim)) + script_.aim_error);
    input.fire = input.fire && world.tick >= now_.next_shot_tick &&
                 std::ranges::any_of(world.bombs, is_close);
    if (input.fire) now_.next_shot_tick = world.tick + to_ticks(script_.seconds_between_shots);
    input.throttle = throttle();
    input.decoy = script_.drops_decoys && !world.satellites[0].decoy;
  }
  step(world, input);
}

void ModuleDemo::advance(double seconds) {
  for (int ticks = clock_.advance(seconds); ticks > 0; --ticks) {
    tick();
    scene_.observe(now_.world);
  }
  scene_.advance(seconds);
  seconds_ += seconds;
  if (seconds_ < round_seconds) return;
  now_ = start_;
  scene_.reset();
  seconds_ = 0;
}

void ModuleDemo::draw(Canvas& canvas, Rect rect, double dim) {
  const double whole_field =
      std::min(rect.width / layout_rect.width, rect.height / layout_rect.height);
  const double scale = std::max(rect.width / widest_view.x, rect.height / widest_view.y) / 2;
  // Most effects are near the satellite.
  const Vec2 camera = 0.22 * now_.world.satellites[0].motion.at(clock_.alpha());
  const double lit = eased_in(std::min(seconds_, round_seconds - seconds_), 0, cut_seconds);
  scene_.draw(canvas, now_.world,
              {.alpha = clock_.alpha(),
               .dim = 1 - (1 - dim) * lit,
               .offset = camera * (-scale / whole_field),
               .zoom = scale / whole_field,
               .preview = rect});
}

}  // namespace pd
