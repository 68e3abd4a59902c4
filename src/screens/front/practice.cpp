#include <algorithm>
#include <vector>

#include "campaign/practice.hpp"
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
  void update() override;
  void draw(Canvas& canvas) override { menu_.draw(canvas); }

 private:
  void fit_stage(const LevelEntry& entry);
  void offer_wave(std::size_t index, double width);

  Menu menu_{input, feedback};
  LevelCard card_;
  RunPlan plan_;
  std::vector<std::string> module_names_;
};

void PracticeScreen::fit_stage(const LevelEntry& entry) {
  if (!starter.modules.empty()) return;  // the player has named their own
  const std::optional<RunPlan> whole = starter.campaign_plan(profile.settings.difficulty).value;
  if (!whole) return;
  const Campaign& campaign = *whole->campaign;
  for (const Stage& stage : campaign.stages) {
    if (stage_entry(starter.campaign_dir, stage).path == entry.path)
      plan_ = practice_plan(campaign, stage);
  }
  for (const Module& module : campaign.modules) {
    if (std::ranges::count(plan_.modules, module.id) > 0) module_names_.push_back(tr_name(module));
  }
}

void PracticeScreen::update() {
  card_.advance(input.seconds);
  menu_.begin();
  Rect body = menu_.page(tr("Practice"), tr("Start at any wave"));
  const Rect advice = cut_bottom(body, 60, input.space(30, 10));
  const Rect card = cut_right(body, input.space(720, 660), 60);
  menu_.list(body);
  if (!module_names_.empty()) {
    menu_.paragraph(tr("Fitted as a run might be by now: {modules}.",
                       {{"modules", list_text(module_names_, Joint::all)}}));
  }
  for (std::size_t i = 0; i < plan_.levels.front()->waves.size(); ++i) offer_wave(i, body.width);
  menu_.at(card).picture(
      [this](Canvas& canvas, const Widget& widget) { card_.draw(canvas, widget.rect, 0); });
  menu_.at(advice).picture([this](Canvas& canvas, const Widget& widget) {
    const std::string key = key_for(input, Action::rewind);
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
