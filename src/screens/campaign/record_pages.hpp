#pragma once

// What the record screen shows: a tile for each thing that can be earned or met.

#include <array>
#include <functional>
#include <string>
#include <vector>

#include "campaign/run.hpp"
#include "gfx/canvas.hpp"

namespace pd {

struct Context;

struct RecordTile {
  std::string title;  // empty for what has not been met
  std::string text;
  bool earned = false;
  // Empty for what must stay a secret until it is met.
  std::function<void(Canvas&, Vec2 at, double radius, double seconds)> draw;
};

struct RecordPage {
  int across = 0;  // where there is room
  std::vector<RecordTile> tiles;
};

// Ranks, medals, enemies, modules, fusions and satellites. The campaign must outlive them.
std::array<RecordPage, 6> record_pages(const Context& context, const RunPlan& campaign);

}  // namespace pd
