#include "screens/campaign/journey_view.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "art/medal.hpp"
#include "scene/scene.hpp"
#include "text/format.hpp"
#include "text/tr.hpp"
#include "ui/layout.hpp"

namespace pd {

void draw_route(Canvas& canvas, const Campaign& campaign, std::span<const std::size_t> bosses,
                std::size_t here, Rect rect, double seconds) {
  const Palette& palette = canvas.palette();
  constexpr double boss_turn_seconds = 2;
  const std::size_t count = stage_count(campaign);
  const double pitch = rect.width / static_cast<double>(count);
  const double boss_radius = std::min(rect.height, pitch) * 0.42;
  for (std::size_t i = 0; i < count; ++i) {
    const Vec2 at{rect.x + pitch * (static_cast<double>(i) + 0.5), rect.centre().y};
    const Color ink = i <= here ? palette.accent : faded(palette.text_dim, 0.5);
    if (i > 0) {
      canvas.line(at - Vec2{0.68 * pitch, 0}, at - Vec2{0.32 * pitch, 0},
                  {.width = 2, .color = ink});
    }
    const ActStep place = act_step_of(campaign, i);
    const Act& act = campaign.acts[place.act];
    const bool boss = place.step == act.sectors;
    if (boss) {
      const auto beaten = canvas.with_opacity(i < here ? 0.35 : 1);
      const auto turn = static_cast<std::size_t>(seconds / boss_turn_seconds) % act.bosses.size();
      const std::size_t stage = bosses.empty() ? act.bosses[turn] : bosses[place.act];
      draw_figure(canvas, chief_enemy_of(*campaign.stages[stage].level), at, boss_radius, 0);
    } else if (i < here) {
      canvas.disc(at, 9, ink);
    } else {
      canvas.ring(at, 8, {.width = 2, .color = ink});
    }
    if (i != here) continue;
    canvas.ring(at, (boss ? boss_radius + 6 : 16) + 2 * std::sin(4 * seconds),
                {.width = 2.5, .color = palette.gold, .glow = 8});
  }
}

void draw_laps(Canvas& canvas, std::int32_t lap, Rect rect, double seconds) {
  constexpr int beads = 9;
  constexpr int beads_ahead = 2;
  const Palette& palette = canvas.palette();
  const int first = std::max(lap + beads_ahead + 1 - beads, 0);
  for (int number = first; number < first + beads; ++number) {
    const Rect place = column_of(rect, number - first, beads);
    const Vec2 at = place.centre();
    const Color ink = number <= lap ? palette.gold : faded(palette.text_dim, 0.5);
    if (number > 0)
      canvas.line(at - Vec2{0.68 * place.width, 0}, at - Vec2{0.32 * place.width, 0},
                  {.width = 2, .color = ink});
    if (number == 0) {
      draw_medal(canvas, Medal::gold, at, 0.36 * rect.height, seconds);
      continue;
    }
    canvas.text(number_text(number), at,
                {.size = 24, .color = ink, .bold = true, .align = Align::centre});
    if (number == lap)
      canvas.ring(at, 26 + 2 * std::sin(4 * seconds),
                  {.width = 2.5, .color = palette.gold, .glow = 8});
  }
}

void draw_tag(Canvas& canvas, std::string_view word, Rect area, Color color, Align align,
              Anchor anchor) {
  const Text capitals = in_capitals(word);
  const TextStyle style{
      .size = 22, .color = color, .bold = true, .align = Align::centre, .spacing = 3};
  const double width = canvas.text_width(capitals, style) + 24;
  const double height = 1.2 * canvas.ruler().readable(30);
  Rect inside = area.grown(-10);
  Rect line = anchor == Anchor::top ? cut_top(inside, height) : cut_bottom(inside, height);
  const Rect tag = align == Align::left ? cut_left(line, width) : cut_right(line, width);
  canvas.panel(tag, 4, faded(black, 0.75));
  draw_text(canvas, capitals, tag, style);
}

void draw_rank_badge(Canvas& canvas, std::size_t rank, Vec2 centre, double radius, Color color) {
  canvas.ring(centre, radius, {.width = radius / 16, .color = color});
  const auto count = static_cast<double>(rank);
  const double gap = radius * std::min(0.36, 1.15 / count);
  for (std::size_t i = 0; i < rank; ++i) {
    const Vec2 tip =
        centre + Vec2{0, gap * (static_cast<double>(i) - (count - 1) / 2) - radius / 7};
    canvas.polyline(
        std::array{tip + radius * Vec2{-0.45, 0.26}, tip, tip + radius * Vec2{0.45, 0.26}},
        {.width = radius / 9, .color = color});
  }
}

EnemyKind chief_enemy_of(const Level& level) {
  const EnemyKinds sent = kinds_in(level);
  for (const EnemyInfo& info : enemy_table()) {
    if (info.is_boss() && sent[static_cast<std::size_t>(info.kind)]) return info.kind;
  }
  return EnemyKind::turret;
}

Text mending_text(const Reward& reward) {
  const NamedValue hull{"hull", reward.hull};
  const NamedValue health{"health", reward.health};
  if (reward.health == 0) return reward.hull == 0 ? Text() : tr("Mends up to {hull} hull.", {hull});
  if (reward.hull == 0) return tr("Mends up to {health} planet health.", {health});
  return tr("Mends up to {hull} hull and {health} planet health.", {hull, health});
}

}  // namespace pd
