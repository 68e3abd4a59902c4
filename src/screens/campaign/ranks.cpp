#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "io/calendar.hpp"
#include "screens/campaign/journey_view.hpp"
#include "screens/context.hpp"
#include "screens/screens.hpp"
#include "screens/wording.hpp"
#include "ui/menu.hpp"

namespace pd {
namespace {

constexpr Rect rank_cards{page_body.x, 316, page_body.width, 500};

// The way in to the campaign: its ranks, the daily run and the record.
class RanksScreen final : public Screen {
 public:
  RanksScreen(Context& shared, RunPlan plan)
      : Screen(shared), plan_(std::move(plan)), cards_(plan_.campaign->ranks.size()) {}

  std::string_view name() const override { return "campaign"; }
  void on_show() override { profile.refresh(); }
  void update() override;
  void draw(Canvas& canvas) override;

 private:
  struct Card {
    ScoreTableId table;
    double glow = 0;
  };

  std::size_t ranks_won() const {
    return static_cast<std::size_t>(profile.achievements().best(achieved::rank, "won"));
  }
  RunPlan plan_at(std::size_t index) const;
  Rect card_rect(std::size_t index) const;
  void offer_ranks();
  void offer_pages();
  void draw_card(Canvas& canvas, std::size_t index) const;

  RunPlan plan_;
  std::vector<Card> cards_;
  std::optional<Difficulty> tables_for_;
  Menu menu_{input, feedback};
};

RunPlan RanksScreen::plan_at(std::size_t index) const {
  RunPlan plan = plan_;
  plan.rank = static_cast<std::uint8_t>(index + 1);
  plan.difficulty = profile.settings.difficulty;
  return plan;
}

Rect RanksScreen::card_rect(std::size_t index) const {
  constexpr double gap = 20;
  const double pitch = (rank_cards.width + gap) / static_cast<double>(cards_.size());
  return {rank_cards.x + pitch * static_cast<double>(index), rank_cards.y, pitch - gap,
          rank_cards.height};
}

void RanksScreen::update() {
  menu_.begin();
  offer_ranks();
  offer_pages();
  if (menu_.back()) screens.close();
  menu_.end();
  if (std::exchange(tables_for_, profile.settings.difficulty) == profile.settings.difficulty)
    return;
  for (std::size_t i = 0; i < cards_.size(); ++i) {
    cards_[i].table = score_table_for(starter.for_party(plan_at(i)), RunMode::campaign);
  }
}

void RanksScreen::offer_ranks() {
  const std::size_t highest_open = std::min(ranks_won(), cards_.size() - 1);
  for (std::size_t i = 0; i <= highest_open; ++i) {
    if (menu_.at(card_rect(i)).area(fmt::format("Rank {}", i + 1))) {
      screens.replace(make_play_screen(context, plan_at(i), RunMode::campaign));
    }
    menu_.hint(i == 0 ? "Three acts, in about a quarter of an hour. Win to open the next rank."
                      : "Each rank keeps the rules of those before it.");
    if (i == highest_open) menu_.focus_by_default();
    cards_[i].glow = menu_.focus_glow();
  }
}

void RanksScreen::offer_pages() {
  const auto place = [&](int index) -> Menu& {
    return menu_.at({page_body.x + index * 568, 856, 544, 64});
  };
  if (place(0).button("Daily run", utc_date(starter.now()))) {
    Loaded<RunPlan> daily = starter.campaign_plan(profile.settings.difficulty, Twists::included);
    feedback.notices.post(daily.problems);
    if (daily.value) screens.replace(make_play_screen(context, *daily.value, RunMode::daily));
  }
  menu_.hint("The same campaign for everyone, with one twist, until midnight UTC.");
  if (place(1).button("Record")) screens.open(make_record_screen(context, plan_));
  menu_.hint("Your bests and medals, and the enemies and modules that you have met.");
  choose_difficulty(place(2), profile.settings.difficulty);
  menu_.hint("Each difficulty has its own high scores.");
}

void RanksScreen::draw(Canvas& canvas) {
  draw_page_heading(canvas, "CAMPAIGN", "Choose your way, fit modules, and beat three bosses");
  draw_route(canvas, *plan_.campaign, 0, {page_body.x, 196, page_body.width, 100},
             input.screen_seconds);
  for (std::size_t i = 0; i < cards_.size(); ++i) draw_card(canvas, i);
  menu_.draw(canvas);
}

void RanksScreen::draw_card(Canvas& canvas, std::size_t index) const {
  const Palette& palette = canvas.palette();
  const Module& rank = plan_.campaign->ranks[index];
  const Rect rect = card_rect(index);
  const bool open = index <= ranks_won();
  const Color color = index < ranks_won() ? palette.gold : palette.accent;
  draw_plate(canvas, rect, cards_[index].glow);
  const auto locked = canvas.with_opacity(open ? 1 : 0.45);
  const double x = rect.centre().x;
  const TextStyle centred{.align = Align::centre, .max_width = rect.width - 30};
  const auto styled = [&](double size, Color ink, bool bold) {
    TextStyle style = centred;
    style.size = size;
    style.color = ink;
    style.bold = bold;
    return style;
  };
  draw_rank_badge(canvas, index + 1, {x, rect.y + 104}, 66, open ? color : palette.text_dim);
  draw_fitted(canvas, in_capitals(rank.name), {x, rect.y + 218}, styled(38, palette.text, true));
  canvas.paragraph(rank.description, {x, rect.y + 274}, styled(26, palette.text_dim, false), 36, 4);
  const Vec2 foot{x, rect.bottom() - 46};
  if (const ScoreEntry* best = profile.scores().best(cards_[index].table)) {
    draw_fitted(canvas, points_text(best->points), foot, styled(34, palette.gold, true));
  } else if (!open) {
    draw_fitted(canvas, fmt::format("Win rank {}", index), foot, styled(26, palette.text, false));
  }
}

}  // namespace

std::unique_ptr<Screen> make_ranks_screen(Context& context, RunPlan plan) {
  return std::make_unique<RanksScreen>(context, std::move(plan));
}

}  // namespace pd
