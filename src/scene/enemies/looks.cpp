#include "scene/enemies/looks.hpp"

#include <array>

#include "scene/enemies/threats.hpp"

namespace pd {

// Each is in the file of its name.
extern const EnemyLook skimmer_look;
extern const EnemyLook fortress_look, generator_look;
extern const EnemyLook carrier_look;
extern const EnemyLook hive_look, intake_look;
extern const EnemyLook duellists_look, buckler_look;
extern const EnemyLook serpent_look, segment_look;
extern const EnemyLook oracle_look, eye_look;
extern const EnemyLook core_look;  // in boss_parts.cpp
extern const EnemyLook gunship_look;
extern const EnemyLook battery_look;
extern const EnemyLook minelayer_look;
extern const EnemyLook mine_look;
extern const EnemyLook warden_look;
extern const EnemyLook hulk_look;
extern const EnemyLook mote_look;

namespace {

template <Color Palette::*member>
Color palette_color(const Palette& palette) {
  return palette.*member;
}

template <EnemyKind kind>
void draw_bomb_icon(Canvas& canvas, Vec2 at, double radius, Vec2 facing) {
  draw_sprite(canvas, bomb_sprite(canvas.palette(), kind, 3, 3), at,
              kind == EnemyKind::dart ? 0.85 * radius : radius, facing);
}

void draw_missile_icon(Canvas& canvas, Vec2 at, double radius, Vec2 facing) {
  draw_missile_figure(canvas, at, 0.85 * radius, facing, 0.7);
}

void draw_turret_icon(Canvas& canvas, Vec2 at, double radius, Vec2 facing) {
  draw_turret_figure(canvas, at, 0.9 * radius, facing);
}

// These have lists of their own in a World, which threats.cpp draws.
constexpr EnemyLook bomb_look{palette_color<&Palette::bomb>, draw_bomb_icon<EnemyKind::bomb>};
constexpr EnemyLook dart_look{palette_color<&Palette::dart>, draw_bomb_icon<EnemyKind::dart>};
constexpr EnemyLook armoured_look{palette_color<&Palette::armoured>,
                                  draw_bomb_icon<EnemyKind::armoured>};
constexpr EnemyLook cluster_look{palette_color<&Palette::cluster>,
                                 draw_bomb_icon<EnemyKind::cluster>};
constexpr EnemyLook piece_look{palette_color<&Palette::cluster>, draw_bomb_icon<EnemyKind::piece>};
constexpr EnemyLook missile_look{palette_color<&Palette::missile>, draw_missile_icon};
constexpr EnemyLook turret_look{palette_color<&Palette::turret>, draw_turret_icon};

struct LookRow {
  EnemyKind kind;
  const EnemyLook* look;
};

// clang-format off
constexpr std::array look_rows{
  LookRow{EnemyKind::bomb, &bomb_look},
  LookRow{EnemyKind::dart, &dart_look},
  LookRow{EnemyKind::armoured, &armoured_look},
  LookRow{EnemyKind::cluster, &cluster_look},
  LookRow{EnemyKind::piece, &piece_look},
  LookRow{EnemyKind::missile, &missile_look},
  LookRow{EnemyKind::turret, &turret_look},
  LookRow{EnemyKind::skimmer, &skimmer_look},
  LookRow{EnemyKind::fortress, &fortress_look},
  LookRow{EnemyKind::carrier, &carrier_look},
  LookRow{EnemyKind::hive, &hive_look},
  LookRow{EnemyKind::core, &core_look},
  LookRow{EnemyKind::generator, &generator_look},
  LookRow{EnemyKind::intake, &intake_look},
  LookRow{EnemyKind::gunship, &gunship_look},
  LookRow{EnemyKind::battery, &battery_look},
  LookRow{EnemyKind::minelayer, &minelayer_look},
  LookRow{EnemyKind::mine, &mine_look},
  LookRow{EnemyKind::warden, &warden_look},
  LookRow{EnemyKind::hulk, &hulk_look},
  LookRow{EnemyKind::mote, &mote_look},
  LookRow{EnemyKind::duellists, &duellists_look},
  LookRow{EnemyKind::buckler, &buckler_look},
  LookRow{EnemyKind::serpent, &serpent_look},
  LookRow{EnemyKind::segment, &segment_look},
  LookRow{EnemyKind::oracle, &oracle_look},
  LookRow{EnemyKind::eye, &eye_look},
};
// clang-format on

}  // namespace

// A kind can be played before it is drawn: it looks like a bomb, and a test says so.
const EnemyLook& look_of(EnemyKind kind) {
  for (const LookRow& row : look_rows) {
    if (row.kind == kind) return *row.look;
  }
  return bomb_look;
}

Color color_of(const Palette& palette, EnemyKind kind) {
  return look_of(kind).color(palette);
}

void draw_enemy_sprite(const Frame& frame, Id id, const Sprite& sprite, Vec2 at, double radius,
                       Vec2 facing) {
  draw_sprite(frame.canvas, sprite, at, radius, facing, white, frame.lights);
  const double jolt = frame.effects.jolt_of(id);
  if (jolt > 0) draw_sprite(frame.canvas, sprite, at, radius, facing, additive(faded(white, jolt)));
}

}  // namespace pd
