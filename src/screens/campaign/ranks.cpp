#include <algorithm>
#include <functional>
#include <utility>

#include "profile/open_satellites.hpp"
#include "screens/campaign/journey_view.hpp"
#include "screens/campaign/satellites.hpp"
#include "screens/context.hpp"
#include "screens/screens.hpp"
#include "screens/wording.hpp"
#include "text/content.hpp"
#include "text/format.hpp"
#include "text/tr.hpp"
#include "ui/menu.hpp"

namespace pd {
namespace {

// The way in to the campaign: its ranks, the daily run and the record.
class RanksScreen final : public Screen {
 public:
  RanksScreen(Context& shared, RunPlan plan)
      : Screen(shared), plan_(std::move(plan)), tables_(plan_.campaign->ranks.size()) {}

  std::string_view name() const override { return "campaign"; }
  void on_show() override { profile.refresh(); }
  void update() override;
  void draw(Canvas& canvas) override { menu_.draw(canvas); }

 private:
  std::size_t ranks_won() const {
    return static_cast<std::size_t>(profile.achievements().best(achieved::rank, "won"));
  }
  RunPlan plan_at(std::size_t index) const;
  void offer_ranks();
  void offer_satellites(Rect& area);
  void offer_pages();
  void draw_card(std::size_t index, Canvas& canvas, const Widget& widget) const;

  RunPlan plan_;
  std::vector<ScoreTableId> tables_;
  std::optional<Difficulty> tables_for_;
  Menu menu_{input, feedback};
};

RunPlan RanksScreen::plan_at(std::size_t index) const {
  RunPlan plan = plan_;
  plan.rank = static_cast<std::uint8_t>(index + 1);
  plan.difficulty = profile.settings.difficulty;
  return plan;
}

void RanksScreen::update() {
  menu_.begin();
  Rect body = menu_.page(tr("Campaign"), tr("Choose your way, fit modules, and beat three bosses"));
  Rect top = cut_top(body, input.target(96), input.space(20, 10));
  offer_satellites(top);
  menu_.picture(top, [this](Canvas& canvas, Rect rect) {
    draw_route(canvas, *plan_.campaign, {}, 0, rect, input.screen_seconds);
  });
  cut_bottom(body, input.space(20, 0));
  const Rect pages = cut_bottom(body, input.target(64), input.space(40, 12));
  menu_.shelf(body, {.gap = input.space(20, 10)});
  offer_ranks();
  menu_.shelf(pages, {.gap = input.space(24, 10)});
  offer_pages();
  if (menu_.back()) screens.close();
  menu_.end();
  if (std::exchange(tables_for_, profile.settings.difficulty) == profile.settings.difficulty)
    return;
  for (std::size_t i = 0; i < tables_.size(); ++i) {
    tables_[i] = score_table_for(starter.for_party(plan_at(i)), RunMode::campaign);
  }
}

// From the left of `area`, which is left with the rest.
void RanksScreen::offer_satellites(Rect& area) {
  const Campaign& campaign = *plan_.campaign;
  const auto open = std::ranges::count_if(campaign.satellites, [&](const Module& satellite) {
    return is_open(profile.achievements(), satellite);
  });
  const Player players = starter.party.players();
  for (Player player = 0; player < players; ++player) {
    const Module* chosen = satellite_of(context, campaign, player);
    if (chosen == nullptr) return;
    const Text whose = players > 1 ? tr("Player {number}", {{"number", player + 1}}) : Text();
    const auto choose = [this, player](const Module& satellite) {
      starter.satellites.reset();
      (player == 0 ? profile.settings.satellite : profile.settings.satellite_2) = satellite.id;
    };
    menu_.at(cut_left(area, input.space(360, 480), input.space(20, 10)));
    if (offer_satellite(menu_, whose.empty() ? tr("Satellite") : whose, *chosen)) {
      screens.open(make_satellites_screen(context, plan_.campaign, *chosen, whose, choose));
    }
    menu_.hint(tr("Choose what to fly in the campaign and the daily run. Open: {open} of {all}.",
                  {{"open", open}, {"all", campaign.satellites.size()}}));
  }
}

void RanksScreen::offer_ranks() {
  for (std::size_t i = 0; i < tables_.size(); ++i) {
    const Painter draw = std::bind_front(&RanksScreen::draw_card, this, i);
    if (i > ranks_won()) {
      menu_.picture(draw);
      continue;
    }
    if (menu_.area(tr("Rank {rank}", {{"rank", i + 1}}), draw)) {
      screens.replace(make_play_screen(context, plan_at(i), RunMode::campaign));
    }
    menu_.hint(i == 0 ? tr("Three acts, in about twenty minutes. Win to open the next rank.")
                      : tr("Each rank keeps the rules of those before it."));
    menu_.focus_by_default();
  }
}

void RanksScreen::offer_pages() {
  if (menu_.button(tr("Daily run"), date_text(starter.now()))) {
    Loaded<RunPlan> daily = starter.campaign_plan(profile.settings.difficulty, Twists::included);
    feedback.notices.post(daily.problems);
    if (daily.value) screens.replace(make_play_screen(context, *daily.value, RunMode::daily));
  }
  menu_.hint(tr("The same campaign for everyone, with one twist, until midnight UTC."));
  if (menu_.button(tr(in_context("of achievements", "Record"))))
    screens.open(make_record_screen(context, plan_));
  menu_.hint(
      tr("Your bests, medals and feats, and the enemies, modules and fusions that you have met."));
  choose_difficulty(menu_, profile.settings.difficulty);
  menu_.hint(tr("Each difficulty has its own high scores."));
}

void RanksScreen::draw_card(std::size_t index, Canvas& canvas, const Widget& widget) const {
  const Palette& palette = canvas.palette();
  const std::vector<Module>& ranks = plan_.campaign->ranks;
  const bool open = index <= ranks_won();
  const Color color = index < ranks_won() ? palette.gold : palette.accent;
  const auto centred = [](double size, Color ink, bool bold) {
    return TextStyle{.size = size, .color = ink, .bold = bold, .align = Align::centre};
  };
  draw_plate(canvas, widget.rect, widget.focus);
  const auto locked = canvas.with_opacity(open ? 1 : 0.45);
  Rect rest = inset(widget.rect, 14, 16);
  const Rect foot = cut_bottom(rest, 56);
  if (const ScoreEntry* best = profile.scores().best(tables_[index])) {
    draw_text(canvas, number_text(best->points), foot, centred(34, palette.gold, true));
  } else if (!open) {
    draw_text(canvas, tr("Win rank {rank}", {{"rank", index}}), foot,
              centred(26, palette.text, false));
  }
  // Every card gives its rules the room that the longest need.
  const TextStyle rules = centred(26, palette.text_dim, false);
  double needed = 170;
  for (const Module& rank : ranks) {
    needed = std::max(needed, canvas.ruler().height(tr_description(rank), rules, rest.width));
  }
  draw_text(canvas, tr_description(ranks[index]),
            cut_bottom(rest, std::min(needed, rest.height - 160), 8), rules, Anchor::top);
  draw_text(canvas, in_capitals(tr_name(ranks[index])), cut_bottom(rest, 56),
            centred(38, palette.text, true));
  draw_rank_badge(canvas, index + 1, rest.centre(), std::min(0.44 * rest.height, 66.0),
                  open ? color : palette.text_dim);
}

}  // namespace

std::unique_ptr<Screen> make_ranks_screen(Context& context, RunPlan plan) {
  return std::make_unique<RanksScreen>(context, std::move(plan));
}

}  // namespace pd
