#include "screens/campaign/offer_card.hpp"

#include <algorithm>
#include <cmath>
#include <memory>

#include "art/module_icons.hpp"
#include "screens/campaign/journey_view.hpp"
#include "text/content.hpp"
#include "text/format.hpp"
#include "text/tr.hpp"
#include "ui/widgets.hpp"

namespace pd {
namespace {

constexpr double card_margin = 24;
constexpr double card_foot = 15;
constexpr double card_name_height = 64;
constexpr double card_enemies_height = 58;

void draw_repair_icon(Canvas& canvas, Vec2 centre, double radius) {
  const Color green = canvas.palette().good;
  canvas.disc(centre, 0.9 * radius, faded(green, 0.1));
  canvas.ring(centre, 0.9 * radius, {.width = 5, .color = green, .glow = 10});
  for (const Vec2 half : {Vec2{0.5, 0.15} * radius, Vec2{0.15, 0.5} * radius}) {
    canvas.panel({centre.x - half.x, centre.y - half.y, 2 * half.x, 2 * half.y}, 6, green);
  }
}

// A word on a dark label in a top corner, so that it reads over a preview.
void draw_card_tag(Canvas& canvas, std::string_view word, Rect card, Color color, Align align) {
  const Text capitals = in_capitals(word);
  const TextStyle style{
      .size = 24, .color = color, .bold = true, .align = Align::centre, .spacing = 4};
  const double width = canvas.text_width(capitals, style) + 28;
  Rect inside = card.grown(-28);
  Rect top = cut_top(inside, 44);
  const Rect tag = align == Align::left ? cut_left(top, width) : cut_right(top, width);
  canvas.panel(tag, 4, faded(black, 0.75));
  draw_text(canvas, capitals, tag, style);
}

}  // namespace

OfferCard::OfferCard(const Journey& journey, const Choice& choice, const Achievements& achievements)
    : choice_(choice) {
  const Campaign& campaign = *journey.campaign;
  if (choice.kind == ChoiceKind::repair) {
    name_ = tr("Repair").view();
    description_ =
        tr("{mending} You take no module.", {{"mending", mending_text(choice.reward)}}).view();
  } else if (choice.kind == ChoiceKind::module) {
    const Module& module = campaign.modules[choice.index];
    name_ = tr_name(module).view();
    description_ = tr_description(module).view();
    icon_ = module.icon;
    untried_ = achievements.best(achieved::module, module.id) < 2;
  } else {
    const auto level = std::make_shared<const Level>(level_for(journey, choice.index));
    name_ = tr_name(*campaign.stages[choice.index].level).view();
    description_ = tr_description(*campaign.stages[choice.index].level).view();
    harder_ = choice.index != journey.offer.front().index;
    untried_ = achievements.best(achieved::stage, campaign.stages[choice.index].id) == 0;
    EnemyKinds kinds = kinds_in(*level);
    kinds[static_cast<std::size_t>(EnemyKind::turret)] = !level->turrets.empty();
    for (std::size_t i = 0; i < kinds.size(); ++i) {
      if (kinds[i]) enemies_.push_back(static_cast<EnemyKind>(i));
    }
    demo_.emplace(level, journey.random.state);
  }
}

void OfferCard::advance(double seconds) {
  if (demo_) demo_->advance(seconds);
}

double OfferCard::words_height(const Ruler& ruler, double width) const {
  width -= 2 * card_margin;
  const double around = card_name_height + 2 * card_foot;
  if (!demo_) return around + ruler.height(description_, {.size = 29}, width);
  return around + ruler.height(description_, {.size = 26}, width) + card_enemies_height +
         ruler.height(mending_text(choice_.reward), {.size = 26}, width);
}

void OfferCard::draw(Canvas& canvas, Rect rect, double words_height, double focus, double seconds) {
  Rect picture = rect;
  const Rect words = inset(cut_bottom(picture, words_height), card_margin, card_foot);
  if (demo_) {
    draw_preview(canvas, picture, focus);
    draw_sector_words(canvas, words, seconds);
  } else {
    draw_fitting(canvas, picture, words, focus, seconds);
  }
  if (untried_) {
    draw_card_tag(canvas, tr(in_context("a module or a sector", "New")), rect,
                  canvas.palette().accent, Align::right);
  }
}

void OfferCard::draw_preview(Canvas& canvas, Rect area, double focus) {
  const Palette& palette = canvas.palette();
  Rect window = inset(area, 14, 0);
  cut_top(window, 14);
  if (demo_) demo_->draw_preview(canvas, window, 0.15 * (1 - focus));
  canvas.panel_outline(window, 2, {.width = 1.5, .color = faded(palette.text_dim, 0.3)});
  draw_card_tag(canvas, harder_ ? tr("Harder") : tr("Easier"), area,
                harder_ ? palette.danger : palette.good, Align::left);
}

void OfferCard::draw_sector_words(Canvas& canvas, Rect area, double seconds) const {
  const Palette& palette = canvas.palette();
  Rect top = cut_top(area, card_name_height);
  const Rect points =
      draw_text(canvas, signed_text(choice_.reward.points), top,
                {.size = 38, .color = palette.gold, .bold = true, .align = Align::right});
  cut_right(top, points.width, 24);
  draw_text(canvas, in_capitals(name_), top, {.size = 44, .bold = true, .spacing = 3});
  const Text mends = mending_text(choice_.reward);
  const TextStyle good{.size = 26, .color = palette.good};
  const double mends_height = std::max(canvas.ruler().height(mends, good, area.width),
                                       canvas.ruler().line_height(good.size));
  draw_text(canvas, mends, cut_bottom(area, mends_height), good);
  Rect enemies = cut_bottom(area, card_enemies_height);
  draw_text(canvas, description_, area, {.size = 26, .color = palette.text_dim}, Anchor::top);
  const double pitch = std::min(72.0, enemies.width / static_cast<double>(enemies_.size() + 1));
  for (const EnemyKind kind : enemies_) {
    const double radius = info_of(kind).list == EnemyList::bombs ? 19 : 21;
    draw_figure(canvas, kind, cut_left(enemies, 54, pitch - 54).centre(), radius, seconds);
  }
}

void OfferCard::draw_fitting(Canvas& canvas, Rect picture, Rect words, double focus,
                             double seconds) const {
  const Palette& palette = canvas.palette();
  const bool repair = choice_.kind == ChoiceKind::repair;
  const Color color = repair ? palette.good : module_icon_color(palette, icon_);
  cut_top(picture, 0.12 * picture.height);
  const Vec2 at = picture.centre() + Vec2{0, 5 * focus * std::sin(2.5 * seconds)};
  const double radius = std::min(0.42 * picture.height, 104.0) * (1 + 0.08 * focus);
  canvas.glow(at, 1.8 * radius, additive(faded(color, 0.15 + 0.25 * focus)));
  if (repair) {
    draw_repair_icon(canvas, at, radius);
  } else {
    draw_module_icon(canvas, icon_, at, radius);
  }
  draw_text(canvas, in_capitals(name_), cut_top(words, card_name_height),
            {.size = 42, .color = color, .bold = true, .align = Align::centre, .spacing = 3});
  draw_text(canvas, description_, words,
            {.size = 29, .color = palette.text, .align = Align::centre}, Anchor::top);
}

}  // namespace pd
