#include "scene/labels/placer.hpp"

#include <algorithm>
#include <cmath>

#include "math/trig.hpp"
#include "sim/field.hpp"

namespace pd {
namespace {

// A place is one of these turns from the wished direction, at one of these steps beyond the gap.
constexpr std::array<double, 8> label_turns{0, 1, -1, 2, -2, 3, -3, 4};
constexpr std::array<double, 4> label_steps{0, 44, 100, 170};
constexpr int label_places = label_turns.size() * label_steps.size();

// A new place needs more room than an old one, or a label would hop between the two.
constexpr double keeping_margin = 2;
constexpr double taking_margin = 7;

// A box that lies beyond the place's point, moved into the field if need be.
Rect box_at(const Wish& wish, Vec2 size, int place) {
  const Vec2 away = rotated(wish.away, unit_at(label_turns[place % label_turns.size()] * pi / 4));
  const Vec2 half = size / 2.0;
  const Vec2 centre = wish.anchor + away * (wish.gap + label_steps[place / label_turns.size()]) +
                      half * away / std::max(std::abs(away.x), std::abs(away.y));
  const double across = std::max(field_half_width - half.x - 8, 0.0);
  const double up = std::max(field_half_height - half.y - 8, 0.0);
  return {std::clamp(centre.x, -across, across) - half.x, std::clamp(centre.y, -up, up) - half.y,
          size.x, size.y};
}

}  // namespace

bool LabelPlacer::Zone::touches(Rect box, double margin) const {
  const double x = std::max({core.x - box.right(), box.x - core.right(), 0.0});
  const double y = std::max({core.y - box.bottom(), box.y - core.bottom(), 0.0});
  return x * x + y * y < (radius + margin) * (radius + margin);
}

void LabelPlacer::begin_frame() {
  last_choices_ = choices_;
  forbidden_.count = discouraged_.count = placed_.count = choices_.count = 0;
}

void LabelPlacer::forbid(Rect core, double radius) {
  forbidden_.add({core, radius});
}

void LabelPlacer::discourage(Vec2 centre, double radius) {
  discouraged_.add({{centre.x, centre.y}, radius});
}

bool LabelPlacer::is_free(Rect box, double margin) const {
  const auto touches = [&](const Zone& zone) { return zone.touches(box, margin); };
  return std::none_of(placed_.begin(), placed_.end(), touches) &&
         std::none_of(forbidden_.begin(), forbidden_.end(), touches);
}

std::optional<int> LabelPlacer::best_place(const Wish& wish, Vec2 size) const {
  std::optional<int> best;
  double least = HUGE_VAL;
  for (int place = 0; place < (wish.strict ? 1 : label_places); ++place) {
    double cost = label_steps[place / label_turns.size()] / 25 +
                  0.6 * std::abs(label_turns[place % label_turns.size()]);
    if (cost >= least) continue;
    const Rect box = box_at(wish, size, place);
    if (!is_free(box, taking_margin)) continue;
    const auto touches = [&](const Zone& zone) { return zone.touches(box, taking_margin); };
    cost +=
        4.0 * static_cast<double>(std::count_if(discouraged_.begin(), discouraged_.end(), touches));
    if (cost >= least) continue;
    least = cost;
    best = place;
  }
  return best;
}

std::optional<Rect> LabelPlacer::place(std::uint64_t key, const Wish& wish, Vec2 size) {
  if (placed_.count == max_labels) return std::nullopt;
  // Labels with one key are told apart by their order.
  const auto has_key = [&key](const Choice& choice) { return choice.key == key; };
  while (std::any_of(choices_.begin(), choices_.end(), has_key)) ++key;
  const Choice* last = std::find_if(last_choices_.begin(), last_choices_.end(), has_key);
  const bool stays =
      last != last_choices_.end() && is_free(box_at(wish, size, last->place), keeping_margin);
  const std::optional<int> place = stays ? last->place : best_place(wish, size);
  if (!place) return std::nullopt;
  const Rect box = box_at(wish, size, *place);
  choices_.add({key, *place});
  placed_.add({box});
  return box;
}

}  // namespace pd
