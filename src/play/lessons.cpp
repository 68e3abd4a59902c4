#include "play/lessons.hpp"

#include <algorithm>
#include <array>

#include "scene/player/cue.hpp"
#include "scene/scene.hpp"
#include "sim/foresight/forecast.hpp"

namespace pd {
namespace {

constexpr double aiming_practice_seconds = 0.5;
constexpr double throttle_practice_seconds = 0.3;
constexpr double notice_seconds = 2.5;  // to read a lesson before it is needed

bool is_aiming(const Controls& controls) {
  return controls.pointer.moved || controls.stick.x != 0 || controls.stick.y != 0 ||
         controls.held[Action::aim_left] || controls.held[Action::aim_right];
}

bool has_a_gun(const Loadout& own) {
  return !own.decoy.is_thrown();
}

bool teaches_the_gun(const LessonFrame& frame) {
  return frame.world.level->tutorial && !frame.input.one_button;
}

// A gun that aims along a straight line needs no dodging.
bool a_true_shot_is_coming(const LessonFrame& frame) {
  const World& world = frame.world;
  return std::any_of(world.turrets.begin(), world.turrets.end(), [&](const Turret& turret) {
    return turret.silent_ticks == 0 && !turret.asleep && ammo_of(world, turret) == Ammo::shot &&
           to_seconds(turret.reload_ticks) < notice_seconds &&
           aim_of(world, rules_of(world, turret)) == Aim::orbit;
  });
}

bool a_hulk_can_be_marked(const LessonFrame& frame) {
  const std::vector<Turret>& guns = frame.world.turrets;
  return frame.now.hulks > 0 && std::any_of(guns.begin(), guns.end(), [](const Turret& gun) {
           return gun.countdown.has_value();
         });
}

bool a_skimmer_is_coming(const LessonFrame& frame) {
  const std::vector<Arrival>& markers = frame.world.waves.markers;
  return frame.now.skimmers > 0 ||
         std::any_of(markers.begin(), markers.end(),
                     [](const Arrival& arrival) { return arrival.kind == EnemyKind::skimmer; });
}

double once(bool done) {
  return done ? 1 : 0;
}

template <Throttle throttle>
double throttle_practice(const LessonFrame& frame) {
  return once(frame.world.satellites[0].throttle == throttle) * frame.input.seconds /
         throttle_practice_seconds;
}

template <Action action>
PlayKeys keys_of(const FrameInput& input) {
  return play_keys(input, action);
}

// clang-format off
constexpr std::array<LessonInfo, lesson_count> lesson_rows{{
  {.name = "throw",
   .words = phrase("You have no gun. Aim at a bomb and throw your decoy: it bursts there"),
   .suits = [](const Loadout& own) { return own.decoy.is_thrown(); },
   .is_due = [](const LessonFrame& f) { return !f.input.one_button && !f.world.bombs.empty(); },
   .practice = [](const LessonFrame& f) { return once(f.world.score.shots_hit > 0); },
   .keys = keys_of<Action::fire>},

  {.name = "aim",
   .words = phrase("Aim the gun"),
   .suits = has_a_gun,
   .is_due = teaches_the_gun,
   .practice = [](const LessonFrame& f) { return once(f.now.aiming) * f.input.seconds / aiming_practice_seconds + once(f.world.score.shots_hit > 0); },
   .keys = aim_keys},

  {.name = "fire",
   .words = phrase("Fire just ahead of a bomb"),
   .suits = has_a_gun,
   .is_due = [](const LessonFrame& f) { return teaches_the_gun(f) && !f.world.bombs.empty(); },
   .practice = [](const LessonFrame& f) { return once(f.world.score.shots_hit > 0); },
   .keys = keys_of<Action::fire>},

  {.name = "boost",
   .words = phrase("Guns aim where you will be. Once one fires, hold to boost"),
   .is_due = a_true_shot_is_coming,
   .practice = throttle_practice<Throttle::boost>,
   .keys = keys_of<Action::boost>},

  {.name = "brake",
   .words = phrase("Hold to brake, and a shot passes ahead of you"),
   .suits = [](const Loadout& own) { return !own.satellite.reverses; },
   .is_due = a_true_shot_is_coming,
   .practice = throttle_practice<Throttle::brake>,
   .keys = keys_of<Action::brake>},

  {.name = "reverse",
   .words = phrase("Hold to fly backward, and let go to swing forward again"),
   .suits = [](const Loadout& own) { return own.satellite.reverses; },
   .is_due = [](const LessonFrame& f) { return !f.world.bombs.empty(); },
   .practice = throttle_practice<Throttle::brake>,
   .keys = keys_of<Action::brake>},

  {.name = "hop",
   .words = phrase("Hop to your other height, out from under a shot"),
   .suits = [](const Loadout& own) { return own.decoy.hops(); },
   .is_due = [](const LessonFrame& f) { return !f.input.one_button && can_drop_decoy(f.world); },
   .practice = [](const LessonFrame& f) { return once(f.world.satellites[0].deeds.decoys > 0); },
   .keys = keys_of<Action::decoy>},

  {.name = "shell",
   .words = phrase("Boost or brake until the ring lights the hulk. Hold it until the gun fires, then change speed"),
   .is_due = a_hulk_can_be_marked,
   .practice = [](const LessonFrame& f) { return once(f.now.hulks < f.before.hulks && f.now.baits > f.before.baits); },
   .picture = [](Canvas& canvas, Vec2 at, double seconds) { draw_figure(canvas, EnemyKind::hulk, at, 24, seconds); }},

  {.name = "skimmer",
   .words = phrase("A skimmer flies across your fire. Aim well ahead of it"),
   .suits = has_a_gun,
   .is_due = a_skimmer_is_coming,
   .practice = [](const LessonFrame& f) { return once(f.now.skimmers < f.before.skimmers && f.now.kills > f.before.kills); },
   .picture = [](Canvas& canvas, Vec2 at, double seconds) { draw_figure(canvas, EnemyKind::skimmer, at, 21, seconds); }},

  {.name = "cue",
   .words = phrase("The marks ahead are brake, cruise and boost. A disc is safe, a cross is not"),
   .is_due = [](const LessonFrame& f) { return f.now.has_cue && a_true_shot_is_coming(f); },
   .practice = [](const LessonFrame& f) { return once(f.before.in_danger && !f.now.in_danger && f.now.hull == f.before.hull); },
   .picture = [](Canvas& canvas, Vec2 at, double /*seconds*/) {
     draw_cue_mark(canvas, Throttle::boost, true, at - Vec2{16, 0}, {1, 0});
     draw_cue_mark(canvas, Throttle::cruise, false, at + Vec2{18, 0}, {1, 0});
   }},

  {.name = "decoy",
   .words = phrase("Drop a decoy: every gun and missile goes for it"),
   .suits = [](const Loadout& own) { return has_a_gun(own) && !own.decoy.hops(); },
   .is_due = [](const LessonFrame& f) { return !f.input.one_button && can_drop_decoy(f.world) && (a_true_shot_is_coming(f) || !f.world.missiles.empty()); },
   .practice = [](const LessonFrame& f) { return once(f.world.satellites[0].decoy.has_value()); },
   .keys = keys_of<Action::decoy>},
}};
// clang-format on

}  // namespace

const LessonInfo& info_of(Lesson lesson) {
  return lesson_rows[static_cast<std::size_t>(lesson)];
}

bool suits_the_satellite(Lesson lesson, const World& world) {
  const auto suits = info_of(lesson).suits;
  return suits == nullptr || suits(loadout_of(world, 0));
}

Situation situation_in(const FrameInput& input, const World& world, bool wants_cue) {
  const Satellite& satellite = world.satellites[0];
  const Forecast ahead = forecast(world);
  const auto count = [&](EnemyKind kind) {
    return std::count_if(world.enemies.begin(), world.enemies.end(),
                         [kind](const Enemy& enemy) { return enemy.kind == kind; });
  };
  return {.aiming = is_aiming(input.controls),
          .has_cue = shows_cue(world, {.cue = wants_cue}),
          .in_danger = !ahead.is_safe(satellite.throttle),
          .hulks = count(EnemyKind::hulk),
          .hull = satellite.hull,
          .kills = world.score.kills,
          .baits = satellite.deeds.baits,
          .skimmers = count(EnemyKind::skimmer)};
}

}  // namespace pd
