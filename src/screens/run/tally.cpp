#include "screens/run/tally.hpp"

#include <fmt/format.h>

#include <cmath>

#include "audio/audio.hpp"
#include "scene/player/satellites.hpp"
#include "screens/wording.hpp"
#include "ui/widgets.hpp"

namespace pd {
namespace {

constexpr double tally_lead_seconds = 0.3;
constexpr double tally_line_seconds = 0.38;
constexpr double tally_click_seconds = 0.055;

std::string counted(std::int32_t count, std::string_view thing, std::string_view meaning = {}) {
  return fmt::format("{} {}{}{}", count, thing, count == 1 ? "" : "s", meaning);
}

std::string deeds_text(const Deeds& deeds) {
  const double accuracy = deeds.shots_fired > 0 ? 100.0 * deeds.shots_hit / deeds.shots_fired : 0;
  return fmt::format("{}, {:.0f}% on target, {}, {}{}", counted(deeds.kills, "kill"), accuracy,
                     counted(deeds.grazes, "graze"), counted(deeds.baits, "bait"),
                     deeds.revivals > 0 ? ", " + counted(deeds.revivals, "rescue") : "");
}

std::vector<std::string> combat_notes(const World& world) {
  const Deeds& first = world.satellites[0].deeds;
  if (world.satellites.size() > 1)
    return {deeds_text(first), deeds_text(world.satellites[1].deeds)};
  return {counted(world.score.kills, "kill"),
          counted(first.grazes, "graze", " (shots that only just missed you)"),
          counted(first.baits, "bait", " (enemies hit by their own side's fire)")};
}

std::string hull_text(const World& world) {
  const Satellite& first = world.satellites[0];
  if (world.satellites.size() > 1)
    return fmt::format("{} and {}", first.hull, world.satellites[1].hull);
  return fmt::format("{} of {}", first.hull, first.full_hull);
}

// Large text has room for only one line, and none for what is in brackets.
std::vector<std::string> in_one_line(const std::vector<std::string>& notes) {
  std::string line;
  for (const std::string& note : notes) {
    line += (line.empty() ? "" : " · ") + note.substr(0, note.find(" ("));
  }
  return notes.empty() ? notes : std::vector{line};
}

}  // namespace

Tally::Tally(const Run& run) : banked_(run.banked) {
  const World& world = run.world;
  const Score& score = world.score;
  const Bonus& bonus = world.bonus;
  const bool cleared = world.outcome == Outcome::cleared;
  const auto paid = [cleared](std::int64_t points) {
    return cleared ? std::optional(points) : std::nullopt;
  };
  const std::int64_t reward = cleared && run.journey ? run.journey->reward.points : 0;
  if (reward > 0) {
    banked_note_ = "with a reward of " + points_text(reward);
  } else if (banked_ > 0) {
    banked_note_ = "with " + points_text(banked_) + " from before";
  }
  lines_ = {
      {"Combat", "", score.points - bonus.total(), combat_notes(world),
       world.satellites.size() > 1},
      {"Time", duration_text(to_seconds(world.tick)), paid(bonus.time)},
      {"Accuracy", fmt::format("{:.0f}%", 100 * accuracy_of(score)), paid(bonus.accuracy)},
      {"Planet", fmt::format("{} of {}", world.planet.health, world.planet.full_health),
       paid(bonus.health)},
      {"Hull", hull_text(world), paid(bonus.hull)},
  };
}

double Tally::length_seconds() const {
  return tally_lead_seconds + tally_line_seconds * static_cast<double>(lines_.size());
}

double Tally::progress(std::size_t line) const {
  if (finished_seconds() >= 0) return 1;
  const double lines = (seconds_ - tally_lead_seconds) / tally_line_seconds;
  return std::clamp(lines - static_cast<double>(line), 0.0, 1.0);
}

std::int64_t Tally::points_shown(std::size_t line) const {
  return std::llround(static_cast<double>(lines_[line].points.value_or(0)) * progress(line));
}

std::int64_t Tally::total_shown() const {
  std::int64_t total = banked_;
  for (std::size_t line = 0; line < lines_.size(); ++line) total += points_shown(line);
  return total;
}

void Tally::advance(double seconds, Audio& audio) {
  const std::int64_t total = total_shown();
  const double clicks = std::floor(seconds_ / tally_click_seconds);
  seconds_ += seconds;
  if (total_shown() != total && std::floor(seconds_ / tally_click_seconds) != clicks) {
    audio.play(InterfaceSound::count, std::min(seconds_ / length_seconds(), 1.0));
  }
}

void Tally::draw_notes(Canvas& canvas, const Line& line, Rect first) {
  const bool large = canvas.options().least_text > 0;
  const std::vector<std::string> notes =
      large && !line.by_player ? in_one_line(line.notes) : line.notes;
  for (std::size_t i = 0; i < notes.size(); ++i) {
    const Vec2 step = large ? Vec2{first.width / 2, 0} : Vec2{0, first.height};
    Vec2 at = Vec2{first.x, first.y} + step * static_cast<double>(i);
    std::string_view note = notes[i];
    if (line.by_player) {
      draw_player_tag(canvas, static_cast<Player>(i), at + Vec2{10, 0});
      at.x += large ? 40 : 32;
      if (large) note = note.substr(0, note.find(" on target"));
    }
    canvas.text(note, at, {.size = 22, .color = canvas.palette().text});
  }
}

void Tally::draw(Canvas& canvas, Rect area) const {
  constexpr double line_height = 48;
  const bool large = canvas.options().least_text > 0;
  const Palette& palette = canvas.palette();
  double top = area.y - 6;
  for (std::size_t i = 0; i < lines_.size(); ++i) {
    const Line& line = lines_[i];
    const double note_height = large ? 48 : line.by_player ? 36 : 28;
    const std::size_t rows = std::min<std::size_t>(line.notes.size(), large ? 1 : 3);
    const double y = top + line_height / 2;
    top += line_height + note_height * static_cast<double>(rows);
    const auto fading = canvas.with_opacity(0.2 + 0.8 * eased_in(progress(i), 0, 0.5));
    canvas.text(line.label, {area.x, y}, {.size = 30, .color = palette.text_dim});
    if (progress(i) == 0) continue;
    draw_notes(canvas, line,
               {area.x + 24, y + (large ? 0 : 6) + note_height, area.width - 24, note_height});
    canvas.text(line.figure, {area.x + area.width * 0.58, y},
                {.size = 30, .color = palette.text, .bold = true, .align = Align::right});
    canvas.text(line.points ? "+" + points_text(points_shown(i)) : "–", {area.right(), y},
                {.size = 30,
                 .color = line.points ? palette.gold : palette.text_dim,
                 .bold = true,
                 .align = Align::right});
  }
  const double y = area.bottom() - 44;
  canvas.rectangle({area.x, y - 62, area.width, 2}, faded(palette.text_dim, 0.4));
  canvas.text("SCORE", {area.x, banked_ > 0 ? y - 14 : y},
              {.size = 30, .color = palette.text_dim, .spacing = 4});
  canvas.text(banked_note_, {area.x, y + 20}, {.size = 22, .color = palette.text_dim});
  canvas.text(points_text(total_shown()), {area.right(), y},
              {.size = 72, .color = palette.text, .bold = true, .align = Align::right});
}

}  // namespace pd
