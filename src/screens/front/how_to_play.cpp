#include <algorithm>
#include <array>
#include <cmath>
#include <utility>
#include <vector>

#include "screens/context.hpp"
#include "screens/front/sketches.hpp"
#include "screens/screens.hpp"
#include "screens/wording.hpp"
#include "text/format.hpp"
#include "text/tr.hpp"
#include "ui/key_names.hpp"
#include "ui/menu.hpp"

namespace pd {
namespace {

constexpr double help_gap = 16;
constexpr double help_padding = 28;
constexpr double help_text_size = 23;
constexpr double sketch_height = 236;
constexpr double foe_indent = 124;
constexpr double foe_text_size = 21;

struct LessonPlate {
  void (*sketch)(Canvas&, double);
  Phrase title;
  Phrase text;
};

struct Term {
  Phrase name;
  Phrase meaning;
};

struct RulesPage {
  std::array<LessonPlate, 3> lessons;
  std::array<Term, 4> terms;
};

// clang-format off
constexpr RulesPage basics_page{
  {{{sketch_leading, phrase("Aim ahead"),
     phrase("Stop the bombs before they land. Only a few shots fly at once, so make each one count.")},
    {sketch_dodging, phrase("Change speed"),
     phrase("A gun marks where you will be, and it is exactly right. Once it has fired, boost or brake to be somewhere else.")},
    {sketch_chaining, phrase("Build a streak"),
     phrase("Hits in a row and risks raise your multiplier. Misses and waiting lower it, and damage halves it.")}}},
  {{{phrase("Chain"), phrase("A bomb's blast sets off its neighbours. Each link pays more.")},
    {phrase("Graze"), phrase("A shot passes close by and misses you.")},
    {phrase("Bait"), phrase("You draw the enemy's fire into one of its own.")},
    {phrase("To clear a level"), phrase("Outlast its waves with enough points. Short of them, the waves come again.")}}}};

constexpr RulesPage duel_page{
  {{{sketch_cue, phrase("Read the marks"),
     phrase("Under threat, three marks show ahead of you: brake, cruise and boost. A disc is safe to hold. A cross is not.")},
    {sketch_crossing, phrase("Mind the bombs"),
     phrase("They cross your orbit on the way down. One that you will fly into is marked: shoot it, or change speed.")},
    {sketch_decoy, phrase("Drop a decoy"),
     phrase("Every gun and missile goes for the ghost, so you choose where they fire. Grazes and baits earn the next.")}}},
  {{{phrase("At your satellite"), phrase("The arc below is your hull. The gold one above is the decoy's meter.")},
    {phrase("On the planet"), phrase("The arc is its health. Each piece of the shield stops one bomb.")},
    {phrase("A gate on the orbit"), phrase("A volley is coming. The gate names the one speed that it leaves open.")},
    {phrase("Two players"), phrase("A number shows whom a shot is after. Stay by a wreck to revive it.")}}}};

constexpr RulesPage shells_page{
  {{{sketch_placing, phrase("Place the ring"),
     phrase("A shell will burst where you are heading, so your speed aims it. Hold the ring on a target until it closes.")},
    {sketch_leaving, phrase("Then leave it"),
     phrase("Once the gun has fired, change speed. Only the centre can hurt you, and a burst that does pays nothing.")},
    {sketch_towing, phrase("Tow a missile"),
     phrase("It follows you, so lead it into a hulk or a flock. It lights up when your speed will take it there.")}}},
  {{{phrase("Hulk"), phrase("Only their own fire breaks it in time. It plunges when its red arc runs out.")},
    {phrase("Motes"), phrase("They cannot hurt you, but the planet counts those that land. One burst takes a flock.")},
    {phrase("Hexagons"), phrase("The other two speeds would put the ring there. Take the one that lights up.")},
    {phrase("A shielded gun"), phrase("You need its shells, so it cannot be silenced while hulks remain.")}}}};
// These take the place of others while such a satellite is being flown.
constexpr LessonPlate throwing_plate{sketch_throwing, phrase("Throw your decoy"),
    phrase("You have no gun. Your decoy appears at once on whatever you aim at, and bursts there.")};
constexpr LessonPlate luring_plate{sketch_luring, phrase("Draw their fire"),
    phrase("Every gun and missile goes for the decoy that you threw, so put it on a hulk. Bosses are not fooled.")};
constexpr LessonPlate hopping_plate{sketch_hopping, phrase("Hop"),
    phrase("You have no decoy. That button hops between two heights, out from under a shot, and soon recharges.")};
// clang-format on

enum class HelpPage : std::uint8_t { basics, shells, duel, enemies };
constexpr std::array help_page_names{phrase("Basics"), phrase("Shells"), phrase("The duel"),
                                     phrase("Enemies")};

// A plate of the page, which draws itself at any size.
struct HelpPlate {
  double height = 0;  // that it needs
  Painter paint;
  Phrase title;
};

// Plates of one kind, in rows.
struct HelpGrid {
  std::size_t across = 1;
  std::vector<HelpPlate> plates;

