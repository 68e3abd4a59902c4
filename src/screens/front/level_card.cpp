#include "screens/front/level_card.hpp"

#include <utility>

#include "art/medal.hpp"
#include "io/disk.hpp"
#include "play/run_starter.hpp"
#include "screens/wording.hpp"
#include "ui/widgets.hpp"

namespace pd {
namespace {

constexpr double card_padding = 28;
constexpr int highest_rating = 5;

struct CardText {
  double height;
  int description_lines;
  double line_pitch;
};

CardText card_text(const Canvas& canvas) {
  return canvas.options().least_text > 0 ? CardText{296, 3, 38} : CardText{236, 2, 31};
}

// A long name takes two small lines.
void draw_level_name(Canvas& canvas, std::string_view name, Vec2 at, double width) {
  if (canvas.text_width(name, {.size = 30, .bold = true, .spacing = 3}) <= width) {
    draw_fitted(canvas, name, at, {.size = 44, .bold = true, .spacing = 3, .max_width = width});
    return;
  }
  const TextStyle two_lines{.size = 26, .bold = true, .max_width = width};
  const double lift = canvas.paragraph_lines(name, two_lines) > 1 ? 15 : 0;
  canvas.paragraph(name, at - Vec2{0, lift}, two_lines, 30, 2);
}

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

void LevelCard::draw(Canvas& canvas, Rect rect, double focus) {
  draw_plate(canvas, rect, focus);
  if (!entry_.level) {
    draw_problems(canvas, rect.grown(-card_padding));
    return;
  }
  const double text_height = card_text(canvas).height;
  const Rect window{rect.x + 14, rect.y + 14, rect.width - 28, rect.height - text_height - 14};
  if (demo_) demo_->draw_preview(canvas, window, 0.12 * (1 - focus));
  canvas.panel_outline(window, 2, {.width = 1.5, .color = faded(canvas.palette().text_dim, 0.3)});
  draw_best_medal(canvas, window);
  draw_facts(canvas,
             {rect.x + card_padding, window.bottom(), rect.width - 2 * card_padding, text_height});
}

void LevelCard::draw_best_medal(Canvas& canvas, Rect window) const {
  const Medal medal =
      best_medal(profile_->achievements(), medal_owner_, profile_->settings.difficulty);
  if (medal == Medal::none) return;
  const Vec2 at{window.right() - 72, window.y + 50};
  canvas.blob(at, {110, 0}, {0, 80}, faded(black, 0.8));
  draw_medal(canvas, medal, at, 32, 0);
}

void LevelCard::draw_facts(Canvas& canvas, Rect rect) {
  const Palette& palette = canvas.palette();
  const Level& level = *entry_.level;
  const CardText text = card_text(canvas);
  double indent = 0;
  if (number_ > 0) {
    indent = 18 + canvas.text(std::to_string(number_), {rect.x, rect.y + 46},
                              {.size = 44, .color = palette.accent, .bold = true});
  }
  draw_level_name(canvas, in_capitals(level.name), {rect.x + indent, rect.y + 46},
                  rect.width - indent);
  canvas.paragraph(level.description, {rect.x, rect.y + 96},
                   {.size = 23, .color = palette.text_dim, .max_width = rect.width}, 30,
                   text.description_lines);

  const double y = rect.bottom() - 31 - text.line_pitch;
  if (level.rating > 0) {
    canvas.text("DIFFICULTY", {rect.x, y}, caption_style(canvas));
    draw_rating(canvas, level.rating, {rect.x, y + text.line_pitch});
  }
  draw_best(canvas, {rect.right(), y});
}

void LevelCard::draw_best(Canvas& canvas, Vec2 right) {
  const Palette& palette = canvas.palette();
  const ScoreEntry* top = best();
  std::string caption = "BEST";
  if (top != nullptr) caption += " · " + top->initials + (top->assisted ? " · ASSISTED" : "");
  canvas.text(caption, right, caption_style(canvas, Align::right));
  canvas.text(top != nullptr ? points_text(top->points) : "No score yet",
              right + Vec2{0, card_text(canvas).line_pitch},
              {.size = top != nullptr ? 30.0 : 23.0,
               .color = top != nullptr ? palette.gold : palette.text_dim,
               .bold = top != nullptr,
               .align = Align::right});
}

void LevelCard::draw_problems(Canvas& canvas, Rect rect) const {
  constexpr double line_height = 31;
  constexpr std::size_t most_shown = 12;
  const Palette& palette = canvas.palette();
  canvas.text("THIS LEVEL CANNOT BE PLAYED", {rect.x, rect.y + 20},
              {.size = 26, .color = palette.danger, .bold = true, .spacing = 3});
  Problems problems;
  for (const Problem& problem : entry_.problems) {
    if (problems.size() < most_shown)
      problems.push_back({entry_.name, problem.place, problem.cause});
  }
  canvas.paragraph(describe(problems), {rect.x, rect.y + 76},
                   {.size = 23, .color = palette.text, .max_width = rect.width}, line_height,
                   static_cast<int>((rect.height - 76) / line_height));
}

}  // namespace pd
