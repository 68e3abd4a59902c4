#pragma once

#include <optional>
#include <vector>

#include "editor/draft.hpp"
#include "editor/survey.hpp"
#include "screens/editor/form.hpp"

namespace pd {

// The waves side by side, each as wide as it is long, with what the pilots met in it.
class Timeline {
 public:
  Timeline(const FrameInput& input, Form& form) : input_(input), form_(form) {}

  // Gives the moment that the player has gone to, if any. Its wave is then the draft's chosen one.
  std::optional<Moment> update(Draft& draft);
  bool is_scrubbing() const { return holding_ == Hold::ruler; }

  void draw(Canvas& canvas, const Draft& draft, const Survey& survey, double seconds) const;

  bool paused = false;

 private:
  enum class Hold : std::uint8_t { nothing, ruler, wave, carried_wave };

  bool offer_buttons(Draft& draft);
  std::optional<Moment> follow_pointer(Draft& draft);
  std::vector<Rect> blocks_of(const Level& level) const;
  void scroll(const Draft& draft);
  void draw_ruler(Canvas& canvas, const Level& level, const std::vector<Rect>& blocks) const;
  void draw_drop_mark(Canvas& canvas, const Draft& draft, const std::vector<Rect>& blocks) const;

  const FrameInput& input_;
  Form& form_;
  Hold holding_ = Hold::nothing;
  double grabbed_x_ = 0;
  double scroll_ = 0;
  std::size_t revealed_wave_ = 0;
};

// The pilots' clear rates so far, and the rating that they come to.
void draw_ratings(Canvas& canvas, const Survey& survey, bool endless);

}  // namespace pd
