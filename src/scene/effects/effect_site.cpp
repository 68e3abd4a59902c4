#include "scene/effects/effect_site.hpp"

#include <algorithm>
#include <cmath>

#include "scene/effects/pop_ups.hpp"

namespace pd {
namespace {

void add_single(const Site& site, ParticleKind kind, double size, double life, Color color) {
  site.effects.particles.add({kind, site.at, {0, 0}, size, life, color, -site.delay});
}

double glory_of(EnemyKind kind) {
  if (kind == EnemyKind::mote) return 0.25;
  return info_of(kind).big_game ? 6 : 1;
}

}  // namespace

Site outside_the_orbit(const Site& site) {
  return {site.effects, site.at + direction_of(site.at) * Vec2{150, 95} - Vec2{0, 46}};
}

void Site::flash(double size, Color color) const {
  add_single(*this, ParticleKind::flash, size, 0.14 + size / 500, color);
}

void Site::ring(double size, Color color) const {
  add_single(*this, ParticleKind::ring, size, 0.3 + size / 500, color);
}

void Site::focus(double size, Color color) const {
  add_single(*this, ParticleKind::focus, size, 0.45, color);
}

void Site::burst(double radius, Color color) const {
  add_single(*this, ParticleKind::burst, radius, 0.6, color);
}

// Each quality adds a third of the particles.
void Site::spray(const Spray& spray, Color color) const {
  Random& random = effects.random;
  for (int i = 0; i < spray.count && !effects.particles.is_full(); ++i) {
    const double angle = random.between(0, full_turn);
    const Vec2 heading = direction_of(unit_at(angle) + spray.toward);
    effects.particles.add({spray.kind, at, heading * spray.speed * random.between(0.3, 1),
                           spray.size * random.between(0.65, 1.2),
                           spray.life * random.between(0.6, 1.2), color, -delay, angle,
                           static_cast<EffectQuality>(i % 3)});
  }
}

void Site::explosion(double size, Color color, Vec2 toward) const {
  const auto some = [size](int count) { return static_cast<int>(count * std::sqrt(size)); };
  flash(84 * size, mixed(color, flame, 0.4));
  spray({ParticleKind::spark, some(21), 520 * size, 2.4, 0.6, toward}, color);
  spray({ParticleKind::shard, some(6), 300 * size, 6, 0.95, toward}, color);
  spray({ParticleKind::ember, some(6), 240 * size, 5, 1.3, toward}, color);
  spray({ParticleKind::fire, some(5), 110 * size, 36 * size, 0.7, toward},
        mixed(color, flame, 0.5));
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
  add_pop_up(effects, {.source = at,
                       .points = death.points,
                       .kills = 1,
                       .chained = death.value > 0,
                       .glory = is_steered_kill(death) ? glory_of(death.kind) : 0,
                       .color = effects.palette.gold,
                       .age = 0});
}

void Site::shake(double amount) const {
  effects.shake = std::max(effects.shake, amount);
}

void Site::jolt(Id id) const {
  effects.jolts[effects.jolts_made++ % effects.jolts.size()] = {id, effects.seconds};
}

}  // namespace pd
