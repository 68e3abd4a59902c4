#include <algorithm>
#include <array>
#include <cmath>

#include "screens/context.hpp"
#include "screens/front/sketches.hpp"
#include "screens/screens.hpp"
#include "screens/wording.hpp"
#include "ui/key_names.hpp"
#include "ui/menu.hpp"

namespace pd {
namespace {

constexpr double lesson_width = 540;
constexpr double lesson_height = 520;

struct LessonPlate {
  void (*sketch)(Canvas&, double);
  std::string_view title;
  std::string_view text;
};

struct Term {
  std::string_view name;
  std::string_view meaning;
};

struct RulesPage {
  std::array<LessonPlate, 3> lessons;
  std::array<Term, 4> terms;
};

// clang-format off
constexpr RulesPage basics_page{
  {{{sketch_leading, "AIM AHEAD",
     "Stop the bombs before they land. Only a few shots fly at once, so make each one count."},
    {sketch_dodging, "CHANGE SPEED",
     "A gun marks where you will be, and it is exactly right. Once it has fired, boost or brake to be somewhere else."},
    {sketch_chaining, "BUILD A STREAK",
     "Hits in a row and risks raise your multiplier. Misses and waiting lower it, and damage halves it."}}},
  {{{"CHAIN", "A bomb's blast sets off its neighbours. Each link pays more."},
    {"GRAZE", "A shot passes close by and misses you."},
    {"BAIT", "You draw the enemy's fire into one of its own."},
    {"TO CLEAR A LEVEL", "Outlast its waves with enough points. Short of them, the waves come again."}}}};

constexpr RulesPage duel_page{
  {{{sketch_cue, "READ THE MARKS",
     "Under threat, three marks show ahead of you: brake, cruise and boost. A disc is safe to hold. A cross is not."},
    {sketch_crossing, "MIND THE BOMBS",
     "They cross your orbit on the way down. One that you will fly into is marked: shoot it, or change speed."},
    {sketch_decoy, "DROP A DECOY",
     "Every gun and missile goes for the ghost, so you choose where they fire. Grazes and baits earn the next."}}},
  {{{"AT YOUR SATELLITE", "The arc below is your hull. The gold one above is the decoy's meter."},
    {"ON THE PLANET", "The arc is its health. Each piece of the shield stops one bomb."},
    {"A GATE ON THE ORBIT", "A volley is coming. The gate names the one speed that it leaves open."},
    {"TWO PLAYERS", "A number shows whom a shot is after. Stay by a wreck to revive it."}}}};
// clang-format on

enum class HelpPage : std::uint8_t { basics, duel, enemies };
constexpr std::array<std::string_view, 3> help_page_names{"Basics", "The duel", "Enemies"};

Rect lesson_rect(std::size_t index) {
  return {page_body.x + static_cast<double>(index) * (lesson_width + 30), page_body.y, lesson_width,
          lesson_height};
}

void draw_lesson(Canvas& canvas, const LessonPlate& lesson, Rect plate, double seconds) {
  const Palette& palette = canvas.palette();
  draw_plate(canvas, plate);
  {
    const double t = std::fmod(seconds, sketch_loop_seconds);
    const auto placed = canvas.moved({plate.centre().x, plate.y + 125});
    const auto fading = canvas.with_opacity(eased_in(std::min(t, sketch_loop_seconds - t), 0, 0.3));
    lesson.sketch(canvas, t);
  }
  canvas.text(lesson.title, {plate.x + 28, plate.y + 262},
              {.size = 34, .color = palette.accent, .bold = true, .spacing = 4});
  canvas.paragraph(lesson.text, {plate.x + 28, plate.y + 308},
                   {.size = 23, .color = palette.text, .max_width = plate.width - 56}, 30, 3);
}

void draw_rules(Canvas& canvas, const RulesPage& page, double seconds) {
  for (std::size_t i = 0; i < page.lessons.size(); ++i)
    draw_lesson(canvas, page.lessons[i], lesson_rect(i), seconds);
  const Rect plate{page_body.x, 746, page_body.width, 194};
  const double pitch = (plate.width - 28) / static_cast<double>(page.terms.size());
  draw_plate(canvas, plate);
  double x = plate.x + 28;
  for (const Term& term : page.terms) {
    canvas.text(term.name, {x, plate.y + 46},
                {.size = 24, .color = canvas.palette().gold, .bold = true, .spacing = 3});
    canvas.paragraph(term.meaning, {x, plate.y + 88},
                     {.size = 23, .color = canvas.palette().text, .max_width = pitch - 44}, 30, 3);
    x += pitch;
  }
}

void draw_foe(Canvas& canvas, const EnemyInfo& foe, Rect plate, double seconds) {
  constexpr double indent = 124;
  const double middle = plate.centre().y;
  draw_plate(canvas, plate);
  draw_figure(canvas, foe.kind, {plate.x + indent / 2, middle}, 30, seconds);
  canvas.text(in_capitals(foe.title.english), {plate.x + indent, middle - 38},
              {.size = 24, .bold = true, .spacing = 3});
  canvas.paragraph(
      foe.description.english, {plate.x + indent, middle - 4},
      {.size = 21, .color = canvas.palette().text_dim, .max_width = plate.width - indent - 16}, 26,
      3);
}

// A kind with no description is only a part of another.
void draw_foes(Canvas& canvas, double seconds) {
  constexpr int columns = 4;
  constexpr double gap = 16;
  const auto is_listed = [](const EnemyInfo& foe) { return !foe.description.empty(); };
  const auto count = static_cast<int>(std::ranges::count_if(enemy_table(), is_listed));
  const int rows = (count + columns - 1) / columns;
  const Vec2 pitch{(page_body.width + gap) / columns, (page_body.height + gap) / rows};
  int place = 0;
  for (const EnemyInfo& foe : enemy_table()) {
    if (!is_listed(foe)) continue;
    const Vec2 corner =
        Vec2{page_body.x, page_body.y} + pitch * Vec2{place % columns, place / columns};
    draw_foe(canvas, foe, {corner.x, corner.y, pitch.x - gap, pitch.y - gap}, seconds);
    ++place;
  }
}

// In the large layout every page is a list that scrolls.
constexpr double help_row_height = 164;
constexpr double help_row_indent = 300;

std::vector<Term> rows_of(HelpPage page) {
  std::vector<Term> rows;
  if (page == HelpPage::enemies) {
    for (const EnemyInfo& foe : enemy_table()) {
      if (!foe.description.empty()) rows.push_back({foe.title.english, foe.description.english});
    }
    return rows;
  }
  const RulesPage& rules = page == HelpPage::basics ? basics_page : duel_page;
  for (const LessonPlate& lesson : rules.lessons) rows.push_back({lesson.title, lesson.text});
  rows.insert(rows.end(), rules.terms.begin(), rules.terms.end());
  return rows;
}

void draw_row_picture(Canvas& canvas, std::string_view name, Vec2 at, double seconds) {
  for (const EnemyInfo& foe : enemy_table()) {
    if (foe.title.english == name) return draw_figure(canvas, foe.kind, at, 44, seconds);
  }
  const auto placed = canvas.moved(at, 0.55);
  for (const RulesPage* page : {&basics_page, &duel_page}) {
    for (const LessonPlate& lesson : page->lessons) {
      if (lesson.title == name) lesson.sketch(canvas, std::fmod(seconds, sketch_loop_seconds));
    }
  }
}

struct HelpRow {
  Term words;
  Rect plate;
  double glow = 0;
};

void draw_help_row(Canvas& canvas, const HelpRow& row, double seconds) {
  const Rect& plate = row.plate;
  const Vec2 at{plate.x + help_row_indent, plate.y + 40};
  draw_plate(canvas, plate, 0.3 * row.glow);
  draw_row_picture(canvas, row.words.name, {plate.x + help_row_indent / 2, plate.centre().y},
                   seconds);
  canvas.text(in_capitals(row.words.name), at, {.color = canvas.palette().accent, .bold = true});
  canvas.paragraph(row.words.meaning, at + Vec2{0, 50},
                   {.color = canvas.palette().text, .max_width = plate.right() - at.x - 24}, 40, 2);
}

class HowToPlayScreen final : public Screen {
 public:
  using Screen::Screen;

