#include "scene/effects/particles.hpp"

#include <array>

#include "art/sprites.hpp"
#include "gfx/curves.hpp"

namespace pd {
namespace {

constexpr std::size_t max_particles = 700;
constexpr double drag_per_second = 3.2;
constexpr double wreckage_slowing_seconds = 0.4;

// Square units of fire and flash that one frame may fill, by quality. In a long chain they lie on
// top of one another, so more would cost time and only whiten the picture.
constexpr std::array<double, 3> fill_budgets{50'000, 160'000, 420'000};

void draw_spark(Canvas& canvas, const Particle& spark, double t) {
  const Vec2 tail = spark.position - spark.velocity * 0.075;
  const Color hot = mixed(white, spark.color, settled(0.25 + t * 1.6));
  canvas.streak({spark.position, spark.size, additive(faded(hot, 1 - t * t))},
                {tail, spark.size * 0.5, additive(faded(spark.color, 0))});
}

void draw_shard(Canvas& canvas, const Particle& shard, double t) {
  const double spin = shard.angle + shard.age * (shard.angle - pi) * 3;
  const Vec2 along = unit_at(spin) * shard.size;
  const Color color = faded(mixed(shard.color, white, 0.35 * throb(spin, 0.4)), 1 - t * t);
  canvas.streak({shard.position - along, shard.size * 0.7, color},
                {shard.position + along, 0.5, color});
}

void draw_fire(Canvas& canvas, const Particle& fire, double t) {
  Color color = mixed(mixed(white, fire.color, settled(0.35 + 2.2 * t)), shaded(fire.color, 0.16),
                      smooth_step(0.1, 0.75, t));
  color.g *= static_cast<float>(1 - 0.45 * t);
  color.a = static_cast<float>((1 - t) * (0.45 + 0.5 * canvas.options().flashes));
  color.cover = static_cast<float>(0.6 * t);
  draw_sprite(canvas, {&puff_shape}, fire.position, fire.size * (0.4 + 0.6 * settled(1.3 * t)),
              unit_at(fire.angle + 0.5 * t), color);
}

void draw_flash(Canvas& canvas, const Particle& flash, double t) {
  const double strength = squared(1 - t) * canvas.options().flashes;
  const Color hot = mixed(flash.color, white, 0.75);
  canvas.glow(flash.position, flash.size, faded(flash.color, 0.85 * strength));
  canvas.glow(flash.position, flash.size * 0.45, faded(hot, 1.6 * strength));
  canvas.blob(flash.position, {flash.size * (1.3 + t), 0}, {0, flash.size * 0.06},
              additive(faded(hot, strength)));
}

void draw_ring(Canvas& canvas, const Particle& ring, double t) {
  const bool closing = ring.kind == ParticleKind::focus;
  const double radius = ring.size * (closing ? 1 - 0.7 * settled(t) : settled(0.06 + t));
  const double strength = closing ? 4 * t * (1 - t) : squared(1 - t);
  canvas.ring(ring.position, radius,
              {2, additive(faded(ring.color, strength)), std::min(radius / 2, 7.0)});
}

void draw_burst(Canvas& canvas, const Particle& burst, double t) {
  const Color light = additive(burst.color);
  const double radius = burst.size * (0.55 + 0.45 * settled(t / 0.15));
  const double band = radius * squared(1 - t);
  const double fill = (0.2 + 0.7 * canvas.options().flashes) * (1 - t);
  draw_rim_light(canvas, burst.position, radius, band, faded(light, fill));
  canvas.ring(
      burst.position, radius,
      {2 + 5 * (1 - t), faded(mixed(light, additive(white), 0.6 * (1 - t)), 1 - t * t), 10});
}

// No halo and no bright edge, so that it is not taken for a threat.
void paint_wreckage(Brush& brush, const Sprite& /*sprite*/) {
  const double plate =
      std::max(mirrored_distance(brush.p, {{1, 0}, {0.7, 0.6}, {-0.9, 0.45}, {-0.55, 0}}),
               0.6 * brush.p.x - 0.8 * brush.p.y - 0.45);
  brush.fill(plate, mixed(steel, brush.color, 0.4));
  brush.fill(plate + 0.13, mixed(steel, rgb(0x454f68), saturated(0.4 + 0.6 * brush.p.y)));
}

constexpr Shape wreckage_shape{paint_wreckage, {1.1, 0.7}, 16};

void draw_wreckage(Canvas& canvas, const Particle& plate, double t) {
  draw_sprite(canvas, {&wreckage_shape, plate.color}, plate.position, plate.size,
              unit_at(plate.angle + 0.5 * plate.age * (plate.angle - pi)),
              faded(white, smooth_step(1, 0.5, t)));
  canvas.glow(plate.position, 1.3 * plate.size, faded(plate.color, 0.8 * smooth_step(0.5, 0, t)));
}

void draw_particle(Canvas& canvas, const Particle& particle) {
  const double t = particle.age / particle.life;
  switch (particle.kind) {
    case ParticleKind::spark:
      return draw_spark(canvas, particle, t);
    case ParticleKind::ember:
      return canvas.glow(particle.position, particle.size * (1 - 0.5 * t),
                         faded(particle.color, 1 - t));
    case ParticleKind::shard:
      return draw_shard(canvas, particle, t);
    case ParticleKind::fire:
      return draw_fire(canvas, particle, t);
    case ParticleKind::flash:
      return draw_flash(canvas, particle, t);
    case ParticleKind::ring:
    case ParticleKind::focus:
      return draw_ring(canvas, particle, t);
    case ParticleKind::burst:
      return draw_burst(canvas, particle, t);
    case ParticleKind::wreckage:
      return draw_wreckage(canvas, particle, t);
  }
}

double fill_of(const Particle& particle) {
  const bool broad = particle.kind == ParticleKind::fire || particle.kind == ParticleKind::flash;
  return broad ? squared(2 * particle.size) : 0;
}

}  // namespace

void draw_rim_light(Canvas& canvas, Vec2 centre, double radius, double depth, Color color) {
  constexpr int sides = 48;
  const Color lit = additive(color);
  const Color clear = faded(lit, 0);
  const Vec2 turn = unit_at(full_turn / sides);
  const double inner = radius - depth;
  Vec2 from{1, 0};
  for (int side = 0; side < sides; ++side) {
    const Vec2 to = rotated(from, turn);
    canvas.triangle(centre + from * radius, centre + to * radius, centre + to * inner, lit, lit,
                    clear);
    canvas.triangle(centre + from * radius, centre + to * inner, centre + from * inner, lit, clear,
                    clear);
    from = to;
  }
}

Particles::Particles() {
  live_.reserve(max_particles);
}

bool Particles::is_full() const {
  return live_.size() == max_particles;
}

void Particles::add(const Particle& particle) {
  if (!is_full()) live_.push_back(particle);
}

void Particles::advance(double seconds) {
  const double kept = std::exp(-drag_per_second * seconds);
  for (Particle& particle : live_) {
    particle.age += seconds;
    if (particle.age < 0) continue;
    particle.position += particle.velocity * ((1 - kept) / drag_per_second);
    const bool drifts =
        particle.kind == ParticleKind::wreckage && particle.age > wreckage_slowing_seconds;
    if (!drifts) particle.velocity *= kept;
  }
  std::erase_if(live_, [](const Particle& particle) { return particle.age >= particle.life; });
}

// Newest first, so the budget goes to what has just happened.
void Particles::draw(Canvas& canvas) const {
  const PictureOptions& options = canvas.options();
  const EffectQuality quality = options.high_contrast ? EffectQuality::low : options.quality;
  double budget = fill_budgets.at(static_cast<std::size_t>(quality));
  for (auto particle = live_.rbegin(); particle != live_.rend(); ++particle) {
    if (particle->age < 0 || particle->needs > quality) continue;
    if (budget <= 0 && fill_of(*particle) > 0) continue;
    budget -= fill_of(*particle);
    draw_particle(canvas, *particle);
  }
}

}  // namespace pd
