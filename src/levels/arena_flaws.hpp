#pragma once

#include <string>
#include <vector>

#include "levels/level_flaws.hpp"

namespace pd {

// The distances from the middle of the field that something sweeps.
struct Band {
  double inner = 0;
  double outer = 0;
};

inline Band around(double distance, double reach) {
  return {distance - reach, distance + reach};
}

inline bool meet(Band a, Band b) {
  return a.inner <= b.outer && b.inner <= a.outer;
}

std::string text_of(Band band);

// What the satellite's centre sweeps, widened by `reach`.
Band track_band(const Level& level, double reach);

// How near the satellite's track about its own centre comes to `point`.
double distance_to_track(const Level& level, Vec2 point);

// What is wrong with a level's twins, its ellipse or eight, or its belt.
void check_arena(const Level& level, std::vector<Flaw>& flaws);

}  // namespace pd
