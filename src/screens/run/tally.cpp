#include "screens/run/tally.hpp"

#include <cmath>

#include "audio/audio.hpp"
#include "scene/player/satellites.hpp"
#include "text/format.hpp"
#include "text/tr.hpp"
#include "ui/widgets.hpp"

namespace pd {
namespace {

constexpr double tally_lead_seconds = 0.3;
constexpr double tally_count_seconds = 1.9;
constexpr double tally_click_seconds = 0.055;
constexpr double tally_text_size = 30;
constexpr double tally_note_size = 22;

Text kills_text(std::int32_t kills) {
  return tr(plural("{n} kill", "{n} kills", kills));
}

Text grazes_text(const Deeds& deeds) {
  return tr(plural("{n} graze", "{n} grazes", deeds.grazes));
}

Text baits_text(const Deeds& deeds) {
  return tr(plural("{n} bait", "{n} baits", deeds.baits));
}

Text aim_text(const Deeds& deeds) {
  const double share = deeds.shots_fired > 0 ? 1.0 * deeds.shots_hit / deeds.shots_fired : 0;
  return tr("{share} on target", {{"share", percent_text(share)}});
}

Text deeds_text(const Deeds& deeds) {
  const Text rescues =
      deeds.revivals > 0 ? tr(plural("{n} rescue", "{n} rescues", deeds.revivals)) : Text();
  return list_text(
      {kills_text(deeds.kills), aim_text(deeds), grazes_text(deeds), baits_text(deeds), rescues},
      Joint::commas);
}

std::vector<std::vector<std::string>> combat_notes(const World& world) {
  const Deeds& first = world.satellites[0].deeds;
  if (world.satellites.size() > 1) {
    const Deeds& second = world.satellites[1].deeds;
    const auto brief = [](const Deeds& deeds) -> std::string {
      return list_text({kills_text(deeds.kills), aim_text(deeds)}, Joint::commas);
    };
    return {{deeds_text(first), deeds_text(second)}, {brief(first), brief(second)}, {}};
  }
  const Text kills = kills_text(world.score.kills);
  return {{kills,
           tr(plural("{n} graze (a shot that only just missed you)",
                     "{n} grazes (shots that only just missed you)", first.grazes)),
           tr(plural("{n} bait (an enemy hit by its own side's fire)",
                     "{n} baits (enemies hit by their own side's fire)", first.baits))},
          {std::string(facts_text({kills, grazes_text(first), baits_text(first)}))},
          {}};
}

Text share_text(std::int32_t left, std::int32_t full) {
  return tr("{left} of {full}", {{"left", left}, {"full", full}});
}

Text hull_text(const World& world) {
  const Satellite& first = world.satellites[0];
  if (world.satellites.size() == 1) return share_text(first.hull, first.full_hull);
  return list_text({number_text(first.hull), number_text(world.satellites[1].hull)}, Joint::all);
}

double note_height(const Canvas& canvas) {
  return std::max(1.2 * canvas.ruler().readable(tally_note_size), 2.4 * player_tag_radius(canvas));
}

}  // namespace

Tally::Tally(const Run& run)
    : combat_notes_(combat_notes(run.world)), notes_by_player_(run.world.satellites.size() > 1) {
  const World& world = run.world;
  const Bonus& bonus = world.bonus;
  const bool cleared = world.outcome == Outcome::cleared;
  const auto paid = [cleared](std::int64_t points) {
    return cleared ? std::optional(points) : std::nullopt;
  };
  // A sector's reward is banked as it is cleared.
  const std::int64_t reward = cleared && run.journey ? run.journey->reward.points : 0;
  if (run.banked > reward) lines_.push_back({tr("From before"), "", run.banked - reward});
  combat_line_ = lines_.size();
  lines_.push_back({tr("Combat"), "", world.score.points - bonus.total()});
  lines_.push_back({tr("Time"), duration_text(to_seconds(world.tick)), paid(bonus.time)});
  lines_.push_back({tr("Accuracy"), percent_text(accuracy_of(world.score)), paid(bonus.accuracy)});
  lines_.push_back({tr("Planet"), share_text(world.planet.health, world.planet.full_health),
                    paid(bonus.health)});
  lines_.push_back({tr("Hull"), hull_text(world), paid(bonus.hull)});
  if (reward > 0) lines_.push_back({tr("Reward"), "", reward});
}

double Tally::length_seconds() const {
  return tally_lead_seconds + tally_count_seconds;
}

double Tally::progress(std::size_t line) const {
  if (finished_seconds() >= 0 || line < combat_line_) return 1;
  const double lines = (seconds_ - tally_lead_seconds) / tally_count_seconds *
                       static_cast<double>(lines_.size() - combat_line_);
  return std::clamp(lines - static_cast<double>(line - combat_line_), 0.0, 1.0);
}

std::int64_t Tally::points_shown(std::size_t line) const {
  return std::llround(static_cast<double>(lines_[line].points.value_or(0)) * progress(line));
}

std::int64_t Tally::total_shown() const {
  std::int64_t total = 0;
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

const Tally::Notes& Tally::notes_for(const Canvas& canvas, Vec2 room) const {
  const auto fits_across = [&](const std::string& note) {
    return fit_text(canvas.ruler(), note, {room.x, note_height(canvas)}, {.size = tally_note_size})
        .whole;
  };
  const auto found = std::ranges::find_if(combat_notes_, [&](const Notes& notes) {
    return note_height(canvas) * static_cast<double>(notes.size()) <= room.y &&
           std::ranges::all_of(notes, fits_across);
  });
  return found != combat_notes_.end() ? *found : combat_notes_.back();
}

void Tally::draw_notes(Canvas& canvas, const Notes& notes, Rect area) const {
  for (std::size_t i = 0; i < notes.size(); ++i) {
    Rect row = row_of(area, i, notes.size());
    cut_left(row, 24);
    if (notes_by_player_) {
      const Rect tag = cut_left(row, 2 * player_tag_radius(canvas), 10);
      draw_player_tag(canvas, static_cast<Player>(i), tag.centre());
    }
    draw_text(canvas, notes[i], row, {.size = tally_note_size, .color = canvas.palette().text});
  }
}

void Tally::draw_line(Canvas& canvas, std::size_t index, Rect row) const {
  const Palette& palette = canvas.palette();
  const Line& line = lines_[index];
  const auto figure_style = [](Color color) {
    return TextStyle{.size = tally_text_size, .color = color, .bold = true, .align = Align::right};
  };
  const Rect points = cut_right(row, 0.36 * row.width);
  if (progress(index) > 0) {
    draw_text(canvas, line.points ? signed_text(points_shown(index)) : Text("–"), points,
              figure_style(line.points ? palette.gold : palette.text_dim));
    cut_right(row, draw_text(canvas, line.figure, row, figure_style(palette.text)).width);
  }
  draw_text(canvas, line.label, row, {.size = tally_text_size, .color = palette.text_dim});
}

void Tally::draw(Canvas& canvas, Rect area) const {
  const Palette& palette = canvas.palette();
  Rect total = cut_bottom(area, std::min(0.2 * area.height, 100.0), 8);
  const auto count = static_cast<double>(lines_.size());
  const double least_row = std::max(1.2 * canvas.ruler().readable(tally_text_size), 42.0);
  const Notes& notes = notes_for(
      canvas, {area.width - 34 - 2 * player_tag_radius(canvas), area.height - count * least_row});
  const double notes_height = note_height(canvas) * static_cast<double>(notes.size());
  const double row_height = std::min((area.height - notes_height) / count, 56.0);
  for (std::size_t i = 0; i < lines_.size(); ++i) {
    const auto fading = canvas.with_opacity(0.2 + 0.8 * eased_in(progress(i), 0, 0.5));
    draw_line(canvas, i, cut_top(area, row_height));
    if (i != combat_line_) continue;
    const Rect beneath = cut_top(area, notes_height);
    if (progress(i) > 0) draw_notes(canvas, notes, beneath);
  }
  canvas.rectangle(cut_top(total, 2, 6), faded(palette.text_dim, 0.4));
  const Rect label = draw_text(canvas, in_capitals(tr("Score")), total,
                               {.size = tally_text_size, .color = palette.text_dim, .spacing = 4});
  cut_left(total, label.width, 20);
  draw_text(canvas, number_text(total_shown()), total,
            {.size = 72, .color = palette.text, .bold = true, .align = Align::right});
}

}  // namespace pd
