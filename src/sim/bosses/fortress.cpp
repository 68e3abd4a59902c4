#include "sim/bosses/fortress.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace pd {
namespace {

// A generator's place, from the planet, with +x toward the fortress.
struct Post {
  std::int32_t phase;
  Vec2 at;
  Vec2 sway;
};

// Those in front take a shot on its way in. Those behind take one that has just missed the player.
constexpr std::array<Post, 8> generator_posts{{
    {0, {330, 62}, {0, 0}},
    {0, {-400, -262}, {0, 0}},
    {1, {-330, 240}, {0, 0}},
    {1, {315, -25}, {0, 0}},
    {1, {-420, -262}, {0, 0}},
    {2, {310, 0}, {0, 60}},
    {2, {-300, -240}, {-60, 0}},
    {2, {-300, 240}, {60, 0}},
}};
constexpr double sway_seconds = 11;

// In the last phase it swings to and fro, and its generators swing round the planet with it.
constexpr double strafe_radians = 0.55;
constexpr double strafe_seconds = 15;

std::size_t post_of(const Enemy& generator) {
  return state_of<BossPartState>(generator).post;
}

double fortress_bearing(const World& world, double seconds) {
  const Boss& boss = *world.boss;
  const double strafe = unit_at(full_turn * (seconds_in_phase(world) + seconds) / strafe_seconds).y;
  return boss.home + pi * boss.phase +
         (boss.phase + 1 == boss_phases ? strafe_radians * strafe : 0);
}

Vec2 generator_position(const World& world, const Enemy& generator, double seconds_ahead) {
  const Post& post = generator_posts[post_of(generator)];
  const double age = to_seconds(generator.age_ticks) + seconds_ahead;
  const Vec2 at = post.at + post.sway * unit_at(full_turn * age / sway_seconds).y;
  return deploying(world, rotated(at, direction_of(boss_position(world, seconds_ahead))), age);
}

Vec2 move_generator(const World& world, Enemy& generator) {
  return generator_position(world, generator, 0);
}

HitEffect effect_on_generator(const World& world, const Enemy& generator, const Hit& hit) {
  if (!is_exposed(world, generator)) return HitEffect::passes;
  if (hit.source == HitSource::turret_shot) return HitEffect::destroys;
  return hit.source == HitSource::shot ? HitEffect::deflected : HitEffect::passes;
}

// After an opening that the core survives, one generator is rebuilt.
void raise_generators(World& world, const Enemy& /*body*/, bool new_phase) {
  for (std::size_t post = 0; post < generator_posts.size(); ++post) {
    if (generator_posts[post].phase != world.boss->phase) continue;
    add_part(world, EnemyKind::generator, post);
    if (!new_phase) break;
  }
  // Its first shot must find them in place.
  for (Turret& gun : world.turrets) {
    if (gun.mount != world.boss->id) continue;
    const TurretRules& rules = rules_of(world, gun);
    gun.reload_ticks = to_ticks(part_deploy_seconds + rules.warning_seconds) +
                       reload_ticks_of(world, rules.reload_seconds) * gun.number / 2;
  }
}

bool has_lost_shield(World& world, const Enemy& /*body*/) {
  return part_hits_left(world) == 0;
}

Vec2 fortress_gun_post(const World& /*world*/, const Enemy& body, std::int32_t number) {
  return rotated(number == 0 ? Vec2{0, 0} : Vec2{30, number == 1 ? 205 : -205}, body.facing);
}

// The cannon draws on the shield's power. Each phase uncovers one more wing gun.
bool fortress_gun_is_awake(const World& world, std::int32_t number) {
  return number == 0 ? world.boss->stance == Stance::guarded : number <= world.boss->phase;
}

const TurretRules& fortress_gun(const World& world, const Turret& turret) {
  return turret.number == 0 ? world.level->fortress.cannon : world.level->fortress.gun;
}

}  // namespace

extern const BossScript fortress_script{
    .rules = [](const Level& level) -> const BossRules& { return level.fortress; },
    .phase_titles = {phrase("The gate"), phrase("The relay"), phrase("The rampage")},
    .hints = {phrase(
                  "Only its own cannon breaks a generator. Brake to hold its mark in a gold arc"),
              phrase("One generator is lit at a time. Hold the mark in its gold arc, then dodge"),
              phrase("The gold arc swings with the fortress. Hold the mark in it, then dodge")},
    .core_radius = 76,
    .track = {700, 440},
    .bearing = fortress_bearing,
    .close = raise_generators,
    .guard = has_lost_shield,
    .gun_post = fortress_gun_post,
    .gun_is_awake = fortress_gun_is_awake,
    .guns = 3};

extern const EnemyBehaviour fortress_behaviour{.enter = enter_boss,
                                               .move = move_boss,
                                               .act = work_boss,
                                               .effect_of = effect_on_boss,
                                               .gun = fortress_gun};

extern const EnemyBehaviour generator_behaviour{.move = move_generator,
                                                .effect_of = effect_on_generator};

bool is_exposed(const World& world, const Enemy& generator) {
  const auto is_ahead = [&](const Enemy& other) {
    return other.kind == EnemyKind::generator && !other.gone && post_of(other) < post_of(generator);
  };
  return is_deployed(generator) &&
         (world.boss->phase == 0 ||
          std::none_of(world.enemies.begin(), world.enemies.end(), is_ahead));
}

const Turret* cannon_of(const World& world) {
  for (const Turret& gun : world.turrets) {
    if (gun.kind == EnemyKind::fortress && gun.number == 0) return &gun;
  }
  return nullptr;
}

const Enemy* generator_behind(const World& world, Vec2 mark, double delay) {
  const TurretRules& rules = world.level->fortress.cannon;
  const Vec2 muzzle = boss_position(world, delay);
  const Vec2 along = direction_of(mark - muzzle);
  const auto is_stopped_before = [&](Vec2 end) {
    return first_contact({muzzle, end}, {}, world.level->planet.radius + rules.shot_radius);
  };
  if (is_stopped_before(mark)) return nullptr;
  for (const Enemy& enemy : world.enemies) {
    if (enemy.kind != EnemyKind::generator || !is_exposed(world, enemy)) continue;
    const double range = glm::dot(enemy.motion.to - muzzle, along);
    const Vec2 at = generator_position(world, enemy, delay + range / rules.shot_speed);
    const bool on_line = std::abs(cross(along, at - muzzle)) < enemy.radius + rules.shot_radius;
    if (on_line && range > 0 && !is_stopped_before(muzzle + along * range)) return &enemy;
  }
  return nullptr;
}

}  // namespace pd
