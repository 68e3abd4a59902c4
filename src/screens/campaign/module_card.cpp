#include <algorithm>
#include <array>
#include <cmath>
#include <memory>

#include "art/module_icons.hpp"
#include "levels/module_words.hpp"
#include "math/trig.hpp"
#include "play/module_demo.hpp"
#include "screens/campaign/held_modules.hpp"
#include "screens/campaign/journey_view.hpp"
#include "screens/campaign/offer_card.hpp"
#include "text/content.hpp"
#include "text/format.hpp"
#include "text/tr.hpp"
#include "ui/widgets.hpp"

namespace pd {
namespace {

constexpr double module_title_height = 66;
constexpr double partner_icon_room = 54;
constexpr double module_block_gap = 8;

// How near a pick brings its fusion.
enum class Prospect : std::uint8_t { none, partner_missing, partner_held, completes };

// A module at the level that taking it would give.
class ModuleCard final : public OfferCard {
 public:
  ModuleCard(const Journey& journey, std::size_t index, Player user,
             const Achievements& achievements);

  Text name() const override { return tr_name(module_); }
  void advance(double seconds) override { demo_.advance(seconds); }
  double words_height(const Ruler& ruler, double width) const override;
  void draw_picture(Canvas& canvas, Rect window, double focus) override;
  void draw_words(Canvas& canvas, Rect area, double seconds) const override;
  bool completes_a_fusion() const override { return prospect_ == Prospect::completes; }

 private:
  static constexpr double description_size = 27;
  static constexpr double small_size = 23;

  Text fusing_text() const;
  // Of the description, the numbers and the fusing.
  std::array<double, 3> heights(const Ruler& ruler, double width) const;

