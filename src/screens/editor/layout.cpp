#include "screens/editor/layout.hpp"

#include <algorithm>
#include <string>

#include "text/format.hpp"

namespace pd {
namespace {

constexpr Vec2 largest_editor{2300, 1480};
constexpr double field_aspect = layout_rect.width / layout_rect.height;
constexpr double wave_track_height = 102;

void lay_out_timeline(const FrameInput& input, EditorLayout& layout) {
  Rect rest = inset(layout.timeline, 16, 10);
  layout.wave_buttons = cut_top(rest, input.target(36), 4);
  layout.time_ruler = cut_top(rest, input.target(26));
  layout.wave_track = rest;
}

}  // namespace

EditorLayout lay_out_editor(const FrameInput& input) {
  constexpr double gap = EditorLayout::gap;
  EditorLayout layout;
  Rect body = inset(middle_of(input.visible, largest_editor.x, largest_editor.y), 16, 0);
  cut_top(body, gap);
  layout.toolbar = cut_top(body, input.target(48), gap);
  layout.footer = cut_bottom(body, 2.3 * input.ruler.readable(21), 2);

  const double timeline_height = 24 + input.target(36) + input.target(26) + wave_track_height;
  const double ratings_height = 32 + 5 * input.ruler.line_height(23);
  const double least_inspector_width = 9 * input.target(59);
  const double field_width = std::min(body.width - gap - least_inspector_width,
                                      (body.height - gap - timeline_height) * field_aspect);
  Rect left = cut_left(body, field_width, gap);
  layout.field = cut_top(left, field_width / field_aspect, gap);
  // A tall window has room for the ratings under the timeline, which lengthens the panel.
  const bool is_tall = left.height >= timeline_height + gap + ratings_height;
  layout.ratings = cut_bottom(is_tall ? left : body, ratings_height, gap);
  layout.timeline = left;
  layout.inspector = body;
  lay_out_timeline(input, layout);
  return layout;
}

double editor_width_for(const FrameInput& input, WidgetKind kind, std::string_view label) {
  const Widget widget{.kind = kind, .label = std::string(label), .marked = true, .compact = true};
  const double room_to_spare = kind == WidgetKind::button ? 20 : kind == WidgetKind::chip ? -12 : 0;
  return input.target(natural_width(input.ruler, widget) + room_to_spare);
}

Text with_shortcut(const FrameInput& input, std::string_view hint, std::string_view key) {
  return input.controls.last_device == Device::touch ? Text(hint) : facts_text({hint, key});
}

}  // namespace pd
