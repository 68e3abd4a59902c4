#include "screens/editor/timeline.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "editor/edits.hpp"
#include "editor/key_editing.hpp"
#include "editor/preview.hpp"
#include "gfx/curves.hpp"
#include "pilot/rating.hpp"
#include "scene/scene.hpp"
#include "screens/editor/layout.hpp"
#include "screens/wording.hpp"
#include "ui/widgets.hpp"

namespace pd {
namespace {

constexpr Rect timeline_frame = editor_layout::timeline;
constexpr Rect time_ruler{timeline_frame.x + 16, timeline_frame.y + 50, timeline_frame.width - 32,
                          26};
constexpr Rect wave_track{time_ruler.x, time_ruler.y + time_ruler.height, time_ruler.width, 102};
constexpr double narrowest_block = 120;
constexpr double block_gap = 4;
constexpr double graph_height = 36;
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
        graph_height * std::sqrt(saturated(found.stretches[i].threats() / threats_at_full_height));
    canvas.rectangle({x, block.bottom() - height, width, height},
                     faded(canvas.palette().accent, 0.3));
    if (found.is_lull(i)) draw_lull(canvas, x, width, block.bottom());
  }
  for (std::size_t i = 0; i < found.deaths.size(); ++i) {
    const double x = std::min(x_in_block(block, wave, found.deaths[i]), block.right() - 8);
    draw_death(canvas, {x, block.bottom() - 9 - 10 * static_cast<double>(i % 3)});
  }
}

void draw_wave_block(Canvas& canvas, Rect block, const Wave& wave, std::size_t index, bool chosen) {
  const Palette& palette = canvas.palette();
  canvas.panel(block, 5, mixed(rgb(0x141d38), palette.accent, chosen ? 0.16 : 0));
  const double number =
      canvas.text(std::to_string(index + 1), {block.x + 10, block.y + 17},
                  {.size = 23, .color = chosen ? palette.accent : palette.text, .bold = true});
  canvas.text(wave.banner, {block.x + number + 20, block.y + 17},
              {.size = 19, .color = palette.text_dim, .max_width = block.width - number - 28});
  Vec2 at{block.x + 20, block.y + 47};
  for (const EnemyInfo& info : enemy_table()) {
    if (info.count.value == nullptr || wave.*info.count.value == 0) continue;
    if (at.x + 34 > block.right()) break;
    draw_figure(canvas, info.kind, at, 10, 0);
    at.x += 36 + canvas.text(std::to_string(wave.*info.count.value), at + Vec2{16, 0},
                             {.size = 21, .color = palette.text});
  }
}

void draw_legend(Canvas& canvas) {
  const Palette& palette = canvas.palette();
  const TextStyle style{.size = 19, .color = palette.text_dim};
  Vec2 at{timeline_frame.right() - 470, timeline_frame.y + 28};
  canvas.rectangle({at.x, at.y - 7, 14, 14}, faded(palette.accent, 0.45));
  at.x += 50 + canvas.text("Threats", at + Vec2{22, 0}, style);
  draw_lull(canvas, at.x - 4, 18, at.y + 3);
  at.x += 50 + canvas.text("Nothing happens", at + Vec2{22, 0}, style);
  draw_death(canvas, at + Vec2{7, 0});
  canvas.text("A pilot lost", at + Vec2{22, 0}, style);
}

}  // namespace

// Short waves are widened until they can be read, and the rest share what room is left.
std::vector<Rect> Timeline::blocks_of(const Level& level) const {
  double total = 0;
  for (const Wave& wave : level.waves) total += shown_seconds_of(wave);
  const auto count = static_cast<double>(level.waves.size());
  const double spare = std::max(wave_track.width + block_gap - narrowest_block * count, 0.0);
  std::vector<Rect> blocks;
  double x = wave_track.x - scroll_;
  for (const Wave& wave : level.waves) {
    const double width = narrowest_block + spare * shown_seconds_of(wave) / total;
    blocks.push_back({x, wave_track.y, width - block_gap, wave_track.height});
    x += width;
  }
  return blocks;
}

