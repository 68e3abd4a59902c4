#include "screens/campaign/satellites.hpp"

#include <algorithm>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "art/module_icons.hpp"
#include "levels/module_words.hpp"
#include "math/trig.hpp"
#include "play/module_demo.hpp"
#include "profile/open_satellites.hpp"
#include "screens/context.hpp"
#include "text/content.hpp"
#include "text/format.hpp"
#include "text/tr.hpp"
#include "ui/menu.hpp"

namespace pd {
namespace {

Phrase feat_phrase(Feat feat, std::int32_t count) {
  if (feat == Feat::burst)
    return plural("Take {n} enemy with one of their own shells or missiles.",
                  "Take {n} enemies with one of their own shells or missiles.", count);
  if (feat == Feat::grazes)
    return plural("Graze {n} shot in one run: let it only just miss you.",
                  "Graze {n} shots in one run: let them only just miss you.", count);
  if (feat == Feat::bosses)
    return plural("Beat {n} boss in one run.", "Beat {n} bosses in one run.", count);
  return plural("Hold {n} fusion.", "Hold {n} fusions at once.", count);
}

void draw_padlock(Canvas& canvas, Vec2 at, double size, Color color) {
  canvas.arc(at - Vec2{0, 0.25 * size}, 0.45 * size, pi, pi, {.width = 0.2 * size, .color = color});
  canvas.panel({at.x - 0.72 * size, at.y - 0.25 * size, 1.44 * size, 1.15 * size}, 0.15 * size,
               color);
}

class SatellitesScreen final : public Screen {
 public:
  SatellitesScreen(Context& shared, std::shared_ptr<const Campaign> campaign, const Module& chosen,
                   const Text& subtitle, std::function<void(const Module&)> choose)
      : Screen(shared),
        campaign_(std::move(campaign)),
        chosen_(&chosen),
        subtitle_(subtitle),
        choose_(std::move(choose)) {
    show(chosen);
  }

  std::string_view name() const override { return "satellites"; }
  void update() override;
  void draw(Canvas& canvas) override { menu_.draw(canvas); }

 private:
  void show(const Module& satellite);
  void offer_tile(const Module& satellite);
  void draw_tile(Canvas& canvas, const Module& satellite, const Widget& widget) const;
  void draw_detail(Canvas& canvas, Rect plate);

