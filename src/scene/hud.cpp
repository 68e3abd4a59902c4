#include "scene/hud.hpp"

#include "gfx/curves.hpp"
#include "gfx/label.hpp"
#include "scene/banner.hpp"
#include "scene/defences.hpp"

namespace pd {
namespace {

constexpr double side_margin = 48;
constexpr double end_margin = 46;
constexpr double bar_length = 250;
constexpr double gauge_indent = 112;
constexpr double gauge_pitch = 36;
constexpr int max_pips = 16;  // more are shown as a bar and a number
constexpr int max_wave_marks = 12;
constexpr double roll_per_second = 11;

TextStyle hud_caption_style(const Canvas& canvas, Align align = Align::left) {
  return {.size = 19,
          .color = canvas.palette().text_dim,
          .align = align,
          .spacing = 2,
          .max_width = 640};
}

// From 1 when something has just changed to 0 half a second later.
double freshness(double age) {
  return squared(saturated(1 - age / 0.5));
}

void draw_bar(Canvas& canvas, Rect rect, double share, Color color) {
  canvas.rectangle(rect, canvas.palette().track);
  rect.width *= saturated(share);
  canvas.gradient_across(rect, shaded(color, 0.75), color);
  if (share > 0) canvas.glow({rect.right(), rect.centre().y}, 11, faded(color, 0.6));
}

void draw_pip(Canvas& canvas, Vec2 left, double width, Color color, bool lit) {
  const std::array corners{left + Vec2{5, -8}, left + Vec2{width + 5, -8}, left + Vec2{width, 8},
                           left + Vec2{0, 8}};
  canvas.polygon(corners, lit ? color : faded(canvas.palette().track, 0.75));
}

struct Gauge {
  std::string_view name;
  int value;
  int full;
  Color color;
  double struck = 0;  // 1 when a pip has just been lost
};

// Returns the x of its right end.
double draw_gauge(Canvas& canvas, Vec2 at, const Gauge& gauge) {
  canvas.text(gauge.name, at, hud_caption_style(canvas));
  at.x += gauge_indent;
  const Color color = mixed(gauge.color, white, gauge.struck);
  if (gauge.full > max_pips) {
    draw_bar(canvas, {at.x, at.y - 6, 170, 12}, 1.0 * gauge.value / gauge.full, color);
    at.x += 184;
    return at.x +
           canvas.text(Label{}.add(gauge.value), at, {.size = 22, .color = color, .bold = true});
  }
  const double pitch = gauge.full > 10 ? 19 : 25;
  for (int pip = 0; pip < gauge.full; ++pip) {
    draw_pip(canvas, at + Vec2{pip * pitch, 0}, pitch - 6, color, pip < gauge.value);
  }
  canvas.glow(at + Vec2{(gauge.value + 0.5) * pitch, 0}, 44,
              faded(canvas.palette().danger, gauge.struck));
  return at.x + gauge.full * pitch;
}

void draw_score(Canvas& canvas, const World& world, Vec2 at, std::int64_t shown, double changed) {
  const Palette& palette = canvas.palette();
  const Score& score = world.score;
  const ScoreRules& rules = world.level->score;
  canvas.text("SCORE", at, hud_caption_style(canvas));

  // Digits of equal width, so that a rolling score stands still.
  const Label digits = Label{}.add(shown);
  const TextStyle style{.size = 54, .color = palette.text, .bold = true, .align = Align::centre};
  double x = at.x;
  for (const char& letter : std::string_view{digits}) {
    const double width = canvas.text_width(letter == ',' ? "," : "0", style);
    canvas.text({&letter, 1}, {x + width / 2, at.y + 43}, style);
    x += width;
  }

  const Color color = score.multiplier > 1 ? palette.gold : palette.text_dim;
  const Vec2 badge{std::max(at.x + bar_length - 22, x + 42), at.y + 48};
  canvas.glow(badge, 56, faded(color, 0.7 * changed));
  canvas.text(Label{}.add("\u00d7").add(score.multiplier), badge,
              {.size = 36,
               .color = color,
               .bold = true,
               .align = Align::centre,
               .zoom = 1 + 0.5 * changed});
  const double share = score.multiplier >= rules.max_multiplier ? 1 : multiplier_progress(world);
  draw_bar(canvas, {at.x, at.y + 76, bar_length, 5}, share, palette.gold);
}

Label progress_label(const World& world, int level_number) {
  const auto count = static_cast<std::int64_t>(world.level->waves.size());
  Label label;
  if (world.setup.lap > 0) label.add("LAP ").add(world.setup.lap + 1).add(" \u00b7 ");
  if (level_number > 0) label.add("LEVEL ").add(level_number).add(" \u00b7 ");
  label.add("WAVE ").add(world.waves.round * count + world.waves.index + 1);
  if (world.waves.round == 0 && !world.level->endless) label.add(" OF ").add(count);
  return label;
}

// One mark for each wave; the present one fills as its time passes.
void draw_wave_marks(Canvas& canvas, const World& world, Vec2 right) {
  const Waves& waves = world.waves;
  const int count = static_cast<int>(world.level->waves.size());
  const double through =
      saturated(to_seconds(world.tick - waves.start_tick) /
                to_seconds(std::max<std::int64_t>(waves.end_tick - waves.start_tick, 1)));
  const int marks = count <= max_wave_marks ? count : 1;
  const double done = (waves.index + through) * marks / count;
  const double pitch = (bar_length + 5) / marks;
  for (int mark = 0; mark < marks; ++mark) {
    Rect rect{right.x - bar_length + mark * pitch, right.y, pitch - 5, 5};
    canvas.rectangle(rect, canvas.palette().track);
    rect.width *= saturated(done - mark);
    canvas.rectangle(rect, canvas.palette().accent);
  }
}

void draw_level(Canvas& canvas, const World& world, Vec2 at, const HudView& view) {
  const Palette& palette = canvas.palette();
  canvas.text(progress_label(world, view.level_number), at,
              hud_caption_style(canvas, Align::right));
  canvas.text(Label{}.add_capitals(world.level->name), at + Vec2{0, 43},
              {.size = 40,
               .color = palette.text,
               .bold = true,
               .align = Align::right,
               .spacing = 2,
               .max_width = 560});
  draw_wave_marks(canvas, world, at + Vec2{0, 76});

  const std::int64_t target = clear_score_of(world);
  if (target <= 0 || world.level->endless) return;
  TextStyle style = hud_caption_style(canvas, Align::right);
  Label label;
  if (world.score.points >= target) {
    style.color = palette.good;
    label.add("TARGET MET");
  } else {
    label.add("TARGET ").add(world.score.points).add(" / ").add(target);
  }
  canvas.text(label, at + Vec2{0, 104}, style);
}

// A block of figures fades while an enemy passes behind it.
double opacity_over(const World& world, Rect block) {
  double nearest = HUGE_VAL;
  const auto measure = [&](const Motion& motion) {
    const Vec2 p = field_to_layout(motion.to);
    nearest = std::min(nearest, std::max({block.x - p.x, p.x - block.right(), block.y - p.y,
                                          p.y - block.bottom()}));
  };
  for (const Bomb& bomb : world.bombs) measure(bomb.motion);
  for (const Missile& missile : world.missiles) measure(missile.motion);
  return world.outcome == Outcome::playing ? 0.45 + 0.55 * smooth_step(-5, 30, nearest) : 1;
}

void draw_alert(Canvas& canvas, std::string_view text, Vec2 at, Color color, double seconds) {
  canvas.text(text, at + Vec2{16, 0},
              {.size = 21,
               .color = faded(color, 0.65 + 0.35 * throb(seconds, 1.5)),
               .bold = true,
               .spacing = 2});
}

}  // namespace

void Hud::observe(const World& world) {
  for (const Event& event : world.events) {
    uncounted_points_ += static_cast<double>(event.points);
    if (event.type == EventType::multiplier_raised) ages_.multiplier = 0;
    if (event.type == EventType::multiplier_halved) ages_.multiplier = 0;
    if (event.type == EventType::planet_hit) ages_.health = 0;
    if (event.type == EventType::satellite_hit) ages_.hull = 0;
  }
}

void Hud::advance(double real_seconds) {
  seconds_ += real_seconds;
  uncounted_points_ *= std::exp(-roll_per_second * real_seconds);
  ages_ = {ages_.multiplier + real_seconds, ages_.health + real_seconds, ages_.hull + real_seconds};
}

void Hud::draw(Canvas& canvas, const World& world, const HudView& view) const {
  // It follows the corners of a window of another shape, but not so far as to leave the play.
  const Rect window = canvas.visible();
  const double left = std::max(window.x, -320.0) + side_margin;
  const double top = std::max(window.y, -180.0) + end_margin;
  const double right = layout_rect.width - left;
  const double bottom = layout_rect.height - top;

  const std::int64_t shown =
      view.banked + world.score.points - static_cast<std::int64_t>(uncounted_points_);
  {
    const auto fading = canvas.with_opacity(opacity_over(world, {left, top, bar_length, 80}));
    draw_score(canvas, world, {left, top}, std::max<std::int64_t>(shown, 0),
               freshness(ages_.multiplier));
  }
  {
    const auto fading =
        canvas.with_opacity(opacity_over(world, {right - bar_length, top, bar_length, 110}));
    draw_level(canvas, world, {right, top}, view);
  }
  draw_condition(canvas, world, {left, bottom});

  TextStyle style = hud_caption_style(canvas, Align::right);
  if (view.best > 0) {
    if (shown > view.best) style.color = canvas.palette().gold;
    canvas.text(Label{}.add("BEST ").add(std::max(view.best, shown)), {right, bottom}, style);
  }
  style.color = canvas.palette().accent;
  canvas.text(view.mode, {right, bottom - (view.best > 0 ? gauge_pitch : 0)}, style);
  if (view.banners) draw_wave_banner(canvas, world);
}

void Hud::draw_condition(Canvas& canvas, const World& world, Vec2 bottom_left) const {
  const Palette& palette = canvas.palette();
  const Planet& planet = world.planet;
  const Satellite& satellite = world.satellites[0];
  const bool playing = world.outcome == Outcome::playing;

  Vec2 at = bottom_left - Vec2{0, 2 * gauge_pitch};
  const auto fading = canvas.with_opacity(
      opacity_over(world, {at.x, at.y, gauge_indent + bar_length, 2 * gauge_pitch}));
  const bool low =
      planet.health <= world.level->planet.low_health && planet.health < planet.full_health;
  double end = draw_gauge(canvas, at,
                          {"PLANET", planet.health, planet.full_health,
                           low ? palette.danger : palette.good, freshness(ages_.health)});
  if (low && playing) draw_alert(canvas, "CRITICAL", {end, at.y}, palette.danger, seconds_);

  at.y += gauge_pitch;
  const bool last = satellite.hull == 1 && satellite.full_hull > 1;
  draw_gauge(canvas, at,
             {"HULL", satellite.hull, satellite.full_hull, last ? palette.danger : palette.player,
              freshness(ages_.hull)});

  at.y += gauge_pitch;
  const bool gun_out = satellite.gun_out_ticks > 0;
  end = draw_gauge(
      canvas, at,
      {"GUN", gun_out ? 0 : shots_to_spare(world), world.level->gun.shots_in_flight, palette.text});
  if (gun_out && playing) {
    draw_alert(canvas, Label{}.add("OFFLINE ").add_tenths(to_seconds(satellite.gun_out_ticks)),
               {end, at.y}, palette.missile, seconds_);
  }
}

}  // namespace pd