std::optional<Moment> Timeline::update(Draft& draft) {
  scroll(draft);
  form_.hint(time_ruler, "Drag along the ruler to go to any moment.");
  form_.hint(wave_track, "Click a wave to edit it, or drag it to another place.");
  if (offer_buttons(draft)) return Moment{draft.wave, 0};
  return follow_pointer(draft);
}

// True if another wave is now the chosen one.
bool Timeline::offer_buttons(Draft& draft) {
  const auto at = [](double x, double width) {
    return Rect{time_ruler.x + x, timeline_frame.y + 10, width, 36};
  };
  const std::size_t count = draft.level.waves.size();
  if (form_.button(at(0, 100), paused ? "Run" : "Pause", {.on = paused})) paused = !paused;
  form_.hint("Stop or start the pilot who flies this wave.   ·   Space");
  const bool adds = form_.button(at(124, 120), "+ Wave", {.enabled = count < max_waves});
  form_.hint("Add a wave after this one.");
  const bool copies = form_.button(at(252, 100), "Copy", {.enabled = count < max_waves});
  form_.hint("Add a copy of this wave after it.   ·   Ctrl+D");
  const bool deletes = form_.button(at(360, 100), "Delete", {.enabled = count > 1});
  form_.hint("Delete this wave.   ·   Delete");
  return (adds && add_wave(draft)) || (copies && copy_wave(draft)) ||
         (deletes && delete_wave(draft));
}

void Timeline::scroll(const Draft& draft) {
  const std::vector<Rect> blocks = blocks_of(draft.level);
  const double overflow = blocks.back().right() + scroll_ - wave_track.right();
  const double x = input_.pointer.x;
  if (timeline_frame.contains(input_.pointer))
    scroll_ -= input_.controls.pointer.wheel * narrowest_block;
  if (holding_ != Hold::nothing) {
    scroll_ +=
        (x - std::clamp(x, wave_track.x + 30, wave_track.right() - 30)) * 20 * input_.seconds;
  } else if (std::exchange(revealed_wave_, draft.wave) != draft.wave) {
    const Rect& chosen = blocks[draft.wave];
    scroll_ +=
        std::max(chosen.right() - wave_track.right(), 0.0) + std::min(chosen.x - wave_track.x, 0.0);
  }
  scroll_ = std::clamp(scroll_, 0.0, std::max(overflow, 0.0));
}

std::optional<Moment> Timeline::follow_pointer(Draft& draft) {
  const Pointer& pointer = input_.controls.pointer;
  const std::vector<Rect> blocks = blocks_of(draft.level);
  const double x = input_.pointer.x;
  const std::size_t wave = block_at(blocks, x);
  if (pointer.grabs()) {
    holding_ = time_ruler.contains(input_.pointer)   ? Hold::ruler
               : wave_track.contains(input_.pointer) ? Hold::wave
                                                     : Hold::nothing;
    grabbed_x_ = x;
  }
  if (holding_ == Hold::wave && std::abs(x - grabbed_x_) > 16) holding_ = Hold::carried_wave;
  const Hold held = pointer.held ? holding_ : std::exchange(holding_, Hold::nothing);
  if (held == Hold::carried_wave && !pointer.held) {
    move_wave(draft, wave);
    return Moment{wave, 0};
  }
  if (held == Hold::nothing || !(pointer.grabs() || (held == Hold::ruler && pointer.moved)))
    return std::nullopt;
  draft.wave = wave;
  const double share = saturated((x - blocks[wave].x) / blocks[wave].width);
  return Moment{wave, share * shown_seconds_of(draft.level.waves[wave])};
}

void Timeline::draw(Canvas& canvas, const Draft& draft, const Survey& survey,
                    double seconds) const {
  const Palette& palette = canvas.palette();
  const std::vector<Wave>& waves = draft.level.waves;
  const std::vector<Rect> blocks = blocks_of(draft.level);
  draw_plate(canvas, timeline_frame);
  draw_legend(canvas);
  const auto clipped = canvas.clipped({wave_track.x - 8, time_ruler.y, wave_track.width + 16,
                                       time_ruler.height + wave_track.height + 4});
  draw_ruler(canvas, draft.level, blocks);
  for (std::size_t i = 0; i < blocks.size(); ++i) {
    if (blocks[i].right() < timeline_frame.x || blocks[i].x > timeline_frame.right()) continue;
    draw_wave_block(canvas, blocks[i], waves[i], i, i == draft.wave);
    if (survey.waves().size() == waves.size())
      draw_findings(canvas, blocks[i], waves[i], survey.waves()[i]);
  }
  canvas.panel_outline(blocks[draft.wave], 5, {2, palette.accent, 4});
  const double x = x_in_block(blocks[draft.wave], waves[draft.wave], seconds);
  canvas.line({x, time_ruler.y + 12}, {x, wave_track.bottom()}, {1.5, faded(white, 0.55)});
  canvas.disc({x, time_ruler.y + 13}, 7, white);
  if (holding_ == Hold::carried_wave) draw_drop_mark(canvas, draft, blocks);
}

