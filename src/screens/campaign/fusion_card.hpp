#pragma once

#include <array>
#include <cstddef>

#include "campaign/journey.hpp"
#include "play/module_demo.hpp"
#include "text/text.hpp"

namespace pd {

// A fusion on offer. Its two parts wheel together and become it, and then it shows what it does.
class FusionCard {
 public:
  static constexpr double joining_seconds = 1;

  FusionCard(const Journey& journey, std::size_t fusion, Player chooser);

  void advance(double seconds);
  double seconds() const { return seconds_; }

  void draw_words(Canvas& canvas, Rect area) const;
  void draw_picture(Canvas& canvas, Rect window);

 private:
  void draw_joining(Canvas& canvas, Vec2 centre, double radius) const;
  void draw_emblem(Canvas& canvas, Vec2 centre, double radius) const;

  const Module& fusion_;
  std::array<const Module*, 2> parts_{};
  Text numbers_;
  ModuleDemo demo_;
  double seconds_ = 0;
};

}  // namespace pd
