#include <algorithm>
#include <functional>
#include <memory>
#include <vector>

#include "campaign/practice.hpp"
#include "screens/campaign/held_modules.hpp"
#include "screens/campaign/satellites.hpp"
#include "screens/context.hpp"
#include "screens/front/level_card.hpp"
#include "screens/screens.hpp"
#include "text/content.hpp"
#include "text/format.hpp"
#include "text/tr.hpp"
#include "ui/key_names.hpp"
#include "ui/menu.hpp"

namespace pd {
namespace {

constexpr double wave_padding = 26;
constexpr double wave_summary_size = 24;

Text wave_summary(const Level& level, const Wave& wave) {
  if (!wave.banner.empty()) return tr_content(level, wave.banner);
  const int bombs = wave.bombs + wave.darts + wave.armoured + wave.clusters;
  return list_text(
      {tr(plural("{n} bomb", "{n} bombs", bombs)),
       wave.missiles > 0 ? tr(plural("{n} missile", "{n} missiles", wave.missiles)) : Text()},
      Joint::commas);
}

class PracticeScreen final : public Screen {
 public:
  PracticeScreen(Context& shared, const LevelEntry& entry)
      : Screen(shared), card_(profile, starter, entry), plan_{.levels = {entry.level}} {
    if (entry.source == LevelSource::sector || entry.source == LevelSource::boss) fit_stage(entry);
  }

  std::string_view name() const override { return "practice"; }
  void on_show() override;
  void update() override;
  void draw(Canvas& canvas) override { menu_.draw(canvas); }

 private:
  void fit_stage(const LevelEntry& entry);
  void change_satellite(const Module& satellite);
  void offer_build(Rect row);
  Build usual_build() const { return practice_build(*campaign_, *stage_, satellite_); }
  void offer_wave(std::size_t index, double width);

  Menu menu_{input, feedback};
  LevelCard card_;
  RunPlan plan_;
  // For one of the campaign's stages.
  std::shared_ptr<const Campaign> campaign_;
  const Stage* stage_ = nullptr;
  const Module* satellite_ = nullptr;
  Build build_;
  HeldModules held_;
};

void PracticeScreen::fit_stage(const LevelEntry& entry) {
  const std::optional<RunPlan> whole = starter.campaign_plan(profile.settings.difficulty).value;
  if (!whole) return;
  campaign_ = whole->campaign;
  for (const Stage& stage : campaign_->stages) {
    if (stage_entry(starter.campaign_dir, stage).path == entry.path) stage_ = &stage;
  }
  if (stage_ == nullptr) return;
  satellite_ = satellite_of(context, *campaign_, 0);
  build_ = starter.modules.empty() ? usual_build() : build_named(*campaign_, starter.modules);
}

void PracticeScreen::on_show() {
  if (stage_ == nullptr) return;
  plan_ = practice_plan(*campaign_, *stage_, build_, satellite_);
  held_ = {*campaign_, build_, *plan_.levels.front()};
}

// A build of the player's own keeps all that the new satellite can use.
void PracticeScreen::change_satellite(const Module& satellite) {
  const bool was_usual = build_ == usual_build();
  satellite_ = &satellite;
  if (was_usual) build_ = usual_build();
  std::erase_if(build_,
                [&](const Fitting& held) { return !can_use(*campaign_, satellite_, held.module); });
}

void PracticeScreen::offer_build(Rect row) {
  const double gap = input.space(12, 8);
  if (satellite_ != nullptr) {
    if (offer_satellite(menu_.at(cut_left(row, input.space(290, 440), gap)), tr("Satellite"),
                        *satellite_)) {
      screens.open(
          make_satellites_screen(context, campaign_, *satellite_, tr("For this practice"),
                                 std::bind_front(&PracticeScreen::change_satellite, this)));
    }
  }
  if (menu_.at(cut_left(row, input.space(200, 300), gap)).button(tr("Change build"))) {
    screens.open(make_build_screen(context, *campaign_, satellite_, build_, usual_build()));
  }
  menu_.hint(
      tr("It starts as a run might be by now. Change its modules, their levels and its fusions."));
  held_.offer_strip(menu_, row, Align::left);
}

void PracticeScreen::update() {
  card_.advance(input.seconds);
  menu_.begin();
  Rect body = menu_.page(tr("Practice"), tr("Start at any wave"));
  const Rect advice = cut_bottom(body, 60, input.space(30, 10));
  const Rect build =
      stage_ != nullptr ? cut_bottom(body, input.target(84), input.space(16, 10)) : Rect{};
  const Rect card = cut_right(body, input.space(720, 660), 60);
  menu_.list(body);
  for (std::size_t i = 0; i < plan_.levels.front()->waves.size(); ++i) offer_wave(i, body.width);
  if (stage_ != nullptr) offer_build(build);
  menu_.at(card).picture(
      [this](Canvas& canvas, const Widget& widget) { card_.draw(canvas, widget.rect, 0); });
  menu_.at(advice).picture([this](Canvas& canvas, const Widget& widget) {
    const Text key = key_for(input, Action::rewind);
    const Text words = key.empty() ? tr("The pause menu rewinds up to ten seconds")
                                   : tr("Hold to rewind up to ten seconds, even after losing");
    draw_prompt(canvas, {key, words}, widget.rect, 26);
  });
  if (menu_.back()) screens.close();
  menu_.end();
}

void PracticeScreen::offer_wave(std::size_t index, double width) {
  constexpr TextStyle title_style{.size = 28, .bold = true};
  const Level& level = *plan_.levels.front();
  const Text title = tr("Wave {wave}", {{"wave", index + 1}});
  const std::string summary = wave_summary(level, level.waves[index]);
  const double indent = input.ruler.width(title, title_style) + wave_padding;
  const double height =
      input.ruler.height(summary, {.size = wave_summary_size}, width - indent - 2 * wave_padding);
  const auto paint = [=](Canvas& canvas, const Widget& widget) {
    const Palette& palette = canvas.palette();
    Rect rest = inset(widget.rect, wave_padding, 4);
    TextStyle style = title_style;
    style.color = widget_ink(canvas, widget);
    draw_text(canvas, widget.label, cut_left(rest, indent), style);
    draw_text(canvas, summary, rest,
              {.size = wave_summary_size,
               .color = mixed(palette.text_dim, palette.accent, widget.focus),
               .align = Align::right});
  };
  if (menu_.cell(menu_.row(input.target(std::max(72.0, height + 12)))).card(title, paint)) {
    RunPlan plan = plan_;
    plan.difficulty = profile.settings.difficulty;
    plan.first_wave = static_cast<std::int32_t>(index);
    screens.open(make_play_screen(context, plan, RunMode::practice));
  }
  menu_.hint(tr("Practice stays out of the high scores."));
}

}  // namespace

std::unique_ptr<Screen> make_practice_screen(Context& context, const LevelEntry& entry) {
  return std::make_unique<PracticeScreen>(context, entry);
}

}  // namespace pd