  std::string_view name() const override { return "how to play"; }

  void update() override {
    menu_.begin();
    for (std::size_t i = 0; i < help_page_names.size(); ++i) {
      const auto page = static_cast<HelpPage>(i);
      const Rect tab{page_body.right() - 690 + 235 * static_cast<double>(i), 76, 220, 60};
      if (menu_.at(tab).tab(help_page_names[i], page == page_)) page_ = page;
    }
    if (input.large) offer_rows();
    if (menu_.back()) screens.close();
    menu_.end();
  }

  void draw(Canvas& canvas) override {
    draw_page_heading(canvas, "HOW TO PLAY",
                      input.large ? "" : "Keep the planet and yourself alive");
    if (input.large) {
      const auto clip = canvas.clipped(page_body.grown(4));
      for (const HelpRow& row : rows_) draw_help_row(canvas, row, input.screen_seconds);
      if (page_ != HelpPage::enemies) draw_keys(canvas);
    } else if (page_ == HelpPage::enemies) {
      draw_foes(canvas, input.screen_seconds);
    } else {
      draw_rules(canvas, page_ == HelpPage::basics ? basics_page : duel_page, input.screen_seconds);
      draw_keys(canvas);
    }
    menu_.draw(canvas);
  }

 private:
  void offer_rows() {
    menu_.column(page_body, help_row_height);
    rows_.clear();
    for (const Term& words : rows_of(page_)) {
      const Rect plate = menu_.row();
      menu_.cell(plate).area(words.name);
      rows_.push_back({words, plate, menu_.focus_glow()});
    }
  }

