#pragma once

#include <optional>
#include <vector>

#include "editor/handles.hpp"
#include "editor/preview.hpp"
#include "levels/level_flaws.hpp"
#include "play/fixed_step.hpp"
#include "scene/scene.hpp"
#include "screens/editor/layout.hpp"
#include "text/tr.hpp"

namespace pd {

// The level running, and over it the handles that change it.
class FieldView {
 public:
  FieldView(const FrameInput& input, const EditorLayout& layout) : input_(input), layout_(layout) {}

  Preview& preview() { return preview_; }
  const Preview& preview() const { return preview_; }

  // Drags whatever is held. Gives what was clicked, if anything.
  std::optional<Selection> update(Level& level, std::size_t wave, Selection selected);
  void advance(const TimeSlice& slice, bool running);

  Text hint() const { return pointed_ ? tr(pointed_->hint) : Text(); }

  // `flaws` point into `level`.
  void draw(Canvas& canvas, const Level& level, std::size_t wave, Selection selected,
            const std::vector<Flaw>& flaws);

  bool xray = false;

 private:
  void draw_handle(Canvas& canvas, const Handle& handle, bool selected, bool wrong) const;

  const FrameInput& input_;
  const EditorLayout& layout_;
  Preview preview_;
  Scene scene_;
  FixedStep clock_;
  std::optional<Handle> pointed_;  // under the pointer, or held
  double seeking_seconds_ = 0;
  bool holding_ = false;
  bool moved_ = false;
  Vec2 grabbed_at_{0, 0};
  Vec2 hand_at_{0, 0};  // in layout space
};

}  // namespace pd
