#include <algorithm>
#include <memory>
#include <utility>
#include <vector>

#include "art/module_icons.hpp"
#include "screens/campaign/held_modules.hpp"
#include "screens/context.hpp"
#include "screens/screens.hpp"
#include "text/content.hpp"
#include "text/tr.hpp"
#include "ui/menu.hpp"

namespace pd {
namespace {

// A build for practice. Each press raises a module by a level, and one past its top takes it out.
class BuildScreen final : public Screen {
 public:
  BuildScreen(Context& shared, const Campaign& campaign, const Module* satellite, Build& build,
              Build usual);

  std::string_view name() const override { return "build"; }
  void update() override;
  void draw(Canvas& canvas) override { menu_.draw(canvas); }

 private:
  void raise(std::size_t module);
  void explain();
  void draw_tile(Canvas& canvas, std::size_t index, const Widget& widget) const;

  const Campaign& campaign_;
  const Module* satellite_;
  Build& build_;
  Build usual_;
  std::vector<std::size_t> listed_;
  std::size_t shown_ = 0;
  Text explanation_;
  Menu menu_{input, feedback};
};

BuildScreen::BuildScreen(Context& shared, const Campaign& campaign, const Module* satellite,
                         Build& build, Build usual)
    : Screen(shared),
      campaign_(campaign),
      satellite_(satellite),
      build_(build),
      usual_(std::move(usual)) {
  for (std::size_t i = 0; i < campaign.modules.size(); ++i) {
    const Module& module = campaign.modules[i];
    const bool known = !module.is_fusion() ||
                       profile.achievements().best(achieved::module, module.id) > 0 ||
                       level_held(build_, i) + level_held(usual_, i) > 0;
    if (known && can_use(campaign, satellite, i)) listed_.push_back(i);
  }
  if (listed_.empty()) return;
  shown_ = listed_.front();
  explain();
}

void BuildScreen::explain() {
  const std::int32_t level = std::max(level_held(build_, shown_), 1);
  Level fitted;
  apply_build(fitted, campaign_, level_held(build_, shown_) > 0 ? build_ : Build{{shown_}},
              satellite_);
  explanation_ = explanation_text(campaign_.modules[shown_], level, fitted);
}

// A fusion and its parts are never held together, so either takes the other's place.
void BuildScreen::raise(std::size_t module) {
  Build next = build_;
  const std::optional<Pairing> pairing = pairing_of(campaign_, module);
  if (level_held(next, module) == campaign_.modules[module].top_level()) {
    std::erase_if(next, [&](const Fitting& held) { return held.module == module; });
  } else if (campaign_.modules[module].is_fusion()) {
    fuse(campaign_, next, module);
  } else {
    std::erase_if(next,
                  [&](const Fitting& held) { return pairing && held.module == pairing->fusion; });
    take_module(campaign_, next, module);
  }
  if (next.size() > build_.size() && campaign_.slots > 0 && std::ssize(next) > campaign_.slots) {
    feedback.audio.play(InterfaceSound::refuse);
    return feedback.notices.post(
        tr("Every slot is full. Press a module past its top level to take it out."));
  }
  build_ = std::move(next);
}

void BuildScreen::update() {
  menu_.begin();
  const Text count = campaign_.slots > 0 ? tr("Slots: {used} of {slots}",
                                              {{"used", build_.size()}, {"slots", campaign_.slots}})
                                         : Text();
  Rect body = menu_.page(tr("Build"), count);
  menu_.picture(cut_bottom(body, input.space(100, 170), 14), [this](Canvas& canvas, Rect plate) {
    draw_plate(canvas, plate);
    draw_text(canvas, explanation_, inset(plate, 28, 8),
              {.size = 27, .color = canvas.palette().text});
  });
  // A scanning switch would otherwise wait through every module to leave.
  if (input.one_button && menu_.back(tr("Done"))) screens.close();
  menu_.list(body, {.row_height = 92, .gap = 10, .across = input.least_target > 0 ? 4 : 6});
  for (const std::size_t index : listed_) {
    const bool pressed = menu_.area(
        tr_name(campaign_.modules[index]),
        [this, index](Canvas& canvas, const Widget& widget) { draw_tile(canvas, index, widget); });
    menu_.hint(tr("Press to raise its level. Past the top, it is taken out."));
    if (pressed) raise(index);
    if (menu_.has_focus() && (std::exchange(shown_, index) != index || pressed)) explain();
  }
  if (!input.one_button && menu_.back(tr("Done"))) screens.close();
  if (menu_.in_footer().button(tr("Clear"))) build_.clear();
  if (menu_.in_footer().button(tr("Reset"))) build_ = usual_;
  menu_.hint(tr("Fit it as a run might be by now."));
  menu_.end();
}

void BuildScreen::draw_tile(Canvas& canvas, std::size_t index, const Widget& widget) const {
  const Palette& palette = canvas.palette();
  const Module& module = campaign_.modules[index];
  const std::int32_t level = level_held(build_, index);
  const Color color = module_color(palette, module);
  draw_plate(canvas, widget.rect, widget.focus);
  if (level > 0)
    draw_plate_edge(canvas, widget.rect.grown(-4), {.width = 3, .color = color, .glow = 5});
  const auto faint = canvas.with_opacity(level > 0 ? 1 : 0.55 + 0.3 * widget.focus);
  Rect rest = inset(widget.rect, 12, 10);
  draw_module_icon(canvas, module.icon, cut_left(rest, 66, 10).centre(), 32);
  draw_level_pips(canvas, module, level, inset(cut_bottom(rest, 26), 0, 4), Align::left);
  draw_text(canvas, widget.label, rest,
            {.size = 25, .color = level > 0 ? color : palette.text, .bold = true});
}

}  // namespace

std::unique_ptr<Screen> make_build_screen(Context& context, const Campaign& campaign,
                                          const Module* satellite, Build& build, Build usual) {
  return std::make_unique<BuildScreen>(context, campaign, satellite, build, std::move(usual));
}

}  // namespace pd
