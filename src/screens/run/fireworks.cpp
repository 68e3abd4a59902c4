#include "screens/run/fireworks.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "math/random.hpp"
#include "math/trig.hpp"
#include "ui/widgets.hpp"

namespace pd {
namespace {

constexpr double firework_seconds = 2.6;
constexpr int fireworks_at_once = 6;
constexpr int firework_sparks = 44;

// Each burst is a function of its number and age, so there is nothing to store.
void draw_firework(Canvas& canvas, std::uint64_t number, double age) {
  const Palette& palette = canvas.palette();
  const std::array colours{palette.gold, palette.accent, palette.missile, palette.good};
  const Color colour = colours[number % colours.size()];
  Random random = random_stream(number, 0);
  const double side = number % 2 == 0 ? -1 : 1;
  const Vec2 centre{960 + side * random.between(440, 840), random.between(140, 760)};
  const double size = random.between(130, 230);
  const auto spark_at = [&](Vec2 way, double t) {
    return centre + way * (size * eased_in(t, 0, 0.8)) + Vec2{0, 70 * t * t};
  };
  for (int spark = 0; spark < firework_sparks; ++spark) {
    const Vec2 way = unit_at(full_turn * spark / firework_sparks) * random.between(0.45, 1);
    canvas.streak({spark_at(way, std::max(age - 0.16, 0.0)), 2, additive(faded(colour, 0))},
                  {spark_at(way, age), 7,
                   additive(faded(mixed(white, colour, std::min(age * 4, 1.0)), 1 - age))});
  }
}

}  // namespace

void draw_fireworks(Canvas& canvas, double seconds) {
  for (int slot = 0; slot < fireworks_at_once; ++slot) {
    const double bursts =
        seconds / firework_seconds - static_cast<double>(slot) / fireworks_at_once;
    if (bursts < 0) continue;
    draw_firework(canvas, static_cast<std::uint64_t>(bursts) * fireworks_at_once + slot,
                  bursts - std::floor(bursts));
  }
}

}  // namespace pd
