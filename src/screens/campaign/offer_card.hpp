#pragma once

#include <optional>
#include <string>
#include <vector>

#include "campaign/journey.hpp"
#include "gfx/canvas.hpp"
#include "play/demo.hpp"
#include "profile/achievements.hpp"

namespace pd {

// One thing on offer between stages: a sector playing by itself, a module, or the repair.
class OfferCard {
 public:
  OfferCard(const Journey& journey, const Choice& choice, const Achievements& achievements);

  const std::string& name() const { return name_; }
  void advance(double seconds);
  // What its words need in a card this wide. The picture has the rest.
  double words_height(const Ruler& ruler, double width) const;
  // On a plate that is already there.
  void draw(Canvas& canvas, Rect rect, double words_height, double focus, double seconds);

 private:
  void draw_preview(Canvas& canvas, Rect area, double focus);
  void draw_sector_words(Canvas& canvas, Rect area, double seconds) const;
  void draw_fitting(Canvas& canvas, Rect picture, Rect words, double focus, double seconds) const;

  Choice choice_;
  std::string name_;
  std::string description_;
  std::string icon_;
  bool harder_ = false;
  bool untried_ = false;
  std::vector<EnemyKind> enemies_;
  std::optional<Demo> demo_;
};

}  // namespace pd
