#include "sim/bosses/oracle.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <utility>

namespace pd {
namespace {

struct EyePost {
  std::int32_t phase;
  double degrees;  // round the oracle
  std::optional<Throttle> habit;
};

constexpr std::array<EyePost, 7> eye_posts{{
    {0, 0, std::nullopt},
    {0, 180, std::nullopt},
    {1, 0, Throttle::boost},
    {1, 180, Throttle::brake},
    {2, 0, Throttle::brake},
    {2, 120, Throttle::boost},
    {2, 240, std::nullopt},
}};
constexpr double eye_home_radius = 196;
constexpr double eye_radians_per_second = 0.45;
constexpr double eye_flight_seconds = 0.8;
constexpr double eye_height = 80;  // above the mark that it comes to watch

constexpr double least_dodge_seconds = 0.15;  // of one step of throttle
constexpr double pondering_seconds = 0.3;     // from a burst to the next countdown
constexpr double noticing_seconds = 0.6;      // that a player has before steering must begin

double oracle_bearing(const World& world, double seconds) {
  const Boss& boss = *world.boss;
  const double drift = unit_at(0.35 * (seconds_in_phase(world) + seconds)).y;
  return boss.home + pi * boss.phase + (0.06 + 0.13 * boss.phase) * drift;
}

Vec2 move_eye(const World& world, Enemy& eye) {
  const double age = to_seconds(eye.age_ticks);
  const double turn = to_radians(eye_posts[state_of<EyeState>(eye).post].degrees);
  const Vec2 home = boss_position(world) + unit_at(turn + eye_radians_per_second * age) *
                                               (eye_home_radius * eased(age / part_deploy_seconds));
  const double outing = eye_outing(eye);
  if (outing == 0) return home;
  return outing == 1 ? eye.orbit.offset() : round_the_planet(home, eye.orbit.offset(), outing);
}

// A shell that found the satellite has not been fooled, and does the eye no harm.
HitEffect effect_on_eye(const World& /*world*/, const Enemy& eye, const Hit& hit) {
  if (!state_of<EyeState>(eye).out) return HitEffect::passes;
  if (hit.source == HitSource::shell && !hit.spoilt) return HitEffect::destroys;
  return hit.source == HitSource::shot ? HitEffect::deflected : HitEffect::passes;
}

// After an opening that the core survives, one eye grows back.
void open_eyes(World& world, const Enemy& /*body*/, bool new_phase) {
  for (std::size_t post = 0; post < eye_posts.size(); ++post) {
    if (eye_posts[post].phase != world.boss->phase) continue;
    if (Enemy* eye = add_part(world, EnemyKind::eye, post)) eye->state = EyeState{post};
    if (!new_phase) break;
  }
}

// It goes where the next shell will burst if one throttle is held until that fires: cruise in the
// first phase, and any after that. So the ring can always be put on it.
Vec2 place_to_watch(World& world, Turret mortar) {
  const Throttle needed = world.boss->phase == 0
                              ? Throttle::cruise
                              : all_throttles[static_cast<std::size_t>(world.random.below(3))];
  const double wait = to_seconds(mortar.reload_ticks);
  const double notice = std::min(noticing_seconds, wait);
  const OrbitPath path = with_throttle(world, mortar.target,
                                       satellite_path(world, mortar.target).after(notice), needed);
  mortar.countdown = Countdown{mortar.reload_ticks, mortar.position};
  const Vec2 mark = mark_of(world, mortar, path.after(wait - notice)).point;
  return mark + direction_of(mark) * eye_height;
}

void send_eye(World& world, Throttle guess) {
  const auto watches_for = [&](std::optional<Throttle> habit) {
    return std::find_if(world.enemies.begin(), world.enemies.end(), [&](const Enemy& enemy) {
      return enemy.kind == EnemyKind::eye && !enemy.gone && habit_watched_by(enemy) == habit;
    });
  };
  auto eye = watches_for(guess);
  if (eye == world.enemies.end()) eye = watches_for(std::nullopt);
  const Turret* mortar = oracle_mortar(world);
  if (eye == world.enemies.end() || mortar == nullptr) return;
  const Vec2 place = place_to_watch(world, *mortar);
  eye->orbit = {glm::length(place), angle_of(place)};
  eye->state = EyeState{state_of<EyeState>(*eye).post, eye->age_ticks, true};
}

void recall_eyes(World& world) {
  for (Enemy& eye : world.enemies) {
    if (eye.kind == EnemyKind::eye && state_of<EyeState>(eye).out)
      eye.state = EyeState{state_of<EyeState>(eye).post, eye.age_ticks, false};
  }
}

// A guess, right or wrong, starts the tally afresh, so no habit can be lived off.
void count_dodge(World& world, const Enemy& body) {
  OracleState& state = state_of<OracleState>(*world.boss);
  const std::optional<Throttle> dodge = dodge_so_far(world);
  if (oracle_guess(world) || (dodge && dodge != state.favoured)) state.tally = 0;
  state.watching = false;
  recall_eyes(world);
  if (!dodge) return;
  state.favoured = *dodge;
  ++state.tally;
  emit(world, {oracle_guess(world) ? EventType::boss_warned : EventType::enemy_armed, body.id,
               body.motion.to, to_ticks(world.level->shell.warning_seconds), 0, body.kind});
  if (oracle_guess(world)) send_eye(world, *dodge);
}

std::int32_t step_of(Throttle throttle) {
  return throttle == Throttle::cruise ? 0 : throttle == Throttle::boost ? 1 : -1;
}

// It asks nothing more until it has seen the answer. Its second mortar keeps time with the first.
void pace_mortars(World& world, const Turret& first, bool waits) {
  const std::int32_t pause = to_ticks(world.level->shell.warning_seconds + pondering_seconds);
  for (Turret& gun : world.turrets) {
    if (gun.mount != first.mount || gun.number > 1 || gun.countdown) continue;
    gun.reload_ticks = waits ? std::max(first.reload_ticks, pause) : first.reload_ticks;
    gun.target = first.target;
  }
}

bool is_blind(World& world, const Enemy& body) {
  if (part_hits_left(world) == 0) return true;
  const Turret* mortar = oracle_mortar(world);
  if (mortar == nullptr) return false;
  OracleState& state = state_of<OracleState>(*world.boss);
  const auto shell = std::find_if(world.shells.begin(), world.shells.end(),
                                  [&](const Shell& s) { return s.mount == body.id && !s.gone; });
  const bool flying = shell != world.shells.end();
  pace_mortars(world, *mortar, flying);
  if (flying) {
    if (!std::exchange(state.watching, true)) state.gained_ticks = 0;
    state.gained_ticks += step_of(world.satellites[shell->target].throttle) - step_of(state.held);
    return false;
  }
  if (state.watching) count_dodge(world, body);
  state.held = world.satellites[mortar->target].throttle;
  return false;
}

Vec2 oracle_gun_post(const World& /*world*/, const Enemy& body, std::int32_t number) {
  return number < 2 ? Vec2{0, 0} : rotated({96, number == 2 ? 96 : -96}, body.facing);
}

// In the last phase it hedges: a second shell covers the course that is being held.
bool oracle_gun_is_awake(const World& world, std::int32_t number) {
  const Boss& boss = *world.boss;
  if (number == 0) return boss.stance == Stance::guarded;
  if (number == 1) return boss.phase + 1 == boss_phases && oracle_guess(world);
  return boss.stance == Stance::open && number - 2 < boss.phase;
}

const TurretRules& oracle_gun(const World& world, const Turret& turret) {
  return turret.number < 2 ? boss_mortar : world.level->oracle.gun;
}

std::optional<Throttle> dodge_aimed_at(const World& world, const Turret& gun) {
  return gun.number == 0 ? oracle_guess(world) : std::nullopt;
}

}  // namespace

extern const BossScript oracle_script{
    .rules = [](const Level& level) -> const BossRules& { return level.oracle; },
    .phase_titles = {phrase("First sight"), phrase("Second sight"), phrase("Second guess")},
    .hints = {phrase("Dodge the same way twice. Put the ring on its eye, and don't dodge that way"),
              phrase("Each eye waits for the dodge on its lid. Teach that one, then break it"),
              phrase("A second shell covers your course now. Only the third throttle escapes")},
    .core_radius = 70,
    .track = {690, 440},
    .bearing = oracle_bearing,
    .close = open_eyes,
    .guard = is_blind,
    .gun_post = oracle_gun_post,
    .gun_is_awake = oracle_gun_is_awake,
    .guns = 4,
    .guess = dodge_aimed_at};

extern const EnemyBehaviour oracle_behaviour{.enter = enter_boss,
                                             .move = move_boss,
                                             .act = work_boss,
                                             .effect_of = effect_on_boss,
                                             .gun = oracle_gun};

extern const EnemyBehaviour eye_behaviour{
    .move = move_eye, .effect_of = effect_on_eye, .explodes = true, .moves_by_age = true};

std::optional<Throttle> oracle_guess(const World& world) {
  const OracleState state = state_of<OracleState>(*world.boss);
  return state.tally >= dodges_to_be_sure ? std::optional(state.favoured) : std::nullopt;
}

std::optional<Throttle> dodge_so_far(const World& world) {
  const OracleState state = state_of<OracleState>(*world.boss);
  if (!state.watching || std::abs(state.gained_ticks) < to_ticks(least_dodge_seconds))
    return std::nullopt;
  return state.gained_ticks > 0 ? Throttle::boost : Throttle::brake;
}

std::optional<Throttle> habit_watched_by(const Enemy& eye) {
  return eye_posts[state_of<EyeState>(eye).post].habit;
}

double eye_outing(const Enemy& eye) {
  const EyeState state = state_of<EyeState>(eye);
  if (state.since == 0 && !state.out) return 0;
  const double flown = eased(to_seconds(eye.age_ticks - state.since) / eye_flight_seconds);
  return state.out ? flown : 1 - flown;
}

const Turret* oracle_mortar(const World& world) {
  for (const Turret& gun : world.turrets) {
    if (gun.kind == EnemyKind::oracle && gun.number == 0) return &gun;
  }
  return nullptr;
}

}  // namespace pd
