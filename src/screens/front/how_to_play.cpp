#include <cmath>

#include "screens/context.hpp"
#include "screens/screens.hpp"
#include "screens/wording.hpp"
#include "ui/key_names.hpp"
#include "ui/menu.hpp"

namespace pd {
namespace {

constexpr double sketch_loop_seconds = 4;
constexpr double lesson_width = 540;
constexpr double lesson_height = 490;

struct Foe {
  Figure figure;
  double radius;
  std::string_view name;
  std::string_view note;
};

constexpr std::array<Foe, 6> foes{{
    {Figure::bomb, 26, "BOMB", "Breaks the shield, then hurts the planet."},
    {Figure::dart, 24, "DART", "Small and fast. Deal with it first."},
    {Figure::armoured, 30, "ARMOURED", "Slow, but it takes three hits."},
    {Figure::cluster, 30, "CLUSTER", "Splits into pieces when you hit it."},
    {Figure::turret, 30, "TURRET", "Enough hits silence it, for a while."},
    {Figure::missile, 26, "MISSILE", "Knocks out your gun. Shoot or outlast it."},
}};

// Each sketch draws round the origin, within 250 by 115 units, and loops on `t` seconds.

Vec2 on_the_way(Vec2 from, Vec2 to, double t, double start, double end) {
  return from + (to - from) * ((t - start) / (end - start));
}

void sketch_shot(Canvas& canvas, Vec2 from, Vec2 to, double t, double start, double end,
                 Color colour) {
  if (t < start || t > end) return;
  const Vec2 head = on_the_way(from, to, t, start, end);
  const Vec2 tail = on_the_way(from, to, std::max(t - 0.12, start), start, end);
  canvas.streak({tail, 2, additive(faded(colour, 0))}, {head, 12, additive(colour)});
  canvas.disc(head, 4.5, white);
}

void sketch_blast(Canvas& canvas, Vec2 at, double age, std::string_view points) {
  if (age < 0 || age > 1.2) return;
  const Palette& palette = canvas.palette();
  const double spread = eased_in(age, 0, 0.7);
  canvas.glow(at, 80, faded(palette.bomb, 1 - spread));
  canvas.ring(at, 16 + 52 * spread,
              {.width = 3, .color = faded(palette.bomb, 1 - spread), .glow = 8});
  canvas.text(points, at - Vec2{0, 22 * age},
              {.size = 24,
               .color = faded(palette.gold, std::min(3 - 2.5 * age, 1.0)),
               .bold = true,
               .align = Align::centre});
}

void sketch_leading(Canvas& canvas, double t) {
  constexpr double hit_seconds = 2.6;
  const Palette& palette = canvas.palette();
  const Vec2 gun{-190, 45};
  const Vec2 entry{205, -85};
  const Vec2 meeting{105, 40};
  if (t < hit_seconds) {
    const Vec2 bomb = on_the_way(entry, meeting, t, 0, hit_seconds);
    canvas.dashed_line(bomb, meeting, {.width = 2, .color = faded(palette.bomb, 0.5)}, 12);
    draw_figure(canvas, Figure::bomb, bomb, 22, t);
  }
  canvas.dashed_line(gun, meeting, {.width = 1.5, .color = faded(palette.player, 0.35)}, 14);
  const Stroke sight{.width = 2, .color = palette.player, .glow = 4};
  canvas.ring(meeting, 15, sight);
  for (const Vec2 way : {Vec2{1, 0}, Vec2{0, 1}, Vec2{-1, 0}, Vec2{0, -1}}) {
    canvas.line(meeting + way * 9.0, meeting + way * 23.0, sight);
  }
  sketch_shot(canvas, gun, meeting, t, hit_seconds - 0.6, hit_seconds, palette.shot);
  draw_figure(canvas, Figure::satellite, gun, 34, t);
  sketch_blast(canvas, meeting, t - hit_seconds, "+100");
}

void sketch_dodging(Canvas& canvas, double t) {
  constexpr double fire_seconds = 1.1;
  constexpr double boost_seconds = 1.4;
  constexpr double meet_seconds = 2.6;
  const Palette& palette = canvas.palette();
  const Vec2 centre{0, 400};
  const auto on_orbit = [centre](double along) {
    return centre + unit_at(-pi / 2 - 0.48 + 0.17 * along) * 440.0;
  };
  const Vec2 turret{-185, 72};
  const Vec2 marker = on_orbit(meet_seconds);
  const double flown = t + std::clamp(t - boost_seconds, 0.0, 1.5);

  canvas.arc(centre, 440, -pi / 2 - 0.56, 1.12,
             {.width = 1.5, .color = faded(palette.player, 0.4)});
  if (t > 0.3 && t < meet_seconds + 0.3) {
    canvas.dashed_line(turret, marker, {.width = 1.5, .color = faded(palette.turret, 0.5)}, 14);
    draw_figure(canvas, Figure::marker, marker, 16, t);
  }
  sketch_shot(canvas, turret,
              on_the_way(turret, marker, meet_seconds + 0.8, fire_seconds, meet_seconds), t,
              fire_seconds, meet_seconds + 0.8, palette.turret);
  draw_figure(canvas, Figure::turret, turret, 28, t);
  if (t > boost_seconds && t < boost_seconds + 1.5) {
    canvas.streak({on_orbit(flown - 1), 2, additive(faded(palette.player, 0))},
                  {on_orbit(flown), 18, additive(palette.player)});
    canvas.text("BOOST", on_orbit(flown) + Vec2{0, 54}, caption_style(canvas, Align::centre));
  }
  draw_figure(canvas, Figure::satellite, on_orbit(flown), 30, t);
}

void sketch_chaining(Canvas& canvas, double t) {
  constexpr double hit_seconds = 1.5;
  constexpr std::array<std::string_view, 4> points{"+100", "+150", "+200", "+250"};
  const Vec2 gun{-190, 55};
  const auto bomb_at = [](std::size_t link, double seconds) {
    return Vec2{-10, 25} + Vec2{66, -28} * (static_cast<double>(link) - 0.25 * seconds + 0.3);
  };
  for (std::size_t link = 0; link < points.size(); ++link) {
    const double burst = hit_seconds + 0.28 * static_cast<double>(link);
    if (t < burst) draw_figure(canvas, Figure::bomb, bomb_at(link, t), 20, t);
    sketch_blast(canvas, bomb_at(link, burst), t - burst, points[link]);
  }
  sketch_shot(canvas, gun, bomb_at(0, hit_seconds), t, hit_seconds - 0.4, hit_seconds,
              canvas.palette().shot);
  draw_figure(canvas, Figure::satellite, gun, 34, t);
  canvas.text(t < hit_seconds + 0.84 ? "×1" : "×2", {200, 75},
              {.size = 44, .color = canvas.palette().gold, .bold = true, .align = Align::centre});
}

struct LessonPlate {
  void (*sketch)(Canvas&, double);
  std::string_view title;
  std::string_view text;
};

constexpr std::array<LessonPlate, 3> lesson_plates{{
    {sketch_leading, "AIM AHEAD",
     "Stop the bombs before they land. Only a few shots fly at once, so make each one count."},
    {sketch_dodging, "CHANGE SPEED",
     "The turret marks where you will be. Once it has fired, boost or brake to be somewhere else."},
    {sketch_chaining, "TAKE RISKS",
     "Kills raise your multiplier; damage halves it. Chains, grazes and baited shots pay extra."},
}};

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
                   {.size = 23, .color = palette.text, .max_width = plate.width - 56}, 30, 2);
}

