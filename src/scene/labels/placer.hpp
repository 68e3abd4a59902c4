#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "gfx/viewport.hpp"
#include "math/vec.hpp"

namespace pd {

// Where a label would like to be: `gap` from `anchor`, in the direction `away`.
struct Wish {
  Vec2 anchor{0, 0};
  Vec2 away{0, 1};
  double gap = 0;
  bool strict = false;  // there or nowhere
};

// Finds room for labels within the field, one after another. A label keeps its side of its anchor
// from frame to frame for as long as it can.
class LabelPlacer {
 public:
  void begin_frame();

  // No label may touch what lies within `radius` of `core`.
  void forbid(Rect core, double radius = 0);
  // A label lies on this only for want of a better place, and does not move for it.
  void discourage(Vec2 centre, double radius);

  // `key` names the label between frames. Gives nothing if there is no room near the anchor.
  std::optional<Rect> place(std::uint64_t key, const Wish& wish, Vec2 size);

 private:
  struct Zone {
    Rect core;
    double radius = 0;

    bool touches(Rect box, double margin) const;
  };

  struct Choice {
    std::uint64_t key = 0;
    int place = 0;
  };

  template <class Item, std::size_t capacity>
  struct Few {
    std::array<Item, capacity> items{};
    std::size_t count = 0;

    void add(const Item& item) {
      if (count < capacity) items[count++] = item;
    }
    const Item* begin() const { return items.data(); }
    const Item* end() const { return items.data() + count; }
  };

  static constexpr std::size_t max_labels = 40;

  bool is_free(Rect box, double margin) const;
  std::optional<int> best_place(const Wish& wish, Vec2 size) const;

  Few<Zone, 320> forbidden_;
  Few<Zone, 128> discouraged_;
  Few<Zone, max_labels> placed_;
  Few<Choice, max_labels> choices_;
  Few<Choice, max_labels> last_choices_;
};

}  // namespace pd