  double plate_width(Rect area) const { return column_of(area, 0, across, help_gap).width; }
  std::size_t rows() const { return (plates.size() + across - 1) / across; }
  double row_height() const { return std::ranges::max(plates, {}, &HelpPlate::height).height; }
  double height() const { return static_cast<double>(rows()) * (row_height() + help_gap); }
};

// Two lines of keys under a lesson.
using LessonKeys = std::array<std::pair<PlayKeys, Phrase>, 2>;

const LessonPlate& lesson_for(const Loadout& own, const LessonPlate& usual) {
  if (usual.sketch == sketch_leading && own.decoy.is_thrown()) return throwing_plate;
  if (usual.sketch == sketch_decoy && own.decoy.is_thrown()) return luring_plate;
  return usual.sketch == sketch_decoy && own.decoy.hops() ? hopping_plate : usual;
}

LessonKeys lesson_keys(const FrameInput& input, const Loadout& own, HelpPage page,
                       std::size_t lesson) {
  const bool basics = page == HelpPage::basics;
  const bool throws = own.decoy.is_thrown();
  const PlayKeys automatic{tr("Automatic"), {}};
  const auto key = [&](Action action) { return PlayKeys{key_for(input, action), {}}; };
  if (page == HelpPage::shells || lesson == (basics ? 1 : 0)) {
    return {{{play_keys(input, Action::boost), phrase("Boost")},
             {play_keys(input, Action::brake), brake_label(own)}}};
  }
  if (lesson < 2 && input.one_button) return {{{automatic, fire_label(own)}, {}}};
  if (lesson < 2) {
    return {{{aim_keys(input), phrase("Aim")},
             {play_keys(input, Action::fire), throws ? phrase("Throw") : phrase("Fire")}}};
  }
  if (basics && input.one_button) return {{{{tr("Hold 4 s"), {}}, phrase("Pause")}, {}}};
  if (basics) return {{{key(Action::retry), phrase("Retry")}, {}}};
  if (input.one_button) return {{{automatic, decoy_label(own)}, {}}};
  return {{{play_keys(input, throws ? Action::fire : Action::decoy),
            throws ? phrase("Throw") : decoy_label(own)},
           {key(Action::xray), phrase("X-ray: see the enemy think")}}};
}

HelpPlate lesson_plate(const FrameInput& input, const LessonPlate& lesson, LessonKeys keys,
                       double width) {
  const double key_height = 2.2 * input.ruler.readable(22);
  const double text_height =
      input.ruler.height(tr(lesson.text), {.size = help_text_size}, width - 2 * help_padding);
  const auto paint = [&input, &lesson, keys = std::move(keys), key_height](Canvas& canvas,
                                                                           const Widget& widget) {
    const Palette& palette = canvas.palette();
    Rect rest = inset(widget.rect, help_padding, 0);
    cut_bottom(rest, 16);
    {
      const double t = std::fmod(input.screen_seconds, sketch_loop_seconds);
      const auto placed = canvas.moved(cut_top(rest, sketch_height).centre());
      const auto fading =
          canvas.with_opacity(eased_in(std::min(t, sketch_loop_seconds - t), 0, 0.3));
      lesson.sketch(canvas, t);
    }
    draw_text(canvas, in_capitals(tr(lesson.title)), cut_top(rest, 56),
              {.size = 34, .color = palette.accent, .bold = true, .spacing = 4});
    const Rect lines = cut_bottom(rest, 2 * key_height);
    for (std::size_t i = 0; i < keys.size(); ++i) {
      const auto& [pressed, does] = keys[i];
      if (!pressed.key.empty())
        draw_prompt(canvas, pressed.to(tr(does)), row_of(lines, i, keys.size()));
    }
    draw_text(canvas, tr(lesson.text), rest, {.size = help_text_size, .color = palette.text},
              Anchor::top);
  };
  return {sketch_height + 56 + text_height + 2 * key_height + 32, paint, lesson.title};
}

HelpPlate term_plate(const Ruler& ruler, const Term& term, double width) {
  const double title_height = ruler.line_height(24);
  const auto paint = [&term, title_height](Canvas& canvas, const Widget& widget) {
    Rect rest = inset(widget.rect, help_padding, 22);
    draw_text(canvas, in_capitals(tr(term.name)), cut_top(rest, title_height, 8),
              {.size = 24, .color = canvas.palette().gold, .bold = true, .spacing = 3});
    draw_text(canvas, tr(term.meaning), rest,
              {.size = help_text_size, .color = canvas.palette().text}, Anchor::top);
  };
  return {54 + title_height +
              ruler.height(tr(term.meaning), {.size = help_text_size}, width - 2 * help_padding),
          paint, term.name};
}

HelpPlate foe_plate(const FrameInput& input, const EnemyInfo& foe, double width) {
  const double title_height = input.ruler.line_height(24);
  const double height =
      title_height +
      input.ruler.height(tr(foe.description), {.size = foe_text_size}, width - foe_indent - 16);
  const auto paint = [&input, &foe, title_height, height](Canvas& canvas, const Widget& widget) {
    Rect rest = middle_of(widget.rect, widget.rect.width, height + 1);
    draw_figure(canvas, foe.kind, cut_left(rest, foe_indent).centre(), 30, input.screen_seconds);
    cut_right(rest, 15);
    draw_text(canvas, in_capitals(tr(foe.title)), cut_top(rest, title_height),
              {.size = 24, .bold = true, .spacing = 3});
    draw_text(canvas, tr(foe.description), rest,
              {.size = foe_text_size, .color = canvas.palette().text_dim}, Anchor::top);
  };
  return {height + 16, paint, foe.title};
}

std::vector<HelpGrid> help_grids(const FrameInput& input, const Loadout& own, HelpPage page,
                                 Rect area) {
  // A column holds a few words a line.
  const bool narrow = area.width < 4 * 16 * input.ruler.readable(help_text_size);
  if (page == HelpPage::enemies) {
    HelpGrid foes{narrow ? 3U : 4U, {}};
    for (const EnemyInfo& foe : enemy_table()) {
      // A kind with no description is only a part of another.
      if (!foe.description.empty())
        foes.plates.push_back(foe_plate(input, foe, foes.plate_width(area)));
    }
    return {foes};
  }
  const RulesPage& rules =
      *std::array{&basics_page, &shells_page, &duel_page}[static_cast<std::size_t>(page)];
  HelpGrid lessons{rules.lessons.size(), {}};
  for (std::size_t i = 0; i < rules.lessons.size(); ++i) {
    lessons.plates.push_back(lesson_plate(input, lesson_for(own, rules.lessons[i]),
                                          lesson_keys(input, own, page, i),
                                          lessons.plate_width(area)));
  }
  HelpGrid terms{narrow ? 2U : 4U, {}};
  for (const Term& term : rules.terms)
    terms.plates.push_back(term_plate(input.ruler, term, terms.plate_width(area)));
  return {lessons, terms};
}

class HowToPlayScreen final : public Screen {
 public:
  using Screen::Screen;

