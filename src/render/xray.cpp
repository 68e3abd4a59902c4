#include "render/xray.hpp"

#include "render/canvas.hpp"
#include "sim/world.hpp"

namespace pd {

void draw_xray(Canvas& canvas, const World& world, double /*alpha*/) {
  canvas.dashed_ring({0, 0}, world.level->planet.keep_out, {.color = canvas.palette().missile}, 60);
}

std::string_view xray_caption(const World& /*world*/) {
  return "The turret aims where its shot and your orbit will meet.";
}

}  // namespace pd
