#include "screens/front/level_card.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "art/medal.hpp"
#include "text/content.hpp"
#include "text/format.hpp"
#include "text/tr.hpp"
#include "ui/widgets.hpp"

namespace pd {
namespace {

constexpr double card_padding = 28;
constexpr int highest_rating = 5;

constexpr double card_description_size = 23;

void draw_rating(Canvas& canvas, int rating, Vec2 left) {
  const Palette& palette = canvas.palette();
  const Color lit = rating <= 2 ? palette.good : (rating == 3 ? palette.gold : palette.danger);
  for (int pip = 0; pip < highest_rating; ++pip) {
    const Vec2 at = left + Vec2{26 * pip, 0};
    canvas.polygon(
        std::array{at + Vec2{6, -9}, at + Vec2{24, -9}, at + Vec2{18, 9}, at + Vec2{0, 9}},
        pip < rating ? lit : palette.track);
  }
}

}  // namespace

LevelCard::LevelCard(const Profile& profile, RunStarter& starter, LevelEntry entry, int number)
    : profile_(&profile), starter_(&starter), entry_(std::move(entry)), number_(number) {}

const ScoreEntry* LevelCard::best() {
  if (!entry_.level) return nullptr;
  // Naming a table means reading the whole level, so the name is kept.
  if (std::exchange(table_difficulty_, profile_->settings.difficulty) !=
      profile_->settings.difficulty) {
    const RunPlan plan = level_plan(entry_.level, profile_->settings.difficulty);
    table_ = score_table_for(starter_->for_party(plan), RunMode::level);
  }
  return profile_->scores().best(table_);
}

void LevelCard::advance(double seconds) {
  if (!demo_ && entry_.level) demo_.emplace(entry_.level, starter_->seeds.bits());
  if (demo_) demo_->advance(seconds);
}

double LevelCard::description_height(const Ruler& ruler, Rect rect) const {
  if (!entry_.level) return 0;
  const Vec2 room{rect.width - 2 * card_padding, 0.34 * rect.height};
  return fit_text(ruler, tr_description(*entry_.level), room, {.size = card_description_size})
      .size.y;
}

void LevelCard::draw(Canvas& canvas, Rect rect, double focus, double least_description_height) {
  const Palette& palette = canvas.palette();
  draw_plate(canvas, rect, focus);
  if (!entry_.level) return draw_problems(canvas, rect.grown(-card_padding));
  Rect rest = inset(rect, card_padding, 14);
  draw_facts(canvas, cut_bottom(rest, 2.3 * canvas.ruler().readable(28), 10));
  const double height =
      std::max(description_height(canvas.ruler(), rect), least_description_height);
  draw_text(canvas, tr_description(*entry_.level), cut_bottom(rest, height),
            {.size = card_description_size, .color = palette.text_dim}, Anchor::top);
  draw_name(canvas, cut_bottom(rest, 68, 12));
  const Rect window = inset(rest, 14 - card_padding, 0);
  if (demo_) demo_->draw_preview(canvas, window, 0.12 * (1 - focus));
  canvas.panel_outline(window, 2, {.width = 1.5, .color = faded(palette.text_dim, 0.3)});
  draw_best_medal(canvas, window);
}

void LevelCard::draw_best_medal(Canvas& canvas, Rect window) const {
  const Medal medal =
      best_medal(profile_->achievements(), medal_owner_, profile_->settings.difficulty);
  if (medal == Medal::none) return;
  const Vec2 at{window.right() - 72, window.y + 50};
  canvas.blob(at, {110, 0}, {0, 80}, faded(black, 0.8));
  draw_medal(canvas, medal, at, 32, 0);
}

void LevelCard::draw_name(Canvas& canvas, Rect rect) const {
  if (number_ > 0) {
    const TextStyle number{.size = 44, .color = canvas.palette().accent, .bold = true};
    cut_left(rect, draw_text(canvas, number_text(number_), rect, number).width, 18);
  }
  draw_text(canvas, in_capitals(tr_name(*entry_.level)), rect,
            {.size = 44, .bold = true, .spacing = 3});
}

void LevelCard::draw_facts(Canvas& canvas, Rect rect) {
  const Palette& palette = canvas.palette();
  Rect captions = cut_top(rect, rect.height / 2);
  if (entry_.level->rating > 0) {
    const Rect taken =
        draw_text(canvas, in_capitals(tr("Difficulty")), captions, caption_style(canvas));
    cut_left(captions, taken.width, 16);
    draw_rating(canvas, entry_.level->rating, {rect.x, rect.centre().y});
  }
  const ScoreEntry* top = best();
  const TextStyle caption = caption_style(canvas, Align::right);
  const Text title = in_capitals(tr("Best"));
  if (top == nullptr) {
    draw_text(canvas, title, captions, caption);
    draw_text(canvas, tr("No score yet"), rect,
              {.size = 23, .color = palette.text_dim, .align = Align::right});
    return;
  }
  const Text assisted = top->assisted ? in_capitals(tr("Assisted")) : Text();
  draw_text(canvas,
            first_that_fits(
                canvas.ruler(),
                {facts_text({title, top->initials, assisted}),
                 facts_text({top->initials, assisted}), top->assisted ? assisted : title, title},
                captions.width, caption),
            captions, caption);
  draw_text(canvas, number_text(top->points), rect,
            {.size = 30, .color = palette.gold, .bold = true, .align = Align::right});
}

void LevelCard::draw_problems(Canvas& canvas, Rect rect) const {
  constexpr std::size_t most_shown = 12;
  const Palette& palette = canvas.palette();
  flow_text(canvas, in_capitals(tr("This level cannot be played")), rect,
            {.size = 26, .color = palette.danger, .bold = true, .spacing = 3}, 20);
  Problems problems;
  for (const Problem& problem : entry_.problems) {
    if (problems.size() < most_shown)
      problems.push_back({entry_.name, problem.place, problem.cause});
  }
  flow_text(canvas, describe(problems), rect, {.size = 23, .color = palette.text});
}

}  // namespace pd