  std::string_view name() const override { return "how to play"; }

  void update() override {
    menu_.begin();
    const Rect body = menu_.page(tr("How to play"));
    menu_.tabs(beside_title(input, input.space(0.42, 0.5)), page_, help_page_names);
    menu_.list(body, {.gap = help_gap});
    const std::vector<HelpGrid> grids =
        help_grids(input, flown(), static_cast<HelpPage>(page_), body);
    double spare = body.height + help_gap;
    std::size_t rows = 0;
    for (const HelpGrid& grid : grids) {
      spare -= grid.height();
      rows += grid.rows();
    }
    for (const HelpGrid& grid : grids) offer(grid, spare / static_cast<double>(rows));
    if (menu_.back()) screens.close();
    menu_.end();
  }

  void draw(Canvas& canvas) override { menu_.draw(canvas); }

 private:
  // In a run, the satellite of whoever is reading.
  const Loadout& flown() const {
    const World* world = screens.world();
    if (world == nullptr) return usual_;
    const std::size_t seat = seat_of(starter.party.seating, last_source(input.controls));
    return loadout_of(*world, static_cast<Player>(std::min(seat, world->satellites.size() - 1)));
  }

  // With no height to spare the page scrolls, so the keys must be able to reach each plate.
  void offer(const HelpGrid& grid, double spare_height) {
    Rect row;
    for (std::size_t i = 0; i < grid.plates.size(); ++i) {
      if (i % grid.across == 0) row = menu_.row(grid.row_height() + std::max(spare_height, 0.0));
      const auto paint = [on_plate = grid.plates[i].paint](Canvas& canvas, const Widget& widget) {
        draw_plate(canvas, widget.rect, 0.3 * widget.focus);
        on_plate(canvas, widget);
      };
      menu_.cell(column_of(row, i % grid.across, grid.across, help_gap));
      if (spare_height < 0) {
        menu_.area(in_capitals(tr(grid.plates[i].title)), paint);
      } else {
        menu_.picture(paint);
      }
    }
  }

  Menu menu_{input, feedback};
  int page_ = 0;
  Loadout usual_;
};

}  // namespace

std::unique_ptr<Screen> make_how_to_play_screen(Context& context) {
  return std::make_unique<HowToPlayScreen>(context);
}

}  // namespace pd
