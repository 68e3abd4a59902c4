#include "screens/campaign/offer_card.hpp"

#include <algorithm>
#include <cmath>
#include <memory>

#include "art/module_icons.hpp"
#include "screens/campaign/journey_view.hpp"
#include "screens/wording.hpp"
#include "ui/widgets.hpp"

namespace pd {
namespace {

void draw_repair_icon(Canvas& canvas, Vec2 centre, double radius) {
  const Color green = canvas.palette().good;
  canvas.disc(centre, 0.9 * radius, faded(green, 0.1));
  canvas.ring(centre, 0.9 * radius, {.width = 5, .color = green, .glow = 10});
  for (const Vec2 half : {Vec2{0.5, 0.15} * radius, Vec2{0.15, 0.5} * radius}) {
    canvas.panel({centre.x - half.x, centre.y - half.y, 2 * half.x, 2 * half.y}, 6, green);
  }
}

// A word on a dark label, so that it reads over a preview.
void draw_card_tag(Canvas& canvas, std::string_view word, Vec2 at, Color color, Align align) {
  const TextStyle style{.size = 24, .color = color, .bold = true, .spacing = 4};
  const double width = canvas.text_width(word, style) + 28;
  const double left = align == Align::left ? at.x : at.x - width;
  canvas.panel({left, at.y - 22, width, 44}, 4, faded(black, 0.75));
  canvas.text(word, {left + 16, at.y}, style);
}

}  // namespace

OfferCard::OfferCard(const Journey& journey, const Choice& choice, const Achievements& achievements)
    : choice_(choice) {
  const Campaign& campaign = *journey.campaign;
  if (choice.kind == ChoiceKind::repair) {
    name_ = "Repair";
    description_ = "Mends up to " + mending_text(choice.reward) + ", in place of a module.";
  } else if (choice.kind == ChoiceKind::module) {
    const Module& module = campaign.modules[choice.index];
    name_ = module.name;
    description_ = module.description;
    icon_ = module.icon;
    untried_ = achievements.best(achieved::module, module.id) < 2;
  } else {
    const auto level = std::make_shared<const Level>(level_for(journey, choice.index));
    name_ = level->name;
    description_ = level->description;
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

void OfferCard::draw(Canvas& canvas, Rect rect, double focus, double seconds) {
  draw_plate(canvas, rect, focus);
  if (demo_) {
    draw_sector(canvas, rect, focus, seconds);
  } else {
    draw_fitting(canvas, rect, focus, seconds);
  }
  if (!untried_) return;
  draw_card_tag(canvas, "NEW", {rect.right() - 28, rect.y + 50}, canvas.palette().accent,
                Align::right);
}

void OfferCard::draw_sector(Canvas& canvas, Rect rect, double focus, double seconds) {
  const Palette& palette = canvas.palette();
  const Rect window{rect.x + 14, rect.y + 14, rect.width - 28, rect.height - 284};
  if (demo_) demo_->draw_preview(canvas, window, 0.15 * (1 - focus));
  canvas.panel_outline(window, 2, {.width = 1.5, .color = faded(palette.text_dim, 0.3)});
  draw_card_tag(canvas, harder_ ? "HARDER" : "EASIER", {rect.x + 28, rect.y + 50},
                harder_ ? palette.danger : palette.good, Align::left);

  const Vec2 left{rect.x + 30, window.bottom()};
  const double width = rect.width - 60;
  const double points =
      canvas.text("+" + points_text(choice_.reward.points), {left.x + width, left.y + 44},
                  {.size = 38, .color = palette.gold, .bold = true, .align = Align::right});
  draw_fitted(canvas, in_capitals(name_), left + Vec2{0, 44},
              {.size = 44, .bold = true, .spacing = 3, .max_width = width - points - 24});
  canvas.paragraph(description_, left + Vec2{0, 96},
                   {.size = 26, .color = palette.text_dim, .max_width = width}, 36, 2);
  draw_enemies(canvas, left + Vec2{0, 188}, seconds);
  const std::string mends = mending_text(choice_.reward);
  canvas.text(mends.empty() ? "" : "Mends " + mends, left + Vec2{0, 240},
              {.size = 26, .color = palette.good, .max_width = width});
}

void OfferCard::draw_enemies(Canvas& canvas, Vec2 left, double seconds) const {
  for (const EnemyKind kind : enemies_) {
    const double radius = info_of(kind).list == EnemyList::bombs ? 19 : 21;
    draw_figure(canvas, kind, left + Vec2{radius + 6, 0}, radius, seconds);
    left.x += 2 * radius + 32;
  }
}

void OfferCard::draw_fitting(Canvas& canvas, Rect rect, double focus, double seconds) const {
  const Palette& palette = canvas.palette();
  const bool repair = choice_.kind == ChoiceKind::repair;
  const Color color = repair ? palette.good : module_icon_color(palette, icon_);
  const Vec2 at{rect.centre().x, rect.y + 190 + 5 * focus * std::sin(2.5 * seconds)};
  canvas.glow(at, 190, additive(faded(color, 0.15 + 0.25 * focus)));
  if (repair) {
    draw_repair_icon(canvas, at, 104 + 8 * focus);
  } else {
    draw_module_icon(canvas, icon_, at, 104 + 8 * focus);
  }
  const double width = rect.width - 56;
  draw_fitted(canvas, in_capitals(name_), {at.x, rect.y + 366},
              {.size = 42,
               .color = color,
               .bold = true,
               .align = Align::centre,
               .spacing = 3,
               .max_width = width});
  canvas.paragraph(description_, {at.x, rect.y + 428},
                   {.size = 29, .color = palette.text, .align = Align::centre, .max_width = width},
                   40, 5);
}

}  // namespace pd
