#pragma once

#include <string_view>

#include "text/text.hpp"
#include "ui/frame_input.hpp"
#include "ui/widgets.hpp"

namespace pd {

// Where the editor's parts are, in layout space. It takes the whole window, whatever its shape.
struct EditorLayout {
  static constexpr double gap = 12;

  Rect toolbar;
  Rect field;
  Rect timeline;
  Rect inspector;
  Rect ratings;
  Rect footer;

  // The parts of the timeline.
  Rect wave_buttons;
  Rect time_ruler;
  Rect wave_track;

  double field_scale() const { return field.width / layout_rect.width; }
  Vec2 to_field(Vec2 point) const { return (point - field.centre()) * Vec2{1, -1} / field_scale(); }
  Vec2 from_field(Vec2 point) const { return field.centre() + point * Vec2{1, -1} * field_scale(); }
};

EditorLayout lay_out_editor(const FrameInput& input);

// What one of the editor's controls needs to show this label.
double editor_width_for(const FrameInput& input, WidgetKind kind, std::string_view label);

// A hint, and the key that does the same for those who have one.
Text with_shortcut(const FrameInput& input, std::string_view hint, std::string_view key);

}  // namespace pd
