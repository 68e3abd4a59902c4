#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "editor/draft.hpp"
#include "editor/handles.hpp"
#include "editor/survey.hpp"
#include "screens/editor/layout.hpp"
#include "ui/menu.hpp"

namespace pd {

// The waves side by side, each as wide as it is long, with what the pilots met in it.
class Timeline {
 public:
  Timeline(const FrameInput& input, Menu& menu, const EditorLayout& layout)
      : input_(input), menu_(menu), layout_(layout) {}

  // Gives the moment that the player has gone to, if any. Its wave is then the draft's chosen one.
  std::optional<Moment> update(Draft& draft);
  bool is_scrubbing() const { return holding_ == Hold::ruler; }

  void draw(Canvas& canvas, const Draft& draft, const Survey& survey, double seconds) const;

  bool paused = false;

 private:
  enum class Hold : std::uint8_t { nothing, ruler, wave, carried_wave };

  bool offer_buttons(Draft& draft);
  Hold offer_tracks();
  std::optional<Moment> follow_pointer(Draft& draft, Hold dragged);
  std::vector<Rect> blocks_of(const Level& level) const;
  void scroll(const Draft& draft);
  void draw_ruler(Canvas& canvas, const Level& level, const std::vector<Rect>& blocks) const;
  void draw_drop_mark(Canvas& canvas, const Draft& draft, const std::vector<Rect>& blocks) const;

  const FrameInput& input_;
  Menu& menu_;
  const EditorLayout& layout_;
  Hold holding_ = Hold::nothing;
  double grabbed_x_ = 0;
  double scrubbed_x_ = 0;
  double scroll_ = 0;
  std::size_t revealed_wave_ = 0;
};

}  // namespace pd
