#include <algorithm>
#include <memory>
#include <vector>

#include "play/demo.hpp"
#include "screens/campaign/journey_view.hpp"
#include "screens/campaign/offer_card.hpp"
#include "text/content.hpp"
#include "text/format.hpp"
#include "text/tr.hpp"
#include "ui/widgets.hpp"

namespace pd {
namespace {

constexpr double sector_name_height = 64;
constexpr double sector_enemies_height = 58;
constexpr double sector_text_size = 26;

Text prize_text(const Reward& reward) {
  const Text picks =
      reward.picks > 0 ? tr(plural("{n} extra module pick", "{n} extra module picks", reward.picks))
                       : Text();
  const Text rerolls =
      reward.rerolls > 0 ? tr(plural("{n} reroll", "{n} rerolls", reward.rerolls)) : Text();
  const Text prizes = list_text({picks, rerolls}, Joint::all);
  return prizes.empty() ? Text() : tr("Earns {prizes}.", {{"prizes", prizes}});
}

// A sector playing by itself, with the run's build.
class SectorCard final : public OfferCard {
 public:
  SectorCard(const Journey& journey, const Choice& choice, const Achievements& achievements)
      : level_(*journey.campaign->stages[choice.index].level),
        reward_(choice.reward),
        harder_(choice.index != journey.offer.front().index),
        untried_(achievements.best(achieved::stage, journey.campaign->stages[choice.index].id) ==
                 0),
        demo_(std::make_shared<const Level>(level_for(journey, choice.index)),
              journey.random.state) {
    const Level& fitted = *demo_.world().level;
    EnemyKinds kinds = kinds_in(fitted);
    kinds[static_cast<std::size_t>(EnemyKind::turret)] = !fitted.turrets.empty();
    for (std::size_t i = 0; i < kinds.size(); ++i) {
      if (kinds[i]) enemies_.push_back(static_cast<EnemyKind>(i));
    }
  }

  Text name() const override { return tr_name(level_); }
  void advance(double seconds) override { demo_.advance(seconds); }
  double words_height(const Ruler& ruler, double width) const override;
  void draw_picture(Canvas& canvas, Rect window, double focus) override;
  void draw_words(Canvas& canvas, Rect area, double seconds) const override;

 private:
  static double height_of(const Ruler& ruler, const Text& text, double width) {
    return text.empty() ? 0 : ruler.height(text, {.size = sector_text_size, .bold = true}, width);
  }

  const Level& level_;
  Reward reward_;
  bool harder_;
  bool untried_;
  std::vector<EnemyKind> enemies_;
  Demo demo_;
};

double SectorCard::words_height(const Ruler& ruler, double width) const {
  return sector_name_height + height_of(ruler, tr_description(level_), width) +
         sector_enemies_height + height_of(ruler, prize_text(reward_), width) +
         height_of(ruler, mending_text(reward_), width);
}

void SectorCard::draw_picture(Canvas& canvas, Rect window, double focus) {
  const Palette& palette = canvas.palette();
  demo_.draw_preview(canvas, window, 0.15 * (1 - focus));
  draw_tag(canvas, harder_ ? tr("Harder") : tr("Easier"), window,
           harder_ ? palette.danger : palette.good, Align::left);
  if (untried_)
    draw_tag(canvas, tr(in_context("a module or a sector", "New")), window, palette.accent,
             Align::right);
}

void SectorCard::draw_words(Canvas& canvas, Rect area, double seconds) const {
  const Palette& palette = canvas.palette();
  Rect top = cut_top(area, sector_name_height);
  const Rect points =
      draw_text(canvas, signed_text(reward_.points), top,
                {.size = 38, .color = palette.gold, .bold = true, .align = Align::right});
  cut_right(top, points.width, 24);
  draw_text(canvas, in_capitals(name()), top, {.size = 44, .bold = true, .spacing = 3});

  const auto at_foot = [&](const Text& text, Color color, bool bold) {
    draw_text(canvas, text, cut_bottom(area, height_of(canvas.ruler(), text, area.width)),
              {.size = sector_text_size, .color = color, .bold = bold});
  };
  at_foot(mending_text(reward_), palette.good, false);
  at_foot(prize_text(reward_), palette.gold, true);

  Rect enemies = cut_bottom(area, sector_enemies_height);
  draw_text(canvas, tr_description(level_), area,
            {.size = sector_text_size, .color = palette.text_dim}, Anchor::top);
  const double pitch = std::min(72.0, enemies.width / static_cast<double>(enemies_.size() + 1));
  for (const EnemyKind kind : enemies_) {
    const double radius = info_of(kind).list == EnemyList::bombs ? 19 : 21;
    draw_figure(canvas, kind, cut_left(enemies, 54, pitch - 54).centre(), radius, seconds);
  }
}

}  // namespace

std::unique_ptr<OfferCard> make_sector_card(const Journey& journey, const Choice& choice,
                                            const Achievements& achievements) {
  return std::make_unique<SectorCard>(journey, choice, achievements);
}

}  // namespace pd
