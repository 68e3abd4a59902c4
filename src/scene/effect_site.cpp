#include "scene/effect_site.hpp"

#include <algorithm>
#include <cmath>

namespace pd {
namespace {

// Leaves a pop-up room to be read, and to rise, inside the field.
constexpr Vec2 pop_up_room{field_half_width - 110, field_half_height - 56};

void add_single(const Site& site, ParticleKind kind, double size, double life, Color color) {
  site.effects.particles.add({kind, site.at, {0, 0}, size, life, color, -site.delay});
}

}  // namespace

void Site::flash(double size, Color color) const {
  add_single(*this, ParticleKind::flash, size, 0.14 + size / 500, color);
}

void Site::ring(double size, Color color) const {
  add_single(*this, ParticleKind::ring, size, 0.3 + size / 500, color);
}

void Site::focus(double size, Color color) const {
  add_single(*this, ParticleKind::focus, size, 0.45, color);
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

void Site::pop_up(std::int64_t points, Color color, std::string_view caption, int count) const {
  if (points <= 0 && caption.empty()) return;
  PopUp& slot = effects.pop_ups[effects.pop_ups_made++ % effects.pop_ups.size()];
  slot.age = 100;
  // Stacked clear of the others, away from the nearer edge.
  Vec2 place{std::clamp(at.x, -pop_up_room.x, pop_up_room.x), std::min(at.y + 46, pop_up_room.y)};
  const auto in_the_way = [&place](const PopUp& other) {
    const Vec2 gap = other.position - place;
    return other.age < 0.9 && std::abs(gap.x) < 170 && std::abs(gap.y) < 34;
  };
  while (std::any_of(effects.pop_ups.begin(), effects.pop_ups.end(), in_the_way)) {
    place.y += at.y > field_half_height / 2 ? -12 : 12;
  }
  slot = {place, points, caption, count, color, 0};
}

void Site::shake(double amount) const {
  effects.shake = std::max(effects.shake, amount);
}

void Site::jolt(Id id) const {
  effects.jolts[effects.jolts_made++ % effects.jolts.size()] = {id, effects.seconds};
}

}  // namespace pd
