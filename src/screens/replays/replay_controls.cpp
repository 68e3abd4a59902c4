#include "screens/replays/replay_controls.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "text/tr.hpp"

namespace pd {
namespace {

constexpr double mark_lift = 15;    // hits stand above the track, clear of the playhead
constexpr double mark_spacing = 5;  // nearer marks of one kind are drawn as one

struct HitKind {
  EventType type;
  Phrase label;
};

constexpr std::array<HitKind, 3> hit_kinds{{{EventType::planet_hit, phrase("Planet hit")},
                                            {EventType::gun_knocked_out, phrase("Gun out")},
                                            {EventType::satellite_hit, phrase("Hull hit")}}};

double x_of_tick(const Playback& playback, Rect timeline, std::int64_t tick) {
  const auto length = static_cast<double>(std::max<std::int64_t>(playback.replay().ticks(), 1));
  return timeline.x + timeline.width * static_cast<double>(tick) / length;
}

void draw_mark(Canvas& canvas, EventType type, Vec2 at) {
  const Palette& palette = canvas.palette();
  if (type == EventType::planet_hit) {
    canvas.disc(at, 5, palette.bomb);
  } else if (type == EventType::gun_knocked_out) {
    canvas.polygon(std::array{at + Vec2{0, -7}, at + Vec2{5, 0}, at + Vec2{0, 7}, at + Vec2{-5, 0}},
                   palette.missile);
  } else if (type == EventType::satellite_hit) {
    canvas.polygon(std::array{at + Vec2{-7, -6}, at + Vec2{7, -6}, at + Vec2{0, 7}},
                   palette.danger);
  } else if (type == EventType::level_cleared) {
    canvas.rectangle({at.x - 1.5, at.y - 11, 3, 22}, palette.gold);
  } else {
    canvas.rectangle({at.x - 1, at.y - 7, 2, 14}, faded(palette.text, 0.6));
  }
}

void draw_marks(Canvas& canvas, const Playback& playback, Rect timeline, EventType type, double y) {
  double last_x = timeline.x - mark_spacing;
  for (const TimelineMark& mark : playback.marks()) {
    const double x = x_of_tick(playback, timeline, mark.tick);
    if (mark.type != type || x - last_x < mark_spacing) continue;
    draw_mark(canvas, type, {x, y});
    last_x = x;
  }
}

void draw_arrowhead(Canvas& canvas, Vec2 at, double way, double size, Color color) {
  const double half = way * size * 0.8;
  canvas.polygon(std::array{at + Vec2{-half, -size}, at + Vec2{half, 0}, at + Vec2{-half, size}},
                 color);
}

}  // namespace

std::int64_t tick_under(const Playback& playback, Rect timeline, double x) {
  const double share = std::clamp((x - timeline.x) / timeline.width, 0.0, 1.0);
  return std::llround(share * static_cast<double>(playback.replay().ticks()));
}

void draw_timeline(Canvas& canvas, const Playback& playback, Rect timeline, double focus) {
  const Palette& palette = canvas.palette();
  const Vec2 start{timeline.x, timeline.centre().y + 4};
  const Vec2 reach{x_of_tick(playback, timeline, playback.reach()), start.y};
  const Vec2 head{x_of_tick(playback, timeline, playback.run().tick), start.y};
  canvas.line(start, {timeline.right(), start.y},
              {.width = 2, .color = playback.difference() ? palette.danger : palette.track});
  canvas.line(start, reach, {.width = 6, .color = mixed(palette.track, palette.text_dim, 0.25)});
  canvas.line(start, head, {.width = 6, .color = palette.accent, .glow = 4 + 4 * focus});
  draw_marks(canvas, playback, timeline, EventType::wave_started, start.y);
  draw_marks(canvas, playback, timeline, EventType::level_cleared, start.y);
  for (const HitKind& kind : hit_kinds) {
    draw_marks(canvas, playback, timeline, kind.type, start.y - mark_lift);
  }
  canvas.disc(head, 7 + 2 * focus, white);
  canvas.ring(head, 14, {.width = 2, .color = faded(palette.accent, focus), .glow = 8 * focus});
}

void draw_timeline_legend(Canvas& canvas, Rect area) {
  constexpr double mark_room = 42;
  const TextStyle style{.size = 20, .color = canvas.palette().text_dim, .align = Align::right};
  double width = 0;
  for (const HitKind& kind : hit_kinds)
    width += canvas.text_width(tr(kind.label), style) + mark_room;
  if (width > area.width) return;
  for (const HitKind& kind : hit_kinds) {
    const Rect words = draw_text(canvas, tr(kind.label), area, style);
    draw_mark(canvas, kind.type, {words.x - 14, area.centre().y});
    cut_right(area, words.width, mark_room);
  }
}

void draw_control_icon(Canvas& canvas, ControlIcon icon, Vec2 at, Color color) {
  const double way = icon == ControlIcon::back || icon == ControlIcon::tick_back ? -1 : 1;
  switch (icon) {
    case ControlIcon::play:
      return draw_arrowhead(canvas, at + Vec2{2, 0}, way, 13, color);
    case ControlIcon::pause:
      canvas.rectangle({at.x - 10, at.y - 12, 7, 24}, color);
      return canvas.rectangle({at.x + 3, at.y - 12, 7, 24}, color);
    case ControlIcon::back:
    case ControlIcon::on:
      draw_arrowhead(canvas, at - Vec2{7, 0}, way, 9, color);
      return draw_arrowhead(canvas, at + Vec2{7, 0}, way, 9, color);
    case ControlIcon::tick_back:
    case ControlIcon::tick_on:
      canvas.rectangle({at.x - way * 8 - 2, at.y - 9, 4, 18}, color);
      return draw_arrowhead(canvas, at + Vec2{way * 5, 0}, way, 9, color);
    case ControlIcon::faster:
      canvas.rectangle({at.x - 2, at.y - 10, 4, 20}, color);
      [[fallthrough]];
    case ControlIcon::slower:
      return canvas.rectangle({at.x - 10, at.y - 2, 20, 4}, color);
  }
}

Text run_mode_label(RunMode mode) {
  constexpr std::array labels{phrase("Single level"), phrase("Arcade"),     phrase("Daily run"),
                              phrase("Practice"),     phrase("Taken over"), phrase("Simulated"),
                              phrase("Campaign")};
  return tr(labels[static_cast<std::size_t>(mode)]);
}

}  // namespace pd
