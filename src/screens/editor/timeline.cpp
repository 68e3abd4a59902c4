#include "screens/editor/timeline.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "editor/edits.hpp"
#include "editor/preview.hpp"
#include "gfx/curves.hpp"
#include "scene/scene.hpp"
#include "sim/enemies/enemy_table.hpp"
#include "text/format.hpp"
#include "text/tr.hpp"

namespace pd {
namespace {

constexpr double narrowest_block = 120;
constexpr double block_gap = 4;
constexpr double graph_share = 0.35;  // of a block's height
constexpr double threats_at_full_height = 12;

std::size_t block_at(const std::vector<Rect>& blocks, double x) {
  std::size_t index = 0;
  while (index + 1 < blocks.size() && x >= blocks[index + 1].x) ++index;
  return index;
}

double x_in_block(Rect block, const Wave& wave, double seconds) {
  return block.x + block.width * saturated(seconds / shown_seconds_of(wave));
}

void draw_death(Canvas& canvas, Vec2 at) {
  const Stroke stroke{2.5, canvas.palette().danger, 3};
  canvas.line(at + Vec2{-5, -5}, at + Vec2{5, 5}, stroke);
  canvas.line(at + Vec2{-5, 5}, at + Vec2{5, -5}, stroke);
}

void draw_lull(Canvas& canvas, double left, double width, double bottom) {
  canvas.rectangle({left, bottom - 4, width, 4}, canvas.palette().gold);
}

void draw_findings(Canvas& canvas, Rect block, const Wave& wave, const WaveSurvey& found) {
  const double width = block.width / static_cast<double>(found.stretches.size());
  for (std::size_t i = 0; i < found.stretches.size(); ++i) {
    const double x = block.x + width * static_cast<double>(i);
    const double height =
        graph_share * block.height *
        std::sqrt(saturated(found.stretches[i].threats() / threats_at_full_height));
    canvas.rectangle({x, block.bottom() - height, width, height},
                     faded(canvas.palette().accent, 0.3));
    if (found.is_lull(i)) draw_lull(canvas, x, width, block.bottom());
  }
  for (std::size_t i = 0; i < found.deaths.size(); ++i) {
    const double x = std::min(x_in_block(block, wave, found.deaths[i]), block.right() - 8);
    draw_death(canvas, {x, block.bottom() - 9 - 10 * static_cast<double>(i % 3)});
  }
}

// Its words keep to the part that is in `view`.
void draw_wave_block(Canvas& canvas, Rect block, Rect view, const Wave& wave, std::size_t index,
                     bool chosen) {
  const Palette& palette = canvas.palette();
  canvas.panel(block, 5, mixed(rgb(0x141d38), palette.accent, chosen ? 0.16 : 0));
  const double left = std::max(block.x, view.x);
  Rect rest =
      inset({left, block.y, std::min(block.right(), view.right()) - left, block.height}, 10, 2);
  const TextStyle bold{.size = 23, .color = chosen ? palette.accent : palette.text, .bold = true};
  const Text number = number_text(static_cast<std::int64_t>(index) + 1);
  if (canvas.text_width(number, bold) > rest.width) return;
  Rect top = cut_top(rest, canvas.ruler().line_height(bold.size));
  cut_left(top, canvas.text(number, {top.x, top.centre().y}, bold), 10);
  if (top.width > 40) {
    canvas.text(wave.banner, {top.x, top.centre().y},
                {.size = 19, .color = palette.text_dim, .max_width = top.width});
  }

  const TextStyle plain{.size = 21, .color = palette.text};
  const double line_height = canvas.ruler().line_height(plain.size);
  Rect line = cut_top(rest, line_height);
  for (const EnemyInfo& info : enemy_table()) {
    if (info.count.value == nullptr || wave.*info.count.value == 0) continue;
    const Text count = number_text(wave.*info.count.value);
    const double width = 26 + canvas.text_width(count, plain);
    if (width > line.width && rest.height >= line_height) line = cut_top(rest, line_height);
    if (width > line.width) break;
    const Rect place = cut_left(line, width, 10);
    draw_figure(canvas, info.kind, {place.x + 10, place.centre().y}, 10, 0);
    canvas.text(count, {place.x + 26, place.centre().y}, plain);
  }
}

void draw_timeline_legend(Canvas& canvas, const Widget& widget) {
  constexpr double sign_width = 26;
  constexpr double gap = 22;
  const Palette& palette = canvas.palette();
  const TextStyle style{.size = 19, .color = palette.text_dim};
  const std::array words{tr("Threats"), tr("Nothing happens"), tr("A pilot lost")};
  Rect rest = widget.rect;
  std::array<double, words.size()> widths{};
  double spare = rest.width;
  for (std::size_t i = 0; i < words.size(); ++i) {
    widths[i] = canvas.text_width(words[i], style) + 2;
    spare -= widths[i] + sign_width + gap;
  }
  // If they are too long together, the longest takes two lines.
  *std::max_element(widths.begin(), widths.end()) += std::min(spare + gap, 0.0);
  std::array<Vec2, words.size()> signs{};
  for (std::size_t i = words.size(); i-- > 0;) {
    draw_text(canvas, words[i], cut_right(rest, widths[i]), style);
    signs[i] = cut_right(rest, sign_width, gap).centre() - Vec2{3, 0};
  }
  canvas.rectangle({signs[0].x - 7, signs[0].y - 7, 14, 14}, faded(palette.accent, 0.45));
  draw_lull(canvas, signs[1].x - 9, 18, signs[1].y + 3);
  draw_death(canvas, signs[2]);
}

}  // namespace

// Short waves are widened until they can be read, and the rest share what room is left.
std::vector<Rect> Timeline::blocks_of(const Level& level) const {
  double total = 0;
  for (const Wave& wave : level.waves) total += shown_seconds_of(wave);
  const auto count = static_cast<double>(level.waves.size());
  const double spare =
      std::max(layout_.wave_track.width + block_gap - narrowest_block * count, 0.0);
  std::vector<Rect> blocks;
  double x = layout_.wave_track.x - scroll_;
  for (const Wave& wave : level.waves) {
    const double width = narrowest_block + spare * shown_seconds_of(wave) / total;
    blocks.push_back({x, layout_.wave_track.y, width - block_gap, layout_.wave_track.height});
    x += width;
  }
  return blocks;
}

std::optional<Moment> Timeline::update(Draft& draft) {
  scroll(draft);
  const bool chose_another = offer_buttons(draft);
  const Hold dragged = offer_tracks();
  if (chose_another) return Moment{draft.wave, 0};
  return follow_pointer(draft, dragged);
}

// True if another wave is now the chosen one.
bool Timeline::offer_buttons(Draft& draft) {
  Rect row = layout_.wave_buttons;
  const auto width_for = [&](const Text& label) {
    return editor_width_for(input_, WidgetKind::button, label);
  };
  const auto button = [&](const Text& label, bool enabled) {
    return menu_.at(cut_left(row, width_for(label), 8)).enabled_if(enabled).button(label);
  };
  const Text run = tr(in_context("a button that starts a preview", "Run"));
  const Text pause = tr("Pause");
  const Rect first = cut_left(row, std::max(width_for(run), width_for(pause)), 22);
  if (menu_.at(first).button(paused ? run : pause)) paused = !paused;
  menu_.mark(paused);
  menu_.hint(with_shortcut(input_, tr("Stop or start the pilot who flies this wave."),
                           tr(in_context("a key", "Space"))));
  const std::size_t count = draft.level.waves.size();
  const bool adds = button(tr("+ Wave"), count < max_waves);
  menu_.hint(tr("Add a wave after this one."));
  const bool copies = button(tr("Copy"), count < max_waves);
  menu_.hint(with_shortcut(input_, tr("Add a copy of this wave after it."),
                           tr("Ctrl+{key}", {{"key", "D"}})));
  const bool deletes = button(tr("Delete"), count > 1);
  menu_.hint(with_shortcut(input_, tr("Delete this wave."), tr(in_context("a key", "Delete"))));
  menu_.at(row).picture(draw_timeline_legend);
  return (adds && add_wave(draft)) || (copies && copy_wave(draft)) ||
         (deletes && delete_wave(draft));
}

// Gives the one that the pointer has hold of.
Timeline::Hold Timeline::offer_tracks() {
  menu_.at(layout_.time_ruler).area();
  menu_.hint(tr("Drag along the ruler to go to any moment."));
  const bool on_ruler = menu_.is_dragged();
  menu_.at(layout_.wave_track).area();
  menu_.hint(tr("Pick a wave to edit it, or drag it to another place."));
  return menu_.is_dragged() ? Hold::wave : on_ruler ? Hold::ruler : Hold::nothing;
}

void Timeline::scroll(const Draft& draft) {
  const std::vector<Rect> blocks = blocks_of(draft.level);
  const double overflow = blocks.back().right() + scroll_ - layout_.wave_track.right();
  const double x = input_.pointer.x;
  if (layout_.timeline.contains(input_.pointer))
    scroll_ -= input_.controls.pointer.wheel * narrowest_block;
  if (holding_ != Hold::nothing) {
    scroll_ += (x - std::clamp(x, layout_.wave_track.x + 30, layout_.wave_track.right() - 30)) *
               20 * input_.seconds;
  } else if (std::exchange(revealed_wave_, draft.wave) != draft.wave) {
    const Rect& chosen = blocks[draft.wave];
    scroll_ += std::max(chosen.right() - layout_.wave_track.right(), 0.0) +
               std::min(chosen.x - layout_.wave_track.x, 0.0);
  }
  scroll_ = std::clamp(scroll_, 0.0, std::max(overflow, 0.0));
}

std::optional<Moment> Timeline::follow_pointer(Draft& draft, Hold dragged) {
  const std::vector<Rect> blocks = blocks_of(draft.level);
  const double x = input_.pointer.x;
  const std::size_t wave = block_at(blocks, x);
  if (dragged == Hold::nothing) {
    if (std::exchange(holding_, Hold::nothing) != Hold::carried_wave) return std::nullopt;
    move_wave(draft, wave);
    return Moment{wave, 0};
  }
  const bool grabs = input_.controls.pointer.grabs();
  if (grabs) {
    holding_ = dragged;
    grabbed_x_ = x;
  }
  if (holding_ == Hold::wave && std::abs(x - grabbed_x_) > 16) holding_ = Hold::carried_wave;
  const bool moved = std::exchange(scrubbed_x_, x + scroll_) != x + scroll_;
  if (!grabs && !(is_scrubbing() && moved)) return std::nullopt;
  draft.wave = wave;
  const double share = saturated((x - blocks[wave].x) / blocks[wave].width);
  return Moment{wave, share * shown_seconds_of(draft.level.waves[wave])};
}

void Timeline::draw(Canvas& canvas, const Draft& draft, const Survey& survey,
                    double seconds) const {
  const Palette& palette = canvas.palette();
  const std::vector<Wave>& waves = draft.level.waves;
  const std::vector<Rect> blocks = blocks_of(draft.level);
  draw_plate(canvas, layout_.timeline);
  const auto clipped =
      canvas.clipped({layout_.wave_track.x - 8, layout_.time_ruler.y, layout_.wave_track.width + 16,
                      layout_.time_ruler.height + layout_.wave_track.height + 4});
  draw_ruler(canvas, draft.level, blocks);
  for (std::size_t i = 0; i < blocks.size(); ++i) {
    if (blocks[i].right() < layout_.timeline.x || blocks[i].x > layout_.timeline.right()) continue;
    draw_wave_block(canvas, blocks[i], layout_.wave_track, waves[i], i, i == draft.wave);
    if (survey.waves().size() == waves.size())
      draw_findings(canvas, blocks[i], waves[i], survey.waves()[i]);
  }
  canvas.panel_outline(blocks[draft.wave], 5, {2, palette.accent, 4});
  const double x = x_in_block(blocks[draft.wave], waves[draft.wave], seconds);
  canvas.line({x, layout_.time_ruler.centre().y}, {x, layout_.wave_track.bottom()},
              {1.5, faded(white, 0.55)});
  canvas.disc({x, layout_.time_ruler.centre().y}, layout_.time_ruler.height > 40 ? 12 : 7, white);
  if (holding_ == Hold::carried_wave) draw_drop_mark(canvas, draft, blocks);
}

void Timeline::draw_ruler(Canvas& canvas, const Level& level,
                          const std::vector<Rect>& blocks) const {
  const Palette& palette = canvas.palette();
  if (layout_.time_ruler.contains(input_.pointer) || is_scrubbing())
    canvas.panel(layout_.time_ruler.grown(-1), 4, faded(palette.accent, 0.12));
  double start = 0;
  for (std::size_t i = 0; i < blocks.size() && blocks[i].x < layout_.time_ruler.right(); ++i) {
    const double length = shown_seconds_of(level.waves[i]);
    const TextStyle style{.size = 18, .color = palette.text_dim};
    const Text time = duration_text(start);
    const Vec2 at{blocks[i].x + 6,
                  layout_.time_ruler.bottom() - 7 - canvas.ruler().readable(style.size) / 2};
    if (at.x > layout_.time_ruler.x &&
        at.x + canvas.text_width(time, style) < layout_.time_ruler.right()) {
      canvas.text(time, at, style);
    }
    // A mark for each second, where there is room for them.
    const int marks = blocks[i].width > 4 * length ? static_cast<int>(length) : 0;
    for (int mark = 0; mark <= marks; ++mark) {
      const double height = mark == 0 ? 20 : 4;
      canvas.rectangle({x_in_block(blocks[i], level.waves[i], mark),
                        layout_.time_ruler.bottom() - 2 - height, 1.5, height},
                       faded(palette.text_dim, 0.6));
    }
    start += length;
  }
}

void Timeline::draw_drop_mark(Canvas& canvas, const Draft& draft,
                              const std::vector<Rect>& blocks) const {
  const std::size_t to = block_at(blocks, input_.pointer.x);
  Rect carried = blocks[draft.wave];
  carried.x += input_.pointer.x - grabbed_x_;
  {
    const auto faint = canvas.with_opacity(0.75);
    draw_wave_block(canvas, carried, layout_.wave_track, draft.level.waves[draft.wave], draft.wave,
                    true);
  }
  const double x =
      to > draft.wave ? blocks[to].right() + block_gap / 2 : blocks[to].x - block_gap / 2;
  canvas.line({x, layout_.wave_track.y}, {x, layout_.wave_track.bottom()},
              {4, canvas.palette().gold, 8});
}

}  // namespace pd
