#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <set>
#include <tuple>
#include <utility>

#include "io/calendar.hpp"
#include "profile/run_words.hpp"
#include "profile/score_boards.hpp"
#include "screens/context.hpp"
#include "screens/front/score_table.hpp"
#include "screens/screens.hpp"
#include "screens/wording.hpp"
#include "ui/menu.hpp"

namespace pd {
namespace {

constexpr Rect score_rows{page_body.x, 300, page_body.width,
                          scores_per_table*(score_row_height + score_row_gap)};
constexpr Rect large_score_rows{page_body.x, 312, page_body.width, 626};

// Only those that two have scored in, so that a player alone has no empty pages to turn.
void add_runs_for_two(std::vector<PlayableRun>& runs, const Scores& scores) {
  std::set<std::string> titles;
  for (const auto& [table, entries] : scores.tables) {
    if (is_for_two(table)) titles.insert(table_title(table, entries.front().title));
  }
  if (titles.empty()) return;
  for (PlayableRun run : std::vector(runs)) {
    run.plan.players = max_players;
    const std::string title = title_of({.plan = run.plan, .mode = run.mode});
    if (titles.contains(table_title(score_table_for(run.plan, run.mode), title))) {
      runs.push_back(std::move(run));
    }
  }
}

std::vector<PlayableRun> playable_runs(const Context& context) {
  const RunPlan arcade = context.starter.arcade_plan(Difficulty::normal);
  std::vector<PlayableRun> runs{{arcade, RunMode::arcade}};
  if (auto plan = context.starter.campaign_plan(Difficulty::normal).value) {
    const std::int64_t won = context.profile.achievements().best(achieved::rank, "won");
    for (; plan->rank <= std::min<std::int64_t>(won + 1, std::ssize(plan->campaign->ranks));
         ++plan->rank) {
      runs.push_back({*plan, RunMode::campaign});
    }
  }
  if (auto plan = context.starter.campaign_plan(Difficulty::normal, Twists::included).value) {
    plan->seed = daily_seed(context.starter.now());
    runs.push_back({*plan, RunMode::daily});
  }
  for (const LevelEntry& entry :
       list_levels(context.launch.resource_dir, context.launch.data_dir)) {
    if (entry.level) runs.push_back({{.levels = {entry.level}}, RunMode::level});
  }
  add_runs_for_two(runs, context.profile.scores());
  return runs;
}

class ScoresScreen final : public Screen {
 public:
  ScoresScreen(Context& shared, const RunPlan& plan, RunMode mode, bool just_scored);

  std::string_view name() const override { return "high scores"; }
  void on_show() override { profile.refresh(); }
  void update() override;
  void draw(Canvas& canvas) override;

 private:
  const ScoreBoard& board() const { return boards_[board_]; }
  const ScoreEdition& edition() const { return board().editions[edition_]; }
  const ScoreTableId& table() const {
    return edition().tables[static_cast<std::size_t>(difficulty_)];
  }
  bool is_empty() const { return profile.scores().top(table()).empty(); }
  std::optional<std::size_t> marked_place() const {
    return profile.scores().place_of(table(), profile.last_scored());
  }

  void turn_to(const std::string& title, const ScoreTableId& wanted);
  void prefer_edition_with_scores();
  void offer_filters();
  void offer_editions();
  void watch(const ScoreEntry& entry);

