#include "scene/effects/effect_site.hpp"

#include <algorithm>
#include <cmath>

#include "scene/effects/pop_ups.hpp"

namespace pd {
namespace {

constexpr double dimmed_flash_size = 36;
constexpr double boss_weight = 30;

void add_single(const Site& site, ParticleKind kind, double size, double life, Color color) {
  site.effects.particles.add({kind, site.at, {0, 0}, size, life, color, -site.delay});
}

double weight_of(EnemyKind kind) {
  if (kind == EnemyKind::mote) return 0.25;
  return info_of(kind).big_game ? 6 : 1;
}

// What is delayed is spread out by its own design.
bool may_glare(const Site& site, double radius) {
  return site.delay > 0.05 || site.effects.glare.admits(radius);
}

}  // namespace

Color color_of_cause(const Palette& palette, const Event& death, Color own) {
  if (death.cause == Cause::gun) return own;
  if (death.cause != Cause::enemy_fire) return player_color(palette, death.player);
  return is_steered_kill(death) ? amber : own;
}

Site outside_the_orbit(const Site& site) {
  return {site.effects, site.at + direction_of(site.at) * Vec2{150, 95} - Vec2{0, 46}};
}

void Site::flash(double size, Color color) const {
  if (!may_glare(*this, size)) size = std::min(size, dimmed_flash_size);
  add_single(*this, ParticleKind::flash, size, 0.14 + size / 500, color);
}

void Site::ring(double size, Color color) const {
  add_single(*this, ParticleKind::ring, size, 0.3 + size / 500, color);
}

void Site::focus(double size, Color color) const {
  add_single(*this, ParticleKind::focus, size, 0.45, color);
}

void Site::burst(double radius, Color color) const {
  if (!may_glare(*this, radius)) return ring(radius, color);
  add_single(*this, ParticleKind::burst, radius, 0.6, color);
}

void Site::wave(double radius, Color color) const {
  if (may_glare(*this, radius / 2))
    add_single(*this, ParticleKind::wave, radius, 0.45 + radius / 900, color);
}

void Site::rays(double length, Color color) const {
  if (may_glare(*this, length / 3)) add_single(*this, ParticleKind::rays, length, 0.9, color);
}

void Site::shock(double reach, Color color) const {
  effects.shocks.add({at, reach, color, -delay});
  if (delay == 0) effects.wreckage.push(at, 0.6 * reach);
}

// Each quality adds a third of the particles.
void Site::spray(const Spray& spray, Color color) const {
  Random& random = effects.random;
  const int count = effects.particles.share_of(spray.count);
  for (int i = 0; i < count; ++i) {
    const double angle = random.between(0, full_turn);
    const Vec2 heading = direction_of(unit_at(angle) + spray.toward);
    effects.particles.add({spray.kind, at, heading * spray.speed * random.between(0.3, 1),
                           spray.size * random.between(0.65, 1.2),
                           spray.life * random.between(0.6, 1.2), color, -delay, angle,
                           static_cast<EffectQuality>(i % 3)});
  }
}

void Site::spray_round(double radius, int places, Spray each, Color color) const {
  const double outward = each.toward.x;
  for (int i = 0; i < places; ++i) {
    const Vec2 out = unit_at(full_turn * i / places);
    each.toward = outward * out;
    Site{effects, at + out * radius, delay}.spray(each, color);
  }
}

void Site::explosion(double size, Color color, Vec2 toward, Color heat) const {
  const auto some = [size](int count) { return static_cast<int>(count * std::sqrt(size)); };
  const double pace = std::sqrt(size);
  const bool glares = may_glare(*this, 60 * size);
  // Oldest is drawn last: the flash lies over the fire.
  flash(78 * size, mixed(color, heat, 0.3));
  spray({ParticleKind::fire, glares ? some(5) : 2, 130 * size, (glares ? 38 : 24) * size, 0.75,
         toward},
        mixed(color, heat, 0.5));
  spray({ParticleKind::spark, some(27), 820 * pace, 2.5, 0.85, toward}, color);
  spray({ParticleKind::comet, some(4), 640 * pace, 3.6, 1.0, toward}, mixed(color, heat, 0.4));
  spray({ParticleKind::shard, some(3), 300 * size, 6, 0.95, toward}, color);
  spray({ParticleKind::ember, some(6), 420 * pace, 5, 1.9, toward}, color);
  shock(130 + 150 * size, color);
  if (size >= 1.3) wave(115 * size, color);
}

void Site::ricochet(Color color, Vec2 toward) const {
  flash(30, color);
  spray({ParticleKind::spark, 9, 330, 2, 0.35, toward}, color);
}

void Site::pop_up(std::int64_t points, Color color, const Phrase& caption) const {
  if (points <= 0 && caption.empty()) return;
  add_pop_up(effects,
             {.source = at, .points = points, .caption = caption, .color = color, .age = 0});
}

void Site::tally(const Event& death) const {
  const bool trifle = death.kind == EnemyKind::mote && death.value == 0 && !is_steered_kill(death);
  if (death.points <= 0 || trifle) return;
  if (info_of(death.kind).is_boss()) {
    return add_pop_up(effects, {.source = at,
                                .points = death.points,
                                .caption = phrase("Destroyed"),
                                .weight = boss_weight,
                                .color = effects.palette.gold,
                                .age = 0});
  }
  const bool steered = is_steered_kill(death);
  add_pop_up(effects,
             {.source = at,
              .points = death.points,
              .kills = 1,
              .chained = death.value > 0,
              .steered = steered,
              .weight = steered ? weight_of(death.kind) : std::min(weight_of(death.kind), 1.0),
              .color = steered ? effects.palette.gold
                               : color_of_cause(effects.palette, death, effects.palette.gold),
              .age = 0});
}

void Site::shake(double amount) const {
  effects.shake = std::max(effects.shake, amount);
}

void Site::jolt(Id id) const {
  effects.jolts.note(id, effects.seconds);
}

}  // namespace pd
