// A great eye in a wheel of rays. Its pupil follows its guess, and its lids part to show the core.

#include "sim/bosses/oracle.hpp"

#include <array>

#include "gfx/curves.hpp"
#include "scene/arena/track.hpp"
#include "scene/bosses/boss_parts.hpp"
#include "scene/labels/labels.hpp"
#include "scene/player/cue.hpp"
#include "text/tr.hpp"

namespace pd {
namespace {

constexpr double oracle_extent = 200;
constexpr double tally_height = 56;  // under the satellite

Color oracle_color(const Palette& palette) {
  return palette.either(rgb(0xc98bff), rgb(0xffe3ec));
}

Color eye_color(const Palette& palette) {
  return palette.gold;
}

double almond_distance(Vec2 p, double half_height) {
  const double radius = (1 + half_height * half_height) / (2 * half_height);
  return circle_distance({p.x, std::abs(p.y)}, {0, half_height - radius}, radius);
}

void paint_oracle_ray(Brush& brush, const Sprite& /*sprite*/) {
  const double ray = mirrored_distance(brush.p, {{1.1, 0}, {-0.35, 0.34}, {-1, 0.12}, {-1, 0}});
  brush.weight *= 1.3;
  brush.halo(ray, 0.22, 0.45);
  paint_armour(brush, ray, 0.55 + 0.35 * std::clamp(brush.p.y / brush.texel, -1.0, 1.0));
  paint_lamp(brush, circle_distance(brush.p, {-0.35, 0}, 0.06));
}

// A dial, with a notch for everything that it has counted.
void paint_oracle_dial(Brush& brush, const Sprite& /*sprite*/) {
  const double disc = circle_distance(brush.p, {0, 0}, 0.96);
  brush.weight *= 0.6;
  paint_armour(brush, disc, 0.15 + 0.6 * smooth_step(0.7, 0.96, glm::length(brush.p)));
  paint_seam(brush, disc + 0.2, disc);
  brush.fill(box_distance(folded(brush.p, 48), {0.86, 0}, {0.04, 0.008}), shaded(brush.color, 0.7));
  paint_lamp(brush, circle_distance(folded(brush.p, 12), {0.68, 0}, 0.015));
}

// The upper one.
void paint_oracle_lid(Brush& brush, const Sprite& /*sprite*/) {
  const Vec2 p = brush.p + Vec2{0, 0.34};
  const double lid =
      std::max({almond_distance(p, 0.68), -almond_distance(p / 0.9, 0.44) * 0.9, -p.y});
  brush.weight *= 0.6;
  brush.halo(lid, 0.1, 0.5);
  paint_armour(brush, lid, 2 - 2.4 * p.y);
  paint_seam(brush, std::abs(fraction_of(5 * angle_of(p + Vec2{0, 0.8})) - 0.5) / 5, lid);
}

void paint_oracle_white(Brush& brush, const Sprite& /*sprite*/) {
  const double ball = almond_distance(brush.p, 0.5);
  brush.fill(ball, mixed(recess_color, brush.color, 0.3 * saturated(-ball / 0.5)));
}

void paint_iris(Brush& brush, const Sprite& /*sprite*/) {
  const double out = glm::length(brush.p);
  const double fibre = std::abs(folded(brush.p, 28).y) / (out * pi / 28 + 1e-6);
  brush.halo(out - 1, 0.35, 0.7);
  brush.fill(out - 1, shaded(mixed(brush.color, white, 0.6 * (1 - out)), 1 - 0.45 * fibre * out));
  brush.line(out - 1, 0.06, mixed(brush.color, white, 0.6));
}

void paint_eye_socket(Brush& brush, const Sprite& /*sprite*/) {
  const double socket = almond_distance(brush.p / 1.4, 0.68) * 1.4;
  brush.weight *= 1.4;
  brush.halo(socket, 0.3, 0.55);
  paint_armour(brush, socket, 0.5);
}

constexpr Shape oracle_ray_shape{paint_oracle_ray, {1.35, 0.6}};
constexpr Shape oracle_dial_shape{paint_oracle_dial, {1.02, 1.02}};
constexpr Shape oracle_lid_shape{paint_oracle_lid, {1.12, 0.46}};
constexpr Shape oracle_white_shape{paint_oracle_white, {1.02, 0.54}};
constexpr Shape iris_shape{paint_iris, {1.38, 1.38}};
constexpr Shape eye_socket_shape{paint_eye_socket, {1.75, 1.3}};

// A third of the rays go with each core.
void draw_oracle_wheel(const Rig& rig) {
  for (int i = 0; i < 18; ++i) {
    const Vec2 out = unit_at(full_turn * i / 18 + 0.1 * rig.seconds);
    const bool long_one = i % 2 == 0;
    rig.draw({&oracle_ray_shape, out * (long_one ? 146.0 : 130.0), long_one ? 58.0 : 40.0, out,
              1 + i % 3, i % 3 == 2 ? 0.15 * i : 0, out * 22.0});
  }
  rig.draw({&oracle_dial_shape, {0, 0}, 112, unit_at(-0.15 * rig.seconds), 4});
}

// `gaze` is a unit vector at most. Its pupil narrows to a slit once it is sure.
void draw_great_eye(const Rig& rig, Vec2 gaze, Color iris, double sureness) {
  const double seeing = 1 - rig.openness;
  if (seeing > 0) {
    const auto fading = rig.canvas.with_opacity(seeing);
    const Vec2 at = rig.at + gaze * Vec2{38, 10} * rig.scale;
    rig.draw({&oracle_white_shape, {0, 0}, 124, {1, 0}, 4});
    draw_sprite(rig.canvas, {&iris_shape, iris}, at, 44 * rig.scale, {1, 0});
    std::array<Vec2, 20> pupil;
    for (std::size_t i = 0; i < pupil.size(); ++i) {
      pupil[i] = at + unit_at(full_turn * static_cast<double>(i) / pupil.size()) *
                          Vec2{20 - 13 * sureness, 20 + 16 * sureness} * rig.scale;
    }
    rig.canvas.polygon(pupil, black);
  }
  for (const double side : {1.0, -1.0}) {
    rig.draw({&oracle_lid_shape,
              {0, 45 * side},
              132,
              {1, 0},
              3,
              2.6 + 0.4 * side,
              {0, 38 * side},
              side < 0});
  }
}

void draw_oracle_icon(Canvas& canvas, Vec2 at, double radius, Vec2 /*facing*/) {
  const Rig rig{canvas, oracle_color(canvas.palette()), at, {1, 0}, 1.25 * radius / oracle_extent};
  draw_oracle_wheel(rig);
  draw_great_eye(rig, {0, 0}, rig.color, 0);
}

void draw_oracle_glow(const Frame& frame, const Enemy& body) {
  frame.canvas.glow(body.motion.at(frame.alpha), 280, faded(oracle_color(frame.palette()), 0.3));
}

// The mark of its first mortar, or of the shell that this has fired.
std::optional<Vec2> oracle_mark(const World& world) {
  for (const Shell& shell : world.shells) {
    if (shell.mount == world.boss->id) return shell.mark.point;
  }
  const Turret* mortar = oracle_mortar(world);
  if (mortar == nullptr || !mortar->countdown) return std::nullopt;
  return mortar->countdown->mark.point;
}

void draw_oracle(const Frame& frame, const Enemy& body) {
  const World& world = frame.world;
  Rig rig = rig_of(frame, body);
  rig.facing = {1, 0};
  const bool sure = oracle_guess(world).has_value();
  const Vec2 watched = oracle_mark(world).value_or(world.satellites[0].motion.to);
  draw_oracle_wheel(rig);
  for (const std::int32_t number : {2, 3}) {
    if (!rig.has(number - 1) && rig.has(3, 0.5)) draw_boss_gun(frame, rig, body, number);
  }
  draw_heart(frame, rig);
  draw_great_eye(rig, (watched - rig.at) / (glm::length(rig.at) + 260) * Vec2{1, 3.5},
                 sure ? frame.palette().turret : rig.color, sure ? 1 : 0);
}

// A lamp for each dodge that it needs. The one that it is counting now is hollow.
void draw_tally(const Frame& frame, Vec2 at, Vec2 ahead, double size) {
  const World& world = frame.world;
  const OracleState state = state_of<OracleState>(*world.boss);
  const bool sure = oracle_guess(world).has_value();
  const auto pending = sure ? std::nullopt : dodge_so_far(world);
  const Throttle habit = pending.value_or(state.favoured);
  const std::int32_t counted = habit == state.favoured ? state.tally : 0;
  const Color color = sure ? frame.palette().turret : oracle_color(frame.palette());
  for (std::int32_t i = 0; i < dodges_to_be_sure; ++i) {
    const Vec2 lamp = at + ahead * (2.3 * size * (i - (dodges_to_be_sure - 1) / 2.0));
    const bool lit = i < counted;
    keep_labels_off(frame, lamp, size);
    if (lit) frame.canvas.glow(lamp, 2.4 * size, faded(color, 0.6));
    frame.canvas.disc(lamp, size, lit ? color : faded(black, 0.75));
    frame.canvas.ring(lamp, size, {2, faded(color, 0.9)});
    if (!lit && !(pending && i == counted)) continue;
    const auto scaled = frame.canvas.moved(lamp, size / 14);
    draw_throttle_sign(frame.canvas, habit, {0, 0}, ahead, {3, lit ? steel : white});
  }
}

Text guess_text(Throttle guess) {
  return guess == Throttle::boost ? tr("It expects a boost") : tr("It expects a brake");
}

// The tally is shown large beside the oracle, and small where the player is looking.
void draw_oracle_mind(const Frame& frame, const Enemy& body) {
  const World& world = frame.world;
  const Turret* mortar = oracle_mortar(world);
  if (world.boss->stance != Stance::guarded || mortar == nullptr) return;
  const Vec2 at = body.motion.at(frame.alpha);
  const Vec2 board = at + Vec2{0, at.y > 60 ? -262 : 262};
  draw_tally(frame, board, {1, 0}, 25);
  for (const Satellite& satellite : world.satellites) {
    if (satellite.wrecked) continue;
    const Vec2 own = satellite.motion.at(frame.alpha);
    draw_tally(frame, own - direction_of(own) * tally_height,
               direction_of(satellite.motion.to - satellite.motion.from), 11);
  }
  const auto guess = oracle_guess(world);
  if (!guess) return;
  const Color color = mixed(frame.palette().turret, white, 0.45);
  add_note(frame, guess_text(*guess), {board, {0, at.y > 60 ? -1 : 1}, 36}, color, 26);
  if (const auto mark = oracle_mark(world)) {
    const auto scaled = frame.canvas.moved(*mark - direction_of(*mark) * tally_height, 1.3);
    frame.canvas.disc({0, 0}, 14, frame.palette().turret);
    draw_throttle_sign(frame.canvas, *guess, {0, 0},
                       left_of(direction_of(*mark)) * course_sign(world), {3, steel});
  }
}

// Where the player will be as it fires, and from there to where it is sure that they will go.
void draw_oracle_xray(const Frame& frame, const Enemy& body, Callouts* callouts) {
  const World& world = frame.world;
  const Turret* mortar = oracle_mortar(world);
  if (callouts == nullptr || world.boss->stance != Stance::guarded || mortar == nullptr) return;
  const Color color = oracle_color(frame.palette());
  const auto guess = oracle_guess(world);
  if (!guess || !mortar->countdown) {
    const Vec2 at = body.motion.at(frame.alpha) - Vec2{0, body.radius};
    return callouts->add(tr("Two dodges alike make it sure"), at, {0, -1}, color);
  }
  const double wait = to_seconds(mortar->countdown->ticks_left);
  const OrbitPath firing = satellite_path(world, mortar->target).after(wait + usual_dodge_seconds);
  const double flight = to_seconds(mortar->countdown->mark.ticks) - wait - usual_dodge_seconds;
  draw_predicted_path(frame.canvas, with_throttle(world, mortar->target, firing, *guess), flight,
                      mortar->target);
  draw_meeting_mark(frame.canvas, firing.position(), color);
  callouts->add(guess == Throttle::boost ? tr("Sure of a boost here") : tr("Sure of a brake here"),
                firing.position(), firing.position(), color);
}

void respond_for_oracle(const Site& site, const World& world, const Event& event) {
  respond_for_boss(site, world, event);
  if (event.type == EventType::enemy_armed) site.focus(200, oracle_color(site.effects.palette));
}

void draw_eye_icon(Canvas& canvas, Vec2 at, double radius, Vec2 /*facing*/) {
  const Color color = eye_color(canvas.palette());
  draw_sprite(canvas, {&eye_socket_shape, color}, at, 0.8 * radius, {1, 0});
  draw_sprite(canvas, {&iris_shape, color}, at, 0.5 * radius, {1, 0});
  canvas.disc(at, 0.22 * radius, black);
}

// At home it is shut, and its lid bears the dodge that brings it out.
void draw_eye(const Frame& frame, const Enemy& eye) {
  Canvas& canvas = frame.canvas;
  const Vec2 at = eye.motion.at(frame.alpha);
  const Color color = eye_color(frame.palette());
  if (state_of<EyeState>(eye).out) {
    canvas.dashed_line(boss_position(frame.world), at, {1.6, faded(color, 0.3)}, 18,
                       -60 * frame.game_seconds());
    canvas.glow(at, 2.6 * eye.radius, faded(color, 0.35 + 0.15 * throb(frame.game_seconds(), 1.5)));
    return draw_eye_icon(canvas, at, 1.1 * eye.radius, {1, 0});
  }
  draw_sprite(canvas, {&eye_socket_shape, color}, at, 0.88 * eye.radius, {1, 0});
  const auto scaled = canvas.moved(at, eye.radius / 18);
  if (const auto habit = habit_watched_by(eye))
    return draw_throttle_sign(canvas, *habit, {0, 0}, {1, 0}, {3, mixed(color, white, 0.4)});
  canvas.arc({0, 22}, 26, -pi / 2 - 0.6, 1.2, {2, color});
}

void draw_eye_hint(const Frame& frame, const Enemy& eye) {
  if (!state_of<EyeState>(eye).out || !needs_hint(frame.world)) return;
  const Vec2 at = eye.motion.at(frame.alpha);
  const Vec2 away = direction_of(at);
  draw_pointer(frame, tr("Put the ring here"), at + away * (eye.radius + 22), away,
               eye_color(frame.palette()));
}

}  // namespace

extern const EnemyLook oracle_look{.color = oracle_color,
                                   .icon = draw_oracle_icon,
                                   .draw_under = draw_oracle_glow,
                                   .draw = draw_oracle,
                                   .draw_warning = draw_oracle_mind,
                                   .draw_xray = draw_oracle_xray,
                                   .respond = respond_for_oracle};

extern const EnemyLook eye_look{.color = eye_color,
                                .icon = draw_eye_icon,
                                .draw = draw_eye,
                                .draw_warning = draw_eye_hint,
                                .respond = respond_for_part,
                                .behind_marks = true};

}  // namespace pd
