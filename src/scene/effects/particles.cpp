#include "scene/effects/particles.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "art/sprites.hpp"
#include "gfx/curves.hpp"

namespace pd {
namespace {

constexpr std::size_t max_particles = 1300;
constexpr double drag_per_second = 3.2;

// Square units that the broad particles may fill in one frame, by quality. In a long chain they lie
// on top of one another, so more would cost time and only whiten the picture.
constexpr std::array<double, 3> fill_budgets{60'000, 200'000, 480'000};

// Where it was, up to `seconds` of its present speed ago, but not before it began.
Vec2 tail_of(const Particle& particle, double seconds) {
  const double flown = particle.age * (1 + drag_per_second * particle.age / 2);
  return particle.position - particle.velocity * std::min(seconds, flown);
}

// Half paint, so that many together keep their colour where pure light would turn white.
Color half_covering(Color color, double opacity) {
  color.cover = 0.55F;
  return faded(color, opacity);
}

void draw_spark(Canvas& canvas, const Particle& spark, double t) {
  const Color hot = mixed(white, spark.color, settled(0.35 + t * 1.6));
  canvas.streak({spark.position, spark.size, half_covering(hot, 1 - t * t)},
                {tail_of(spark, 0.13), spark.size * 0.5, additive(faded(spark.color, 0))});
}

void draw_comet(Canvas& canvas, const Particle& comet, double t) {
  const Color light = half_covering(comet.color, 1 - t * t);
  canvas.streak({comet.position, comet.size, light},
                {tail_of(comet, 0.75), comet.size * 0.4, faded(light, 0)});
  canvas.glow(comet.position, 2.6 * comet.size, mixed(light, faded(white, 1 - t), 0.4));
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

void draw_wave(Canvas& canvas, const Particle& wave, double t) {
  const double radius = wave.size * settled(0.04 + t);
  const double strength = (0.3 + 0.7 * canvas.options().flashes) * squared(1 - t);
  draw_rim_light(canvas, wave.position, radius, std::min(0.4 * radius, 46.0),
                 faded(wave.color, 0.5 * strength));
  canvas.ring(wave.position, radius, {2, additive(faded(mixed(wave.color, white, 0.4), strength))});
}

void draw_rays(Canvas& canvas, const Particle& rays, double t) {
  constexpr int count = 17;
  const double strength = (1 - t) * canvas.options().flashes;
  const Color lit = additive(faded(rays.color, strength));
  for (int i = 0; i < count; ++i) {
    const double length = rays.size * (0.4 + 0.6 * fraction_of(0.37 * i)) * settled(0.15 + 3 * t);
    const Vec2 along = unit_at(rays.position.x + 2.4 * i + 0.12 * t);
    canvas.streak({rays.position + along * 20.0, 7, lit},
                  {rays.position + along * length, 0.012 * length, additive(faded(rays.color, 0))});
  }
}

void draw_link(Canvas& canvas, const Particle& link, double t) {
  std::array<TrailPoint, 6> points;
  for (std::size_t i = 0; i < points.size(); ++i) {
    const double share = static_cast<double>(i) / (points.size() - 1);
    const double aside = 0.3 * share * (1 - share) * std::sin(link.position.x + 17 * share);
    points[i] = {link.position + link.velocity * share + left_of(link.velocity) * aside,
                 link.size * (1 - 0.5 * t),
                 half_covering(mixed(white, link.color, settled(0.3 + t)), 1 - t)};
  }
  canvas.trail(points);
}

void draw_trace(Canvas& canvas, const Particle& trace, double t) {
  const Color color = additive(faded(mixed(white, trace.color, settled(0.2 + 2 * t)), 1 - t));
  const double width = trace.size * (1 - 0.7 * t);
  canvas.streak({trace.position, width, color}, {trace.position + trace.velocity, width, color});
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
    case ParticleKind::comet:
      return draw_comet(canvas, particle, t);
    case ParticleKind::wave:
      return draw_wave(canvas, particle, t);
    case ParticleKind::rays:
      return draw_rays(canvas, particle, t);
    case ParticleKind::link:
      return draw_link(canvas, particle, t);
    case ParticleKind::trace:
      return draw_trace(canvas, particle, t);
  }
}

// Roughly, and 0 for what is thin.
double fill_of(const Particle& particle) {
  switch (particle.kind) {
    case ParticleKind::fire:
    case ParticleKind::flash:
      return squared(2 * particle.size);
    case ParticleKind::burst:
      return squared(particle.size);
    case ParticleKind::wave:
    case ParticleKind::rays:
      return 120 * particle.size;
    case ParticleKind::ring:
    case ParticleKind::focus:
      return 30 * particle.size;
    default:
      return 0;
  }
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

int Particles::share_of(int wanted) const {
  const double room = 1 - static_cast<double>(live_.size()) / max_particles;
  return static_cast<int>(std::lround(wanted * saturated(2 * room - 0.15)));
}

void Particles::add(const Particle& particle) {
  if (live_.size() < max_particles) live_.push_back(particle);
}

void Particles::advance(double seconds, double pace) {
  const double kept = std::exp(-drag_per_second * seconds * pace);
  for (Particle& particle : live_) {
    particle.age += particle.age < 0 ? seconds : seconds * pace;
    if (particle.age < 0 || particle.kind == ParticleKind::link ||
        particle.kind == ParticleKind::trace)
      continue;
    particle.position += particle.velocity * ((1 - kept) / drag_per_second);
    particle.velocity *= kept;
  }
  std::erase_if(live_, [](const Particle& particle) { return particle.age >= particle.life; });
}

// Newest first, so the budget goes to what has just happened. The last within it fade, so that none
// blinks as others come and go. Whatever is thin lies over the fire.
void Particles::draw(Canvas& canvas) const {
  const PictureOptions& options = canvas.options();
  const EffectQuality quality = options.high_contrast ? EffectQuality::low : options.quality;
  const double budget = fill_budgets.at(static_cast<std::size_t>(quality));
  const auto shows = [quality](const Particle& p) { return p.age >= 0 && p.needs <= quality; };
  double left = budget;
  for (auto particle = live_.rbegin(); particle != live_.rend() && left > 0; ++particle) {
    if (!shows(*particle) || fill_of(*particle) == 0) continue;
    const auto fading = canvas.with_opacity(4 * left / budget);
    draw_particle(canvas, *particle);
    // One vast flash must not put out all the rest.
    left -= std::min(fill_of(*particle), budget / 4);
  }
  for (const Particle& particle : live_) {
    if (shows(particle) && fill_of(particle) == 0) draw_particle(canvas, particle);
  }
}

}  // namespace pd
