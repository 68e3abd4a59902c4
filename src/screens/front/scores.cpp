#include <cmath>
#include <utility>

#include "io/calendar.hpp"
#include "profile/replay_store.hpp"
#include "screens/context.hpp"
#include "screens/front/score_table.hpp"
#include "screens/screens.hpp"
#include "screens/wording.hpp"
#include "ui/menu.hpp"

namespace pd {
namespace {

Rect score_row_rect(std::size_t place) {
  return {page_body.x, 300 + static_cast<double>(place) * (score_row_height + score_row_gap),
          page_body.width, score_row_height};
}

class ScoresScreen final : public Screen {
 public:
  ScoresScreen(Context& shared, const RunPlan& plan, RunMode mode,
               std::optional<std::size_t> marked_place);

  std::string_view name() const override { return "high scores"; }
  void on_show() override;
  void update() override;
  void draw(Canvas& canvas) override;

 private:
  struct Board {
    std::string title;
    RunPlan plan;
    RunMode mode;
  };

  ScoreTableId table_of(const Board& board) const;
  void offer_filters();
  void watch(const ScoreEntry& entry);

  Menu menu_{input, feedback};
  std::vector<Board> boards_;
  std::size_t board_ = 0;
  Difficulty difficulty_;
  ScoreTableId table_;
  std::optional<std::size_t> marked_place_;
  std::array<double, scores_per_table> glows_{};
};

ScoresScreen::ScoresScreen(Context& shared, const RunPlan& plan, RunMode mode,
                           std::optional<std::size_t> marked_place)
    : Screen(shared), difficulty_(plan.difficulty), marked_place_(marked_place) {
  RunPlan daily = starter.arcade_plan(profile.settings.difficulty);
  daily.seed = daily_seed(starter.now());
  boards_ = {{"Arcade", starter.arcade_plan(profile.settings.difficulty), RunMode::arcade},
             {"Today's daily run", daily, RunMode::daily}};
  for (const LevelEntry& entry : list_levels(context.launch.resource_dir, profile.data_dir)) {
    if (!entry.level) continue;
    boards_.push_back(
        {entry.name, level_plan(entry.level, profile.settings.difficulty), RunMode::level});
  }
  table_ = score_table_for(plan, mode);
  while (board_ < boards_.size() && table_of(boards_[board_]) != table_) ++board_;
  if (board_ == boards_.size()) {
    boards_.push_back({title_of({.plan = plan, .mode = mode}), plan, mode});
  }
}

ScoreTableId ScoresScreen::table_of(const Board& board) const {
  RunPlan plan = board.plan;
  plan.difficulty = difficulty_;
  return score_table_for(plan, board.mode);
}

void ScoresScreen::on_show() {
  feedback.notices.post(profile.reload_scores());
}

void ScoresScreen::offer_filters() {
  const int step =
      menu_.at({page_body.x, page_body.y, 830, 64}).stepper("Table", boards_[board_].title);
  board_ = (board_ + boards_.size() + step) % boards_.size();
  if (choose_difficulty(menu_.at({page_body.x + 850, page_body.y, 830, 64}), difficulty_) ||
      step != 0) {
    table_ = table_of(boards_[board_]);
    marked_place_.reset();
  }
}

void ScoresScreen::update() {
  menu_.begin();
  offer_filters();
  const std::span<const ScoreEntry> top = profile.scores.top(table_);
  if (top.empty()) menu_.hint("No scores in this table yet. The first place is yours to take.");
  glows_ = {};
  for (std::size_t place = 0; place < std::min(top.size(), glows_.size()); ++place) {
    if (menu_.at(score_row_rect(place)).area(top[place].initials)) watch(top[place]);

    glows_[place] = menu_.focus_glow();
  }
  if (menu_.back(marked_place_ ? "Done" : "Back")) screens.close();
  if (marked_place_) menu_.focus_by_default();
  menu_.end();
}

void ScoresScreen::watch(const ScoreEntry& entry) {
  const auto& data_dir = profile.data_dir;
  if (!data_dir || entry.replay.empty()) {
    feedback.notices.post("The replay of that run could not be saved.");
    return;
  }
  Loaded<Replay> replay = load_replay(stored_replay_path(*data_dir, entry.replay));
  feedback.notices.post(replay.problems);
  if (replay.value) screens.open(make_replay_viewer(context, std::move(*replay.value)));
}

void ScoresScreen::draw(Canvas& canvas) {
  draw_page_heading(canvas, "HIGH SCORES");
  for (std::size_t place = 0; place < scores_per_table; ++place) {
    const Rect row = score_row_rect(place);
    const auto fading = canvas.with_opacity(eased_in(input.screen_seconds, row.y * 0.0003, 0.3));
    draw_score_row(canvas, row, profile.scores.top(table_), place, glows_[place]);
    if (glows_[place] > 0.01) {
      canvas.text("Watch the replay", {row.right() - 320, row.centre().y},
                  {.size = 24,
                   .color = faded(canvas.palette().accent, glows_[place]),
                   .align = Align::right});
    }
    if (place != marked_place_) continue;
    const Stroke gold{.width = 3,
                      .color = canvas.palette().gold,
                      .glow = 10 + 4 * std::sin(input.screen_seconds * 3)};
    draw_plate_edge(canvas, row, gold);
    draw_chevron(canvas, {row.x - 28, row.centre().y}, {1, 0}, 12, gold);
  }
  menu_.draw(canvas);
}

}  // namespace

std::unique_ptr<Screen> make_scores_screen(Context& context, const RunPlan& plan, RunMode mode,
                                           std::optional<std::size_t> marked_place) {
  return std::make_unique<ScoresScreen>(context, plan, mode, marked_place);
}

}  // namespace pd