  const Module& module_;
  std::int32_t level_;
  bool untried_;
  bool needs_a_slot_;
  Text numbers_;
  const Module* partner_ = nullptr;
  Prospect prospect_ = Prospect::none;
  ModuleDemo demo_;
};

ModuleCard::ModuleCard(const Journey& journey, std::size_t index, Player user,
                       const Achievements& achievements)
    : module_(journey.campaign->modules[index]),
      level_(std::min(level_held(journey.modules, index) + 1, module_.top_level())),
      untried_(level_ == 1 && achievements.best(achieved::module, module_.id) < 2),
      needs_a_slot_(needs_a_slot(journey, index)),
      demo_(*journey.campaign, Fitting{index, level_}, journey.satellites[user]) {
  const Campaign& campaign = *journey.campaign;
  Journey taken = journey;
  take_module(campaign, taken.modules, index);
  numbers_ = numbers_text(module_, level_, level_for(taken, journey.route.back(), user));

  const std::optional<Pairing> pairing = pairing_of(campaign, index);
  if (!pairing || !can_use(journey, pairing->fusion)) return;
  partner_ = &campaign.modules[pairing->partner];
  prospect_ = level_held(journey.modules, pairing->partner) > 0 ? Prospect::partner_held
                                                                : Prospect::partner_missing;
  if (std::ranges::count(ready_fusions(campaign, taken.modules), pairing->fusion) > 0)
    prospect_ = Prospect::completes;
}

Text ModuleCard::fusing_text() const {
  if (partner_ == nullptr) return {};
  const Text partner = tr_name(*partner_);
  if (prospect_ == Prospect::completes)
    return tr("Completes a fusion with your {module}!", {{"module", partner}});
  if (prospect_ == Prospect::partner_missing)
    return tr("Fuses with {module}", {{"module", partner}});
  return tr("Fuses with your {module} once both are level {level}",
            {{"module", partner}, {"level", fusing_level}});
}

std::array<double, 3> ModuleCard::heights(const Ruler& ruler, double width) const {
  const auto height = [&](const Text& text, const TextStyle& style, double room) {
    return text.empty() ? 0 : ruler.height(text, style, room) + module_block_gap;
  };
  const double fusing = height(fusing_text(), {.size = small_size, .bold = completes_a_fusion()},
                               width - partner_icon_room);
  return {height(description_text(module_, level_), {.size = description_size}, width),
          height(numbers_, {.size = small_size}, width),
          partner_ != nullptr ? std::max(fusing, partner_icon_room) : 0};
}

double ModuleCard::words_height(const Ruler& ruler, double width) const {
  const auto [description, numbers, fusing] = heights(ruler, width);
  return module_title_height + description + numbers + fusing;
}

void ModuleCard::draw_picture(Canvas& canvas, Rect window, double focus) {
  const Palette& palette = canvas.palette();
  demo_.draw(canvas, window, 0.15 * (1 - focus));
  if (module_.top_level() > 1)
    draw_tag(canvas, tr("Level {level}", {{"level", level_}}), window,
             level_ > 1 ? white : palette.text_dim, Align::left);
  if (untried_)
    draw_tag(canvas, tr(in_context("a module or a sector", "New")), window, palette.accent,
             Align::right);
  if (completes_a_fusion()) draw_tag(canvas, tr("Fusion"), window, palette.gold, Align::right);
  if (needs_a_slot_)
    draw_tag(canvas, tr("Replaces one"), window, palette.text, Align::left, Anchor::bottom);
}

void ModuleCard::draw_words(Canvas& canvas, Rect area, double seconds) const {
  const Palette& palette = canvas.palette();
  const Color color = module_color(palette, module_);
  Rect title = cut_top(area, module_title_height);
  draw_module_icon(canvas, module_.icon, cut_left(title, 58, 12).centre(), 29);
  const Rect pips = cut_right(title, level_pips_width(module_, 22), 8);
  draw_level_pips(canvas, module_, level_, middle_of(pips, pips.width, 22), Align::right,
                  0.55 + 0.45 * std::sin(4 * seconds));
  draw_text(canvas, in_capitals(name()), title,
            {.size = 36, .color = color, .bold = true, .spacing = 2});

  // With too little room each gives up the same share, and its lines close up.
  const auto [description, numbers, fusing] = heights(canvas.ruler(), area.width);
  const double share = std::min(area.height / std::max(description + numbers + fusing, 1.0), 1.0);
  Rect foot = cut_bottom(area, share * fusing);
  draw_text(canvas, description_text(module_, level_), cut_top(area, share * description),
            {.size = description_size, .color = palette.text});
  draw_text(canvas, numbers_, cut_top(area, share * numbers), {.size = small_size, .color = color});
  if (partner_ == nullptr) return;

  const bool held = prospect_ != Prospect::partner_missing;
  canvas.rectangle({foot.x, foot.y, foot.width, 1.5}, faded(palette.text_dim, 0.25));
  const Rect icon = cut_left(foot, partner_icon_room);
  draw_text(canvas, fusing_text(), foot,
            {.size = small_size,
             .color = held ? palette.gold : palette.text_dim,
             .bold = completes_a_fusion()});
  const auto faint = canvas.with_opacity(held ? 1 : 0.5);
  draw_module_icon(canvas, partner_->icon, icon.centre() - Vec2{6, 0}, 21);
}

// Its icon has whatever the words leave, if that is enough.
void draw_side_card(Canvas& canvas, Rect rect, const Text& name, const Text& words, Color color,
                    auto draw_icon) {
  Rect rest = inset(rect, 12, 8);
  const TextStyle style{.size = 24, .color = canvas.palette().text, .align = Align::centre};
  const double name_height = canvas.ruler().line_height(32);
  const double height =
      std::min(canvas.ruler().height(words, style, rest.width), rest.height - name_height);
  const double icon = std::clamp(rest.height - name_height - height, 0.0, 150.0);
  const bool pictured = icon >= 50;
  rest = middle_of(rest, rest.width, (pictured ? icon : 0) + name_height + height);
  if (pictured) draw_icon(cut_top(rest, icon).centre(), 0.36 * icon);
  draw_text(canvas, in_capitals(name), cut_top(rest, name_height),
            {.size = 32, .color = color, .bold = true, .align = Align::centre, .spacing = 2});
  draw_text(canvas, words, rest, style);
}

}  // namespace

Player user_of(const Journey& journey, std::size_t module, Player chooser) {
  const bool usable = can_use(*journey.campaign, journey.satellites[chooser], module);
  return static_cast<Player>(usable || journey.players == 1 ? chooser : 1 - chooser);
}

std::unique_ptr<OfferCard> make_module_card(const Journey& journey, std::size_t module,
                                            Player chooser, const Achievements& achievements) {
  return std::make_unique<ModuleCard>(journey, module, user_of(journey, module, chooser),
                                      achievements);
}

void draw_repair_card(Canvas& canvas, const Reward& reward, Rect rect) {
  const Color green = canvas.palette().good;
  draw_side_card(
      canvas, rect, tr("Repair"),
      tr("{mending} You take no module.", {{"mending", mending_text(reward)}}), green,
      [&](Vec2 at, double radius) {
        canvas.disc(at, radius, faded(green, 0.1));
        canvas.ring(at, radius, {.width = radius / 14, .color = green, .glow = 8});
        for (const Vec2 half : {Vec2{0.55, 0.16} * radius, Vec2{0.16, 0.55} * radius}) {
          canvas.panel({at.x - half.x, at.y - half.y, 2 * half.x, 2 * half.y}, radius / 14, green);
        }
      });
}

void draw_reroll_card(Canvas& canvas, std::int32_t rerolls, Rect rect, double turn) {
  const Color color = canvas.palette().accent;
  draw_side_card(canvas, rect, tr("Reroll"), tr(plural("{n} left", "{n} left", rerolls)), color,
                 [&](Vec2 at, double radius) {
                   const Stroke stroke{.width = radius / 7, .color = color};
                   for (const double start : {turn, turn + pi}) {
                     const Vec2 end = unit_at(start + 2.3);
                     canvas.arc(at, 0.85 * radius, start, 2.3, stroke);
                     draw_chevron(canvas, at + end * (0.85 * radius), left_of(end), 0.3 * radius,
                                  stroke);
                   }
                 });
}

}  // namespace pd