void draw_foes(Canvas& canvas, double seconds) {
  const Rect plate{page_body.x, 716, page_body.width, 224};
  const double pitch = plate.width / foes.size();
  draw_plate(canvas, plate);
  double x = plate.x + pitch / 2;
  for (const Foe& foe : foes) {
    draw_figure(canvas, foe.figure, {x, plate.y + 62}, foe.radius, seconds);
    canvas.text(foe.name, {x, plate.y + 126},
                {.size = 24, .bold = true, .align = Align::centre, .spacing = 3});
    canvas.paragraph(foe.note, {x, plate.y + 162},
                     {.size = 22,
                      .color = canvas.palette().text_dim,
                      .align = Align::centre,
                      .max_width = pitch - 44},
                     28, 2);
    x += pitch;
  }
}

class HowToPlayScreen final : public Screen {
 public:
  using Screen::Screen;

  std::string_view name() const override { return "how to play"; }

  void update() override {
    menu_.begin();
    if (menu_.back()) screens.close();
    menu_.end();
  }

  void draw(Canvas& canvas) override {
    draw_page_heading(canvas, "HOW TO PLAY", "Keep the planet and your satellite alive");
    for (std::size_t i = 0; i < lesson_plates.size(); ++i) {
      draw_lesson(canvas, lesson_plates[i], lesson_rect(i), input.screen_seconds);
    }
    draw_keys(canvas);
    draw_foes(canvas, input.screen_seconds);
    menu_.draw(canvas);
  }

 private:
  void draw_keys(Canvas& canvas) const {
    const auto draw_under = [&](std::size_t lesson, const Prompt& first, const Prompt& second) {
      const Rect plate = lesson_rect(lesson);
      draw_prompts(canvas, {first}, {plate.x + 28, plate.bottom() - 86}, Align::left);
      draw_prompts(canvas, {second}, {plate.x + 28, plate.bottom() - 40}, Align::left);
    };
    if (input.one_button) {
      draw_under(0, {"Automatic", "Aim and fire"}, {});
      draw_under(2, {"Hold 4 s", "Pause"}, {});
    } else {
      draw_under(0, aim_keys(input).to("Aim"), play_keys(input, Action::fire).to("Fire"));
      draw_under(2, {key_for(input, Action::xray), "X-ray: see the enemy think"},
                 {key_for(input, Action::retry), "Retry at once"});
    }
    draw_under(1, play_keys(input, Action::boost).to("Boost"),
               play_keys(input, Action::brake).to("Brake"));
  }

  Menu menu_{input, feedback};
};

}  // namespace

std::unique_ptr<Screen> make_how_to_play_screen(Context& context) {
  return std::make_unique<HowToPlayScreen>(context);
}

}  // namespace pd
