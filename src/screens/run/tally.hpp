#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "campaign/run.hpp"
#include "gfx/viewport.hpp"

namespace pd {

class Audio;
class Canvas;

// The account of a level that has ended, counted up line by line. Its lines add up to the run's
// score.
class Tally {
 public:
  explicit Tally(const Run& run);

  void advance(double seconds, Audio& audio);
  void skip() { seconds_ = std::max(seconds_, length_seconds()); }

  // Negative while it is still counting.
  double finished_seconds() const { return seconds_ - length_seconds(); }

  void draw(Canvas& canvas, Rect area) const;

 private:
  struct Line {
    std::string label;
    std::string figure;
    std::optional<std::int64_t> points;
  };

  using Notes = std::vector<std::string>;  // small print, a line each

  const Notes& notes_for(const Canvas& canvas, Vec2 room) const;
  void draw_notes(Canvas& canvas, const Notes& notes, Rect area) const;
  void draw_line(Canvas& canvas, std::size_t index, Rect row) const;
  double length_seconds() const;
  double progress(std::size_t line) const;
  std::int64_t points_shown(std::size_t line) const;
  std::int64_t total_shown() const;

  std::vector<Line> lines_;
  std::size_t combat_line_ = 0;
  std::vector<Notes> combat_notes_;  // several ways to put it, from the fullest to nothing
  bool notes_by_player_;
  double seconds_ = 0;
};

}  // namespace pd
