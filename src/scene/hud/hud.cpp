#include "scene/hud/hud.hpp"

#include <algorithm>
#include <array>

#include "gfx/curves.hpp"
#include "io/text.hpp"
#include "scene/hud/banner.hpp"
#include "scene/hud/boss_bar.hpp"
#include "scene/player/satellites.hpp"
#include "scene/player/sights.hpp"
#include "sim/player/multiplier.hpp"
#include "text/content.hpp"
#include "text/format.hpp"
#include "text/tr.hpp"

namespace pd {
namespace {

constexpr double side_margin = 48;
constexpr double end_margin = 46;
constexpr double bar_length = 250;
constexpr double hud_line_pitch = 36;
constexpr int max_multiplier_pips = 12;  // more are shown as one bar
constexpr int max_wave_marks = 12;
constexpr double roll_per_second = 11;
constexpr int max_stock_pips = 8;
constexpr double thumbs_width = 290;

// Where it writes in a window of the layout's shape: the score, the level, and the best score.
constexpr std::array<Rect, 3> hud_blocks{
    {{30, 26, 350, 145}, {1490, 26, 400, 140}, {1650, 980, 240, 74}}};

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

// `count` short bars in a row, of which `done` are filled.
void draw_bars(Canvas& canvas, Vec2 left, int count, double done, Color color,
               Vec2 size = {bar_length, 5}) {
  canvas.note({.kind = Drawn::Kind::gauge, .rect = {left.x, left.y, size.x, size.y}});
  const double pitch = (size.x + 5) / count;
  for (int bar = 0; bar < count; ++bar) {
    Rect rect{left.x + bar * pitch, left.y, pitch - 5, size.y};
    canvas.rectangle(rect, canvas.palette().track);
    rect.width *= saturated(done - bar);
    canvas.rectangle(rect, color);
  }
}

// A bar for each hit or kill toward the next step.
void draw_multiplier_progress(Canvas& canvas, const World& world, Vec2 left) {
  const ScoreRules& rules = world.level->score;
  const int needed = counts_hits(world) ? rules.hits_per_multiplier : rules.kills_per_multiplier;
  const int bars = needed <= max_multiplier_pips ? needed : 1;
  const double share =
      world.score.multiplier >= rules.max_multiplier ? 1 : multiplier_progress(world);
  draw_bars(canvas, left, bars, share * bars, canvas.palette().gold);
}

// Its ring runs down while nothing is hit.
void draw_multiplier(Canvas& canvas, const World& world, Vec2 at, double changed) {
  constexpr double radius = 33;
  const Palette& palette = canvas.palette();
  const std::int32_t multiplier = world.score.multiplier;
  const Color color = multiplier > 1 ? palette.gold : palette.text_dim;
  canvas.glow(at, 56, faded(color, 0.7 * changed));
  canvas.text(multiplier_text(multiplier), at,
              {.size = multiplier > 9 ? 28.0 : 34.0,
               .color = color,
               .bold = true,
               .align = Align::centre,
               .zoom = 1 + 0.5 * changed});
  canvas.ring(at, radius, {1.5, palette.track});
  canvas.note({.kind = Drawn::Kind::gauge, .rect = Rect{at.x, at.y}.grown(radius)});
  if (multiplier == 1) return;
  const double left = multiplier_time_left(world);
  canvas.arc(at, radius, -pi / 2, full_turn * left, {4, left < 0.3 ? palette.danger : color, 4});
}

void draw_score(Canvas& canvas, const World& world, Vec2 at, std::int64_t shown, double changed) {
  const Palette& palette = canvas.palette();
  canvas.text(in_capitals(tr("Score")), at, hud_caption_style(canvas));

  // Digits of equal width, so that a rolling score stands still.
  const Text digits = number_text(shown);
  const TextStyle style{.size = 54, .color = palette.text, .bold = true, .align = Align::centre};
  double x = at.x;
  for (std::string_view rest = digits; !rest.empty();) {
    const bool digit = is_digit(rest.front());
    const std::string_view sign = rest.substr(0, digit ? 1 : rest.find_first_of("0123456789"));
    const double width = canvas.text_width(digit ? "0" : sign, style);
    canvas.text(sign, {x + width / 2, at.y + 43}, style);
    x += width;
    rest.remove_prefix(sign.size());
  }

  draw_multiplier(canvas, world, {std::max(at.x + bar_length, x) + 48, at.y + 46}, changed);
  draw_multiplier_progress(canvas, world, at + Vec2{0, 76});
}

// Beside a small figure, a pip for each unit or a bar if they are many.
void draw_stock(Canvas& canvas, Vec2 left, std::int32_t value, std::int32_t full, Color color) {
  const int bars = full <= max_stock_pips ? full : 1;
  draw_bars(canvas, left + Vec2{31, -5}, bars, 1.0 * value * bars / full, color, {116, 10});
}

void draw_hull_and_decoy(Canvas& canvas, const World& world, Vec2 left) {
  const Palette& palette = canvas.palette();
  for (const Satellite& satellite : world.satellites) {
    const bool last = satellite.hull == 1 && satellite.full_hull > 1;
    const SatelliteLook look{satellite_look(world, satellite.player).shape, satellite.player};
    const Vec2 ahead = unit_at(-0.6);
    draw_satellite_figure(canvas, look, left + Vec2{11, 0}, 11, ahead, ahead);
    draw_stock(canvas, left, satellite.hull, std::max(satellite.full_hull, 1),
               last ? palette.danger : player_color(palette, satellite.player));
    if (const std::int32_t meter = loadout_of(world, satellite.player).decoy.meter; meter > 0) {
      draw_ghost_figure(canvas, look, left + Vec2{181, 0}, 11, ahead, 0);
      draw_stock(canvas, left + Vec2{170, 0}, satellite.decoy_charge, meter,
                 satellite.decoy_charge < meter ? palette.text_dim : palette.gold);
    }
    left.y += 32;
  }
}

// After the score's caption.
void draw_lead(Canvas& canvas, Vec2 at, std::int64_t lead, bool is_live, double changed) {
  const Palette& palette = canvas.palette();
  const NamedValue points{"points", lead < 0 ? -lead : lead};
  Text words = lead < 0 ? tr("{points} behind", {points}) : tr("{points} ahead", {points});
  Color color = lead < 0 ? palette.danger : palette.good;
  if (lead == 0 || (lead < 0 && is_live)) {
    words = lead == 0 ? tr(in_context("of two scores", "Tied")) : tr("{points} to match", {points});
    color = palette.text;
  }
  at.x += canvas.text_width(in_capitals(tr("Score")), hud_caption_style(canvas)) + 22;
  canvas.text(in_capitals(words), at,
              {.size = 22, .color = mixed(color, white, changed), .bold = true, .spacing = 1});
}

Text wave_text(const World& world) {
  if (is_boss_fight(*world.level)) return tr("Boss");
  if (world.waves.round > 0 || world.level->endless)
    return tr("Wave {wave}", {{"wave", wave_number(world)}});
  return tr("Wave {wave} of {waves}",
            {{"wave", wave_number(world)}, {"waves", world.level->waves.size()}});
}

Text progress_text(const World& world, int level_number, int lap) {
  return facts_text({lap > 0 ? tr("Lap {lap}", {{"lap", lap}}) : Text{},
                     level_number > 0
                         ? tr(in_context("of Arcade, not of a module", "Level {level}"),
                              {{"level", level_number}})
                         : Text{},
                     wave_text(world)});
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
  draw_bars(canvas, right - Vec2{bar_length, 0}, marks, done, canvas.palette().accent);
}

void draw_level(Canvas& canvas, const World& world, Vec2 at, const HudView& view) {
  const Palette& palette = canvas.palette();
  canvas.text(in_capitals(progress_text(world, view.level_number, view.lap)), at,
              hud_caption_style(canvas, Align::right));
  canvas.text(in_capitals(tr_name(*world.level)), at + Vec2{0, 43},
              {.size = 40,
               .color = palette.text,
               .bold = true,
               .align = Align::right,
               .spacing = 2,
               .max_width = 560});
  draw_wave_marks(canvas, world, at + Vec2{0, 76});

  const std::int64_t target = clear_score_of(world);
  if (target <= 0 || world.level->endless) return;
  const bool enough = world.score.points >= target;
  const TextStyle note{.size = 22,
                       .color = enough ? palette.good : palette.text,
                       .align = Align::right,
                       .max_width = 640};
  canvas.paragraph(enough ? tr("Enough points to clear the level") : points_missing_text(world),
                   at + Vec2{0, 104}, note, 26, 2);
}

// A block of figures steps back while an enemy is about to enter there, or is passing.
double opacity_over(const World& world, Rect block) {
  double nearest = HUGE_VAL;
  const auto measure = [&](Vec2 place, double radius) {
    const Vec2 p = field_to_layout(place);
    nearest = std::min(nearest, std::max({block.x - p.x, p.x - block.right(), block.y - p.y,
                                          p.y - block.bottom()}) -
                                    radius);
  };
  for (const Bomb& bomb : world.bombs) measure(bomb.motion.to, bomb.radius);
  for (const Missile& missile : world.missiles) measure(missile.motion.to, 20);
  for (const Enemy& enemy : world.enemies) measure(enemy.motion.to, enemy.radius);
  for (const Arrival& arrival : world.waves.markers) {
    const double coming = to_seconds(arrival.tick - world.tick);
    const double warned = stats_of(*world.level, arrival.kind).warning_seconds - coming;
    measure(arrival.position, 55 * settled(warned / 0.3));
  }
  return world.outcome == Outcome::playing ? 0.25 + 0.75 * smooth_step(-15, 25, nearest) : 1;
}

void draw_footnotes(Canvas& canvas, Vec2 at, const HudView& view, std::int64_t shown) {
  TextStyle style = hud_caption_style(canvas, Align::right);
  if (view.rival > 0) {
    if (shown > view.rival) style.color = canvas.palette().gold;
    canvas.text(in_capitals(tr("Rival {score}", {{"score", view.rival}})), at, style);
    at.y -= hud_line_pitch;
  } else if (view.best > 0) {
    if (shown > view.best) style.color = canvas.palette().gold;
    canvas.text(in_capitals(tr("Best {score}", {{"score", std::max(view.best, shown)}})), at,
                style);
    at.y -= hud_line_pitch;
  }
  style.color = canvas.palette().accent;
  canvas.text(view.mode, at, style);
}

}  // namespace

void Hud::observe(const World& world) {
  for (const Event& event : world.events) {
    uncounted_points_ += static_cast<double>(event.points);
    if (event.type == EventType::wave_cleared) split_age_ = 0;
    if (event.type == EventType::multiplier_raised || event.type == EventType::multiplier_halved ||
        event.type == EventType::multiplier_dropped) {
      multiplier_age_ = 0;
    }
  }
}

void Hud::advance(double real_seconds) {
  uncounted_points_ *= std::exp(-roll_per_second * real_seconds);
  multiplier_age_ += real_seconds;
  split_age_ += real_seconds;
}

void Hud::draw(Canvas& canvas, const World& world, const HudView& view) const {
  // It follows the corners of a window of another shape, but not so far as to leave the play.
  const Rect window = canvas.visible();
  const Vec2 out{std::min(-window.x, 320.0), std::min(-window.y, 180.0)};
  const double left = side_margin - out.x;
  const double top = end_margin - out.y;
  const auto giving_way = [&](Rect block, Vec2 corner) {
    block.x += corner.x * out.x;
    block.y += corner.y * out.y;
    return canvas.with_opacity(opacity_over(world, block));
  };

  const std::int64_t shown = std::max<std::int64_t>(
      view.banked + world.score.points - static_cast<std::int64_t>(uncounted_points_), 0);
  {
    const auto fading = giving_way(hud_blocks[0], {-1, -1});
    draw_score(canvas, world, {left, top}, shown, freshness(multiplier_age_));
    if (view.lead)
      draw_lead(canvas, {left, top}, *view.lead, view.lead_is_live, freshness(split_age_));
    draw_hull_and_decoy(canvas, world, {left, top + 108});
  }
  {
    const auto fading = giving_way(hud_blocks[1], {1, -1});
    draw_level(canvas, world, {layout_rect.width - left, top}, view);
  }
  {
    const double inward = view.has_thumbs ? thumbs_width : 0;
    Rect block = hud_blocks[2];
    block.x -= inward;
    const auto fading = giving_way(block, {1, 1});
    draw_footnotes(canvas, {layout_rect.width - left - inward, layout_rect.height - top}, view,
                   shown);
  }
  if (!view.banners) return;
  draw_boss_bar(canvas, world, top);
  draw_wave_banner(canvas, world);
}

}  // namespace pd
