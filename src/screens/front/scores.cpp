#include <algorithm>
#include <cmath>
#include <set>
#include <tuple>
#include <utility>

#include "io/calendar.hpp"
#include "profile/run_words.hpp"
#include "profile/score_boards.hpp"
#include "screens/campaign/report.hpp"
#include "screens/context.hpp"
#include "screens/front/score_table.hpp"
#include "screens/screens.hpp"
#include "screens/wording.hpp"
#include "text/tr.hpp"
#include "ui/menu.hpp"

namespace pd {
namespace {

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
  void on_show() override;
  void update() override;
  void draw(Canvas& canvas) override { menu_.draw(canvas); }

 private:
  const ScoreBoard& board() const { return boards_[board_]; }
  const ScoreEdition& edition() const { return board().editions[edition_]; }
  const ScoreTableId& table() const {
    return edition().tables[static_cast<std::size_t>(difficulty_)];
  }
  bool is_empty() const { return profile.scores().top(table()).empty(); }
  std::optional<std::size_t> marked_place() const {
    return latest_.empty() ? std::nullopt : profile.scores().place_of(table(), latest_);
  }

  void turn_to(const std::string& title, const ScoreTableId& wanted);
  void prefer_edition_with_scores();
  void offer_filters(Rect area);
  void offer_editions();
  void draw_place(Canvas& canvas, const Widget& row, std::size_t place) const;

  Menu menu_{input, feedback};
  std::vector<PlayableRun> playable_;
  std::shared_ptr<const Campaign> campaign_;  // null if its files are broken
  std::vector<ScoreBoard> boards_;
  std::int64_t revision_ = 0;
  std::size_t board_ = 0;
  std::size_t edition_ = 0;
  Difficulty difficulty_;
  bool just_scored_;
  std::string latest_;  // the replay of the score that is marked, and can be signed again
};

ScoresScreen::ScoresScreen(Context& shared, const RunPlan& plan, RunMode mode, bool just_scored)
    : Screen(shared),
      playable_(playable_runs(shared)),
      difficulty_(plan.difficulty),
      just_scored_(just_scored) {
  const auto of_campaign = std::ranges::find(playable_, RunMode::campaign, &PlayableRun::mode);
  if (of_campaign != playable_.end()) campaign_ = of_campaign->plan.campaign;
  const ScoreTableId wanted = score_table_for(plan, mode);
  const std::string title = table_title(wanted, title_of({.plan = plan, .mode = mode}));
  // With no scores yet, only this puts it on a board.
  if (profile.scores().top(wanted).empty()) playable_.push_back({plan, mode});
  turn_to(title, wanted);
  prefer_edition_with_scores();
}

// The last run can still be signed after a restart, but not by a kiosk's next visitor.
void ScoresScreen::on_show() {
  profile.refresh();
  latest_ = profile.last_scored();
  if (!latest_.empty() || context.launch.kiosk) return;
  const std::vector<std::string> newest_first = profile.replay_names();
  if (!newest_first.empty()) latest_ = newest_first.front();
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

void ScoresScreen::offer_filters(Rect area) {
  const Rect table = cut_left(area, 0.6 * area.width, 20);
  const int step = menu_.at(table).stepper(tr("Table"), board().title);
  if (step != 0) {
    board_ = (board_ + boards_.size() + step) % boards_.size();
    edition_ = 0;
    prefer_edition_with_scores();
  }
  choose_difficulty(menu_.at(area), difficulty_);
  if (board().editions.size() > 1 || !edition().current) offer_editions();
}

void ScoresScreen::offer_editions() {
  const std::size_t count = board().editions.size();
  const Text label =
      tr(board().by_day ? phrase("Day {number} of {count}") : phrase("Version {number} of {count}"),
         {{"number", count - edition_}, {"count", count}});
  const int step = menu_.at(beside_title(input, 0.5)).stepper(label, edition().label);
  menu_.hint(board().by_day
                 ? tr("Each day's run has its own table.")
                 : tr("When a level's rules change, its old scores keep a table of their own."));
  if (step == 0) return;
  edition_ = (edition_ + count - step) % count;
  for (std::size_t i = 0; i < edition().tables.size() && !edition().current && is_empty(); ++i) {
    difficulty_ = static_cast<Difficulty>(i);
  }
}

void ScoresScreen::update() {
  if (revision_ != profile.revision()) turn_to(std::string(board().title), ScoreTableId(table()));
  menu_.begin();
  Rect body = menu_.page(tr("High scores"));
  offer_filters(cut_top(body, input.target(64), input.space(36, 16)));
  const std::span<const ScoreEntry> top = profile.scores().top(table());
  if (top.empty() && edition().current) {
    menu_.hint(tr("No scores in this table yet. The first place is yours to take."));
  }
  menu_.list(body, {score_row_height, score_row_gap});
  for (std::size_t place = 0; place < scores_per_table; ++place) {
    const auto paint = [this, place](Canvas& canvas, const Widget& row) {
      draw_place(canvas, row, place);
    };
    if (place >= top.size()) {
      menu_.picture(paint);
      continue;
    }
    const bool reports = campaign_ && !top[place].report.empty();
    if (menu_.area(top[place].initials, paint)) {
      reports ? screens.open(make_report_screen(context, campaign_, table(), top[place]))
              : watch_score(context, top[place]);
    }
    menu_.hint(reports ? tr("See its report and its replay.") : tr("Watch the replay."));
    if (just_scored_ && place == marked_place() && input.screen_seconds < 0.5) menu_.reveal();
  }
  if (menu_.back(just_scored_ ? tr("Done") : tr("Back"))) screens.close();
  if (just_scored_) menu_.focus_by_default();
  if (marked_place() && menu_.in_footer().button(tr("Change initials"))) {
    screens.open(make_initials_screen(context, table(), latest_, nullptr));
  }
  menu_.end();
}

void ScoresScreen::draw_place(Canvas& canvas, const Widget& row, std::size_t place) const {
  draw_score_row(canvas, row.rect, profile.scores().top(table()), place, row.focus,
                 campaign_.get());
  if (place != marked_place()) return;
  const Stroke gold{.width = 3,
                    .color = canvas.palette().gold,
                    .glow = 10 + 4 * std::sin(input.screen_seconds * 3)};
  draw_plate_edge(canvas, row.rect, gold);
  draw_chevron(canvas, {row.rect.x - 24, row.rect.centre().y}, {1, 0}, 12, gold);
}

}  // namespace

std::unique_ptr<Screen> make_scores_screen(Context& context, const RunPlan& plan, RunMode mode,
                                           bool just_scored) {
  return std::make_unique<ScoresScreen>(context, plan, mode, just_scored);
}

}  // namespace pd
