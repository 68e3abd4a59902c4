#include "scene/hud/boss_bar.hpp"

#include "gfx/curves.hpp"
#include "scene/enemies/looks.hpp"
#include "text/format.hpp"
#include "text/tr.hpp"

namespace pd {
namespace {

constexpr double boss_bar_width = 690;
constexpr double boss_bar_height = 12;
constexpr double boss_bar_gap = 9;

// It empties from the right, a phase at a time.
void draw_phase_bars(Canvas& canvas, const World& world, Vec2 left) {
  const Boss& boss = *world.boss;
  const Palette& palette = canvas.palette();
  const double width = (boss_bar_width - (boss_phases - 1) * boss_bar_gap) / boss_phases;
  const double filled =
      boss.stance == Stance::arriving ? seconds_in_stance(world) / boss_arriving_seconds : 1;
  for (std::int32_t slot = 0; slot < boss_phases; ++slot) {
    const std::int32_t phase = boss_phases - 1 - slot;
    const double share = phase == boss.phase ? phase_left(world) : phase > boss.phase ? 1 : 0;
    Rect bar{left.x + slot * (width + boss_bar_gap), left.y - boss_bar_height / 2, width,
             boss_bar_height};
    canvas.rectangle(bar, faded(palette.track, 0.8));
    bar.width *= std::min(share, saturated(filled * boss_phases - slot));
    const bool exposed = phase == boss.phase && boss.stance == Stance::open;
    const Color color = exposed ? palette.gold : color_of(palette, boss.kind);
    if (bar.width > 0) canvas.gradient_down(bar, mixed(color, white, 0.35), shaded(color, 0.8));
  }
}

// It gives way to the boss when that passes behind it.
void draw_title_and_bars(Canvas& canvas, const World& world, Vec2 left) {
  const Boss& boss = *world.boss;
  const Palette& palette = canvas.palette();
  const double clearance =
      box_distance(boss_position(world), {0, field_half_height}, {boss_bar_width / 2, 0});
  const auto fading = canvas.with_opacity(0.3 + 0.7 * smooth_step(170, 260, clearance));
  draw_phase_bars(canvas, world, left);
  canvas.note({.kind = Drawn::Kind::gauge, .rect = {left.x, left.y - 40, boss_bar_width, 48}});
  const Phrase& title = script_of(boss).phase_titles[static_cast<std::size_t>(boss.phase)];
  canvas.text(in_capitals(tr(title)), left - Vec2{0, 27},
              {.size = 26, .color = palette.text, .bold = true, .spacing = 4});
  canvas.text(in_capitals(tr("Phase {phase}", {{"phase", boss.phase + 1}})),
              left + Vec2{boss_bar_width, -26},
              {.size = 21,
               .color = boss.stance == Stance::reeling ? palette.gold : palette.text_dim,
               .bold = true,
               .align = Align::right,
               .spacing = 2});
}

void draw_advice(Canvas& canvas, std::string_view text, Vec2 at, Color color) {
  const TextStyle style{.size = 27, .color = color, .align = Align::centre, .spacing = 0.4};
  const double width = canvas.text_width(text, style) + 40;
  const Rect plate{at.x - width / 2, at.y - 23, width, 46};
  canvas.note({.kind = Drawn::Kind::gauge, .rect = plate});
  canvas.panel(plate, 10, canvas.palette().panel);
  canvas.text(text, at, style);
}

}  // namespace

void draw_boss_bar(Canvas& canvas, const World& world, double top) {
  if (!world.boss) return;
  const Boss& boss = *world.boss;
  const Palette& palette = canvas.palette();
  const BossScript& script = script_of(boss);
  const auto phase = static_cast<std::size_t>(boss.phase);
  const double x = layout_rect.centre().x;
  const double left = x - boss_bar_width / 2;
  draw_title_and_bars(canvas, world, {left, top + 26});
  const Vec2 advice{x, top + 70};

  if (world.outcome != Outcome::playing) return;
  const bool newly_late = in_overtime(world) && to_seconds(world.tick - world.waves.end_tick) < 5;
  if (newly_late && boss.stance != Stance::dying) {
    draw_advice(canvas, tr("Out of time: nothing pays now, and the bombs will not stop"), advice,
                palette.danger);
  } else if (needs_hint(world)) {
    draw_advice(canvas, tr(script.hints[phase]), advice, palette.gold);
  }
}

}  // namespace pd