void Timeline::draw_ruler(Canvas& canvas, const Level& level,
                          const std::vector<Rect>& blocks) const {
  const Palette& palette = canvas.palette();
  if (time_ruler.contains(input_.pointer) || is_scrubbing())
    canvas.panel(time_ruler.grown(-1), 4, faded(palette.accent, 0.12));
  double start = 0;
  for (std::size_t i = 0; i < blocks.size() && blocks[i].x < time_ruler.right(); ++i) {
    const double length = shown_seconds_of(level.waves[i]);
    canvas.text(duration_text(start), {blocks[i].x + 6, time_ruler.y + 11},
                {.size = 17, .color = palette.text_dim});
    // A mark for each second, where there is room for them.
    const int marks = blocks[i].width > 4 * length ? static_cast<int>(length) : 0;
    for (int mark = 0; mark <= marks; ++mark) {
      const double height = mark == 0 ? 20 : 4;
      canvas.rectangle({x_in_block(blocks[i], level.waves[i], mark),
                        time_ruler.bottom() - 2 - height, 1.5, height},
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
    draw_wave_block(canvas, carried, draft.level.waves[draft.wave], draft.wave, true);
  }
  const double x =
      to > draft.wave ? blocks[to].right() + block_gap / 2 : blocks[to].x - block_gap / 2;
  canvas.line({x, wave_track.y}, {x, wave_track.bottom()}, {4, canvas.palette().gold, 8});
}

void draw_ratings(Canvas& canvas, const Survey& survey, bool endless) {
  const Palette& palette = canvas.palette();
  const Rect& frame = editor_layout::ratings;
  const double left = frame.x + 24;
  const double right = frame.right() - 24;
  draw_plate(canvas, frame);
  canvas.text(endless ? "PILOTS LAST" : "PILOTS CLEAR", {left, frame.y + 28},
              caption_style(canvas));
  if (const std::optional<int> rating = survey.rating()) {
    canvas.text(fmt::format("{} · {} of 5", title_of(rating_words[*rating - 1]), *rating),
                {right, frame.y + 28},
                {.size = 23, .color = palette.gold, .bold = true, .align = Align::right});
  }
  for (std::size_t i = 0; i < surveyed_pilots.size(); ++i) {
    const PilotTally& tally = survey.tallies()[i];
    const double y = frame.y + 66 + 32 * static_cast<double>(i);
    const Rect bar{left + 110, y - 4, right - left - 186, 8};
    const double share = endless ? saturated(tally.median_seconds() / 600) : tally.clear_share();
    const std::string figure =
        endless ? duration_text(tally.median_seconds()) : fmt::format("{:.0f}%", 100 * share);
    canvas.text(title_of(pilot_names[static_cast<std::size_t>(surveyed_pilots[i])]), {left, y},
                {.size = 23, .color = palette.text});
    canvas.rectangle(bar, palette.track);
    canvas.rectangle({bar.x, bar.y, bar.width * share, bar.height}, palette.accent);
    canvas.text(tally.games() == 0 ? "–" : figure, {right, y},
                {.size = 23, .color = palette.text, .bold = true, .align = Align::right});
  }
  const int games = survey.tallies().back().games();
  canvas.text(survey.is_running() ? fmt::format("Playing: {} of {} games each", games, survey_seeds)
              : games > 0         ? fmt::format("{} games each, on normal", games)
                                  : "They play once the level has nothing in red",
              {left, frame.bottom() - 24}, {.size = 19, .color = palette.text_dim});
}

}  // namespace pd