  void draw_keys(Canvas& canvas) const {
    const auto draw_under = [&](std::size_t lesson, const Prompt& first,
                                const Prompt& second = {}) {
      if (input.large) {
        const Rect& row = rows_[lesson].plate;
        return draw_prompts(canvas, {first, second}, {row.right() - 24, row.y + 38});
      }
      const Rect plate = lesson_rect(lesson);
      draw_prompts(canvas, {first}, {plate.x + 28, plate.bottom() - 86}, Align::left);
      draw_prompts(canvas, {second}, {plate.x + 28, plate.bottom() - 40}, Align::left);
    };
    const bool basics = page_ == HelpPage::basics;
    const std::size_t gun = basics ? 0 : 1;
    draw_under(1 - gun, play_keys(input, Action::boost).to("Boost"),
               play_keys(input, Action::brake).to("Brake"));
    if (input.one_button) {
      draw_under(gun, {"Automatic", "Aim and fire"});
      return draw_under(2, basics ? Prompt{"Hold 4 s", "Pause"} : Prompt{"Automatic", "Decoy"});
    }
    draw_under(gun, aim_keys(input).to("Aim"), play_keys(input, Action::fire).to("Fire"));
    if (basics) return draw_under(2, {key_for(input, Action::retry), "Retry at once"});
    draw_under(2, play_keys(input, Action::decoy).to("Decoy"),
               {key_for(input, Action::xray), "X-ray: see the enemy think"});
  }

  Menu menu_{input, feedback};
  HelpPage page_ = HelpPage::basics;
  std::vector<HelpRow> rows_;
};

}  // namespace

std::unique_ptr<Screen> make_how_to_play_screen(Context& context) {
  return std::make_unique<HowToPlayScreen>(context);
}

}  // namespace pd
