#include <fmt/format.h>

#include "screens/context.hpp"
#include "screens/front/level_card.hpp"
#include "screens/screens.hpp"
#include "ui/key_names.hpp"
#include "ui/menu.hpp"

namespace pd {
namespace {

std::string wave_summary(const Wave& wave) {
  if (!wave.banner.empty()) return wave.banner;
  const int bombs = wave.bombs + wave.darts + wave.armoured + wave.clusters;
  const auto counted = [](int count, std::string_view thing) {
    return fmt::format("{} {}{}", count, thing, count == 1 ? "" : "s");
  };
  if (wave.missiles == 0) return counted(bombs, "bomb");
  return counted(bombs, "bomb") + ", " + counted(wave.missiles, "missile");
}

class PracticeScreen final : public Screen {
 public:
  PracticeScreen(Context& shared, const LevelEntry& entry)
      : Screen(shared), card_(profile, starter, entry) {}

  std::string_view name() const override { return "practice"; }
  void update() override;
  void draw(Canvas& canvas) override;

 private:
  Menu menu_{input, feedback};
  LevelCard card_;
};

void PracticeScreen::update() {
  card_.advance(input.seconds);
  const std::shared_ptr<const Level>& level = card_.entry().level;
  menu_.begin();
  menu_.column({page_body.x, page_body.y, 900, 646}, 72);
  for (std::size_t wave = 0; wave < level->waves.size(); ++wave) {
    if (menu_.button(fmt::format("Wave {}", wave + 1), wave_summary(level->waves[wave]))) {
      RunPlan plan = level_plan(level, profile.settings.difficulty);
      plan.first_wave = static_cast<std::int32_t>(wave);
      screens.open(make_play_screen(context, std::move(plan), RunMode::practice));
    }
    menu_.hint("Practice stays out of the high scores.");
  }
  if (menu_.back()) screens.close();
  menu_.end();
}

void PracticeScreen::draw(Canvas& canvas) {
  draw_page_heading(canvas, "PRACTICE", "Start at any wave");
  card_.draw(canvas, {1080, page_body.y, page_body.right() - 1080, 646}, 0);
  draw_prompts(
      canvas,
      {{key_for(input, Action::rewind), "Hold to rewind up to ten seconds, even after losing"}},
      {page_body.x, 904}, Align::left, 26);
  menu_.draw(canvas);
}

}  // namespace

std::unique_ptr<Screen> make_practice_screen(Context& context, const LevelEntry& entry) {
  return std::make_unique<PracticeScreen>(context, entry);
}

}  // namespace pd