  Menu menu_{input, feedback};
  std::vector<PlayableRun> playable_;
  std::vector<ScoreBoard> boards_;
  std::int64_t revision_ = 0;
  std::size_t board_ = 0;
  std::size_t edition_ = 0;
  Difficulty difficulty_;
  bool just_scored_;
  std::array<Rect, scores_per_table> rows_{};
  std::array<double, scores_per_table> glows_{};
};

ScoresScreen::ScoresScreen(Context& shared, const RunPlan& plan, RunMode mode, bool just_scored)
    : Screen(shared),
      playable_(playable_runs(shared)),
      difficulty_(plan.difficulty),
      just_scored_(just_scored) {
  const ScoreTableId wanted = score_table_for(plan, mode);
  const std::string title = table_title(wanted, title_of({.plan = plan, .mode = mode}));
  // With no scores yet, only this puts it on a board.
  if (profile.scores().top(wanted).empty()) playable_.push_back({plan, mode});
  turn_to(title, wanted);
  prefer_edition_with_scores();
}

// Sorts the scores afresh. Levels with the same rules share a table, so the title counts too.
void ScoresScreen::turn_to(const std::string& title, const ScoreTableId& wanted) {
  revision_ = profile.revision();
  boards_ = score_boards(profile.scores(), playable_);
  std::pair<std::size_t, std::size_t> found;
  for (board_ = 0; board_ < boards_.size(); ++board_) {
    for (edition_ = 0; edition_ < board().editions.size(); ++edition_) {
      if (table() != wanted) continue;
      if (board().title == title) return;
      found = {board_, edition_};
    }
  }
  std::tie(board_, edition_) = found;
}

// After a level is changed its old scores show, rather than an empty page.
void ScoresScreen::prefer_edition_with_scores() {
  if (board().by_day || !is_empty()) return;
  edition_ = 0;
  while (edition_ < board().editions.size() && is_empty()) ++edition_;
  edition_ %= board().editions.size();
}

void ScoresScreen::offer_filters() {
  const double y = page_body.y + (input.large ? 12 : 0);
  const int step = menu_.at({page_body.x, y, 830, 64}).stepper("Table", board().title);
  if (step != 0) {
    board_ = (board_ + boards_.size() + step) % boards_.size();
    edition_ = 0;
    prefer_edition_with_scores();
  }
  choose_difficulty(menu_.at({page_body.x + 850, y, 830, 64}), difficulty_);
  if (board().editions.size() > 1 || !edition().current) offer_editions();
}

void ScoresScreen::offer_editions() {
  const std::size_t count = board().editions.size();
  const std::string label =
      fmt::format("{} {} of {}", board().by_day ? "Day" : "Version", count - edition_, count);
  const int step = menu_.at({page_body.x + 850, 92, 830, 64}).stepper(label, edition().label);
  menu_.hint(board().by_day
                 ? "Each day's run has its own table."
                 : "When a level's rules change, its old scores keep a table of their own.");
  if (step == 0) return;
  edition_ = (edition_ + count - step) % count;
  for (std::size_t i = 0; i < edition().tables.size() && !edition().current && is_empty(); ++i) {
    difficulty_ = static_cast<Difficulty>(i);
  }
}

void ScoresScreen::update() {
  if (revision_ != profile.revision()) turn_to(std::string(board().title), ScoreTableId(table()));
  menu_.begin();
  offer_filters();
  const std::span<const ScoreEntry> top = profile.scores().top(table());
  if (top.empty() && edition().current)
    menu_.hint("No scores in this table yet. The first place is yours to take.");
  glows_ = {};
  menu_.column(score_rows, score_row_height, score_row_gap);
  menu_.when_large(large_score_rows);
  for (std::size_t place = 0; place < scores_per_table; ++place) {
    rows_[place] = menu_.row();
    if (place >= top.size()) continue;
    if (menu_.cell(rows_[place]).area(top[place].initials)) watch(top[place]);
    glows_[place] = menu_.focus_glow();
  }
  if (marked_place() &&
      menu_.at({page_body.right() - 280, input.large ? footer_y - 24 : 924, 280, 48})
          .button("Change initials")) {
    screens.open(make_initials_screen(context, table(), profile.last_scored(), nullptr));
  }
  if (menu_.back(just_scored_ ? "Done" : "Back")) screens.close();
  if (just_scored_) menu_.focus_by_default();
  menu_.end();
}

void ScoresScreen::watch(const ScoreEntry& entry) {
  Loaded<Replay> replay = profile.load_replay(entry.replay);
  if (replay.value) return screens.open(make_replay_viewer(context, std::move(*replay.value)));
  feedback.notices.post(replay.problems.empty() ? "The replay of that run is not here."
                                                : summarise(replay.problems));
}

void ScoresScreen::draw(Canvas& canvas) {
  // A long title is cut short before it says so.
  draw_page_heading(canvas, "HIGH SCORES", is_for_two(table()) ? "Two players" : "");
  for (std::size_t place = 0; place < scores_per_table; ++place) {
    const Rect row = rows_[place];
    const auto clip = canvas.clipped(input.large ? large_score_rows : canvas.visible());
    const auto fading = canvas.with_opacity(eased_in(input.screen_seconds, row.y * 0.0003, 0.3));
    draw_score_row(canvas, row, profile.scores().top(table()), place, glows_[place]);
    if (glows_[place] > 0.01) {
      canvas.text("Watch the replay", {row.right() - 320, row.centre().y},
                  {.size = 24,
                   .color = faded(canvas.palette().accent, glows_[place]),
                   .align = Align::right});
    }
    if (place != marked_place()) continue;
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
                                           bool just_scored) {
  return std::make_unique<ScoresScreen>(context, plan, mode, just_scored);
}

}  // namespace pd
