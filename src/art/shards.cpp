#include "art/shards.hpp"

#include "gfx/curves.hpp"
#include "math/random.hpp"
#include "math/sweep.hpp"

namespace pd {
namespace {

constexpr std::size_t rim_corners = 20;
constexpr double hold_seconds = 0.45;

// Keeps the part of a convex shard that is nearer to its centre than to `other`.
void cut_away(Shard& shard, Vec2 other) {
  const Vec2 middle = (shard.home_centre + other) / 2.0;
  const auto beyond = [&](Vec2 p) { return glm::dot(p - middle, other - middle); };
  const std::array before = shard.home;
  std::size_t kept = 0;
  for (std::size_t i = 0; i < shard.count; ++i) {
    const Vec2 from = before[i];
    const Vec2 to = before[(i + 1) % shard.count];
    if (beyond(from) <= 0) shard.home.at(kept++) = from;
    if ((beyond(from) <= 0) == (beyond(to) <= 0)) continue;
    shard.home.at(kept++) = Motion{from, to}.at(beyond(from) / (beyond(from) - beyond(to)));
  }
  shard.count = kept;
}

// Bends each long edge at its middle, by an amount that its neighbour works out alike.
void roughen(Shard& shard) {
  const std::array before = shard.home;
  std::size_t made = 0;
  for (std::size_t i = 0; i < shard.count; ++i) {
    const Vec2 next = before[(i + 1) % shard.count];
    const Vec2 middle = (before[i] + next) / 2.0;
    const double length = glm::length(next - before[i]);
    if (length > 0.03) shard.home.at(made++) = before[i];
    if (length < 0.14 || glm::length(middle) > 0.96) continue;
    shard.home.at(made++) = middle + 0.14 * length * unit_at(37 * middle.x + 23 * middle.y);
  }
  shard.count = made;
}

std::array<Shard, shard_count> cracked_disc() {
  Random random{3};
  std::array<Shard, shard_count> shards{};
  double place = 0;
  for (Shard& shard : shards) {
    const double out = 0.9 * std::sqrt((place + 0.5) / shard_count);
    shard.home_centre = out * unit_at(2.4 * place++ + random.between(-0.3, 0.3));
    shard.count = rim_corners;
    for (std::size_t i = 0; i < rim_corners; ++i) {
      shard.home[i] = unit_at(full_turn * static_cast<double>(i) / rim_corners);
    }
  }
  for (Shard& shard : shards) {
    for (const Shard& other : shards) {
      if (&other != &shard) cut_away(shard, other.home_centre);
    }
    roughen(shard);
  }
  return shards;
}

}  // namespace

std::array<Shard, shard_count> shatter(double seconds) {
  static const std::array cracked = cracked_disc();
  const double flown = 0.04 * settled(seconds / hold_seconds) +
                       0.9 * settled((seconds - hold_seconds) / 5) + 0.015 * seconds;
  Random random{5};
  std::array shards = cracked;
  for (Shard& shard : shards) {
    shard.centre = shard.home_centre * (1 + flown * random.between(1.1, 2.3));
    const Vec2 turn = unit_at(flown * random.between(-1.3, 1.3)) / (1 + 0.15 * flown);
    for (std::size_t i = 0; i < shard.count; ++i) {
      shard.corners[i] = shard.centre + rotated(shard.home[i] - shard.home_centre, turn);
    }
  }
  return shards;
}

}  // namespace pd