  std::shared_ptr<const Campaign> campaign_;
  const Module* chosen_;
  const Module* shown_ = nullptr;
  Text subtitle_;
  Text numbers_;
  std::function<void(const Module&)> choose_;
  std::optional<ModuleDemo> demo_;
  Menu menu_{input, feedback};
};

void SatellitesScreen::show(const Module& satellite) {
  if (std::exchange(shown_, &satellite) == &satellite) return;
  demo_.emplace(*campaign_, std::nullopt, &satellite);
  Level fitted;
  apply_build(fitted, *campaign_, {}, &satellite);
  numbers_ = numbers_text(satellite, 1, fitted);
}

void SatellitesScreen::update() {
  menu_.begin();
  Rect body = menu_.page(tr("Satellite"), subtitle_);
  menu_.shelf(cut_top(body, input.space(210, 230), input.space(24, 12)),
              {.gap = input.space(20, 10)});
  for (const Module& satellite : campaign_->satellites) {
    if (satellite.one_button || !input.one_button) offer_tile(satellite);
  }
  menu_.picture(body, std::bind_front(&SatellitesScreen::draw_detail, this));
  if (menu_.back(tr("Done"))) screens.close();
  menu_.end();
  if (demo_) demo_->advance(input.seconds);
}

// A finger cannot point without pressing, so the first press only chooses, and a second leaves.
void SatellitesScreen::offer_tile(const Module& satellite) {
  const bool open = is_open(profile.achievements(), satellite);
  const bool pressed =
      menu_.area(tr_name(satellite), [this, &satellite](Canvas& canvas, const Widget& widget) {
        draw_tile(canvas, satellite, widget);
      });
  if (&satellite == chosen_) menu_.focus_by_default();
  if (menu_.has_focus() && input.screen_seconds > 0) show(satellite);
  menu_.hint(open ? tr("Each is flown in its own way.")
                  : tr("A feat counts in a ranked campaign or a daily run."));
  if (!pressed || !open) return;
  if (std::exchange(chosen_, &satellite) == &satellite) return screens.close();
  choose_(satellite);
}

void SatellitesScreen::draw_tile(Canvas& canvas, const Module& satellite,
                                 const Widget& widget) const {
  const Palette& palette = canvas.palette();
  const bool open = is_open(profile.achievements(), satellite);
  const bool chosen = &satellite == chosen_;
  draw_plate(canvas, widget.rect, widget.focus);
  if (chosen)
    draw_plate_edge(canvas, widget.rect.grown(-5), {.width = 3, .color = palette.gold, .glow = 6});
  Rect rest = inset(widget.rect, 10, 12);
  TextStyle caption = caption_style(canvas, Align::centre);
  caption.color = chosen ? palette.gold : palette.text_dim;
  draw_text(canvas, in_capitals(chosen ? tr("Chosen") : (open ? Text() : tr("Locked"))),
            cut_bottom(rest, 1.2 * canvas.ruler().readable(22)), caption);
  draw_text(canvas, tr_name(satellite), cut_bottom(rest, 44),
            {.size = 32,
             .color = open ? palette.text : palette.text_dim,
             .bold = true,
             .align = Align::centre});
  {
    const auto locked = canvas.with_opacity(open ? 1 : 0.3);
    draw_module_icon(canvas, satellite.icon, rest.centre(), 0.47 * rest.height);
  }
  if (!open)
    draw_padlock(canvas, rest.centre() + Vec2{0.42, 0.25} * rest.height, 22, palette.text_dim);
}

void SatellitesScreen::draw_detail(Canvas& canvas, Rect plate) {
  const Palette& palette = canvas.palette();
  const Achievements& achievements = profile.achievements();
  draw_plate(canvas, plate);
  Rect rest = plate.grown(-16);
  const Rect window = cut_left(rest, input.space(740, 680), 36);
  if (demo_) demo_->draw(canvas, window);
  canvas.panel_outline(window, 2, {.width = 1.5, .color = faded(palette.text_dim, 0.3)});

  cut_right(rest, 20);
  draw_text(canvas, in_capitals(tr_name(*shown_)), cut_top(rest, 84),
            {.size = 54, .color = palette.accent, .bold = true, .spacing = 4});
  flow_text(canvas, tr_description(*shown_), rest, {.size = 31, .color = palette.text}, 10);
  flow_text(canvas, numbers_, rest, {.size = 26, .color = palette.text_dim}, 10);
  if (is_open(achievements, *shown_)) return;
  const Rect bar = inset(cut_bottom(rest, 34), 0, 11);
  draw_text(canvas, feat_text(achievements, *shown_), rest,
            {.size = 29, .color = palette.gold, .bold = true}, Anchor::bottom);
  const auto best = static_cast<double>(best_toward(achievements, *shown_));
  draw_filled_bar(canvas, bar, best / shown_->feat_count, palette.gold);
}

}  // namespace

const Module* satellite_of(const Context& context, const Campaign& campaign, Player player) {
  if (const auto& named = context.starter.satellites)
    return find_satellite(campaign, (*named)[player]);
  return remembered_satellite(campaign, context.profile.settings, context.profile.achievements(),
                              player);
}

Text feat_text(const Achievements& achievements, const Module& satellite) {
  return tr("To open it: {feat} Best so far: {best}.",
            {{"feat", tr(feat_phrase(satellite.feat, satellite.feat_count))},
             {"best", best_toward(achievements, satellite)}});
}

bool offer_satellite(Menu& menu, std::string_view caption, const Module& satellite) {
  return menu.card(caption, [&satellite](Canvas& canvas, const Widget& widget) {
    Rect rest = inset(widget.rect, 16, 6);
    draw_module_icon(canvas, satellite.icon, cut_left(rest, 76, 14).centre(),
                     std::min(0.48 * rest.height, 38.0));
    draw_chevron(canvas, cut_right(rest, 24).centre(), {1, 0}, 10,
                 {.width = 3, .color = widget_ink(canvas, widget)});
    draw_text(canvas, in_capitals(widget.label), cut_top(rest, 0.44 * rest.height),
              caption_style(canvas));
    draw_text(canvas, tr_name(satellite), rest,
              {.size = 32, .color = widget_ink(canvas, widget), .bold = true});
  });
}

std::unique_ptr<Screen> make_satellites_screen(Context& context,
                                               std::shared_ptr<const Campaign> campaign,
                                               const Module& chosen, const Text& subtitle,
                                               std::function<void(const Module&)> choose) {
  return std::make_unique<SatellitesScreen>(context, std::move(campaign), chosen, subtitle,
                                            std::move(choose));
}

}  // namespace pd
