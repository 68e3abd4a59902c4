#pragma once

#include <vector>

#include "gfx/canvas.hpp"

namespace pd {

enum class ParticleKind {
  spark,  // a streak along its motion
  comet,  // a burning fragment with a long tail
  ember,  // a small drifting light
  shard,  // a tumbling splinter
  fire,   // a swelling ball that cools to smoke
  flash,  // a brief bright light with a streak across it
  ring,   // a shock wave
  focus,  // a ring that closes in
  burst,  // a disc of light that drains to its rim
  wave,   // a broad, soft shock wave
  rays,   // shafts of light all round
  link,   // a bolt from one kill of a chain to the next; its velocity is the way there
  trace,  // the same, but straight
};

struct Particle {
  ParticleKind kind = ParticleKind::spark;
  Vec2 position{0, 0};
  Vec2 velocity{0, 0};
  double size = 1;
  double life = 1;  // seconds
  Color color = white;
  double age = 0;  // negative while it waits to appear
  double angle = 0;
  EffectQuality needs = EffectQuality::low;
};

// Light that is `color` at the rim of a circle, and fades to nothing `depth` inside it.
void draw_rim_light(Canvas& canvas, Vec2 centre, double radius, double depth, Color color);

// A fixed pool. Sprays thin out as it fills, so that the last of a long chain still shows.
class Particles {
 public:
  Particles();

  void add(const Particle& particle);
  // They move at `pace` times the game's speed, but one that waits appears on time.
  void advance(double seconds, double pace);
  void clear() { live_.clear(); }
  // How many of a spray of `wanted` there is room for.
  int share_of(int wanted) const;
  // In field space.
  void draw(Canvas& canvas) const;

 private:
  std::vector<Particle> live_;
};

}  // namespace pd
