#pragma once

#include <memory>
#include <string>

#include "campaign/journey.hpp"
#include "gfx/canvas.hpp"
#include "profile/achievements.hpp"
#include "text/text.hpp"

namespace pd {

// One thing on offer between stages: a live picture, and words under it.
class OfferCard {
 public:
  OfferCard() = default;
  virtual ~OfferCard() = default;
  OfferCard(const OfferCard&) = delete;
  OfferCard& operator=(const OfferCard&) = delete;

  virtual Text name() const = 0;
  virtual void advance(double seconds) = 0;
  // What its words need at this width. The picture has the rest.
  virtual double words_height(const Ruler& ruler, double width) const = 0;
  virtual void draw_picture(Canvas& canvas, Rect window, double focus) = 0;
  virtual void draw_words(Canvas& canvas, Rect area, double seconds) const = 0;
  virtual bool completes_a_fusion() const { return false; }
};

std::unique_ptr<OfferCard> make_sector_card(const Journey& journey, const Choice& choice,
                                            const Achievements& achievements);
std::unique_ptr<OfferCard> make_module_card(const Journey& journey, std::size_t module,
                                            Player chooser, const Achievements& achievements);

// The chooser, unless only the other player's satellite can use this module or fusion.
Player user_of(const Journey& journey, std::size_t module, Player chooser);

// The narrow cards beside the modules, on plates that are already there.
void draw_repair_card(Canvas& canvas, const Reward& reward, Rect rect);
void draw_reroll_card(Canvas& canvas, std::int32_t rerolls, Rect rect, double turn);

}  // namespace pd
