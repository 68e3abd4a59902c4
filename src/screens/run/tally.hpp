#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "campaign/run.hpp"
#include "gfx/viewport.hpp"

namespace pd {

class Audio;
class Canvas;

// The account of a level that has ended, counted up line by line to the run's score.
class Tally {
 public:
  explicit Tally(const Run& run);

  void advance(double seconds, Audio& audio);
  void skip() { seconds_ = std::max(seconds_, length_seconds()); }

  // Negative while it is still counting.
  double finished_seconds() const { return seconds_ - length_seconds(); }
  std::int64_t total_shown() const;

  void draw(Canvas& canvas, Rect area) const;

 private:
  struct Line {
    std::string label;
    std::string figure;
    std::optional<std::int64_t> points;
    std::vector<std::string> notes;  // in small print beneath
    bool by_player = false;          // a note for each
  };

  static void draw_notes(Canvas& canvas, const Line& line, Rect first);
  double length_seconds() const;
  double progress(std::size_t line) const;
  std::int64_t points_shown(std::size_t line) const;

  std::vector<Line> lines_;
  std::int64_t banked_;  // from earlier levels
  std::string banked_note_;
  double seconds_ = 0;
};

}  // namespace pd
