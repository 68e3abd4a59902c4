#pragma once

// All the words on the field. The parts of a scene add theirs as they draw, and `Labels::draw` then
// gives each a place that is clear of the others, the HUD, the marks and whatever is large.

#include <array>
#include <span>
#include <string_view>

#include "scene/effects/effects.hpp"
#include "scene/labels/placer.hpp"
#include "text/text.hpp"

namespace pd {

// A note tells the player what to do, and is placed first. A callout explains, on a leader line.
enum class LabelKind : std::uint8_t { note, callout };

class Labels {
 public:
  void begin_frame();
  LabelPlacer& placer() { return placer_; }
  void add(LabelKind kind, std::string_view words, const Wish& wish, Color color, double size);
  // In field space, under the small threats.
  void draw(const Frame& frame, bool with_pop_ups);

 private:
  struct Label {
    LabelKind kind{};
    Text text;
    Wish wish;
    Color color;
    double size = 0;
  };

  void draw_each(Canvas& canvas, LabelKind kind);

  LabelPlacer placer_;
  std::array<Label, 24> labels_;
  std::size_t count_ = 0;
};

// A few words in capitals, on a dark strip so that no star or line runs through them.
void add_note(const Frame& frame, std::string_view words, const Wish& wish, Color color,
              double size = 20);

// For a mark that the World does not hold.
void keep_labels_off(const Frame& frame, Vec2 at, double radius);

}  // namespace pd
