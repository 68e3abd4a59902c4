#include "screens/editor/field_view.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "editor/key_editing.hpp"
#include "math/trig.hpp"
#include "screens/editor/layout.hpp"
#include "ui/widgets.hpp"

namespace pd {
namespace {

constexpr double least_drag = 6;  // a click alone must not snap anything to the grid

bool is_in_a_flaw(const std::vector<Flaw>& flaws, const void* member) {
  return std::any_of(flaws.begin(), flaws.end(), [&](const Flaw& flaw) {
    return std::find(flaw.values.begin(), flaw.values.end(), member) != flaw.values.end();
  });
}

void draw_wave_arc(Canvas& canvas, const Wave& wave) {
  // The layout's angles run the other way.
  const double radius = wave_arc_radius * editor_layout::field_scale;
  const double width = to_radians(wave.arc_degrees);
  const double start = -to_radians(wave.from_degrees) - width / 2;
  const bool whole = wave.arc_degrees == 360;
  canvas.arc(
      editor_layout::field.centre(), radius, start, width,
      {whole ? 1.5 : 3, faded(canvas.palette().bomb, whole ? 0.22 : 0.7), whole ? 0.0 : 8.0});
}

void draw_field_grid(Canvas& canvas) {
  const Rect& field = editor_layout::field;
  const Color color = faded(canvas.palette().accent, 0.1);
  for (int line = -9; line <= 9; ++line) {
    const Vec2 at = editor_layout::from_field(Vec2{100.0 * line});
    canvas.rectangle({at.x, field.y, 1, field.height}, color);
    canvas.rectangle({field.x, at.y, field.width, 1}, color);
  }
}

std::string reading_of(const Handle& handle) {
  if (handle.owner.kind == Selectable::turret && !handle.is_ring()) {
    return fmt::format("{:g}, {:g}", handle.centre.x, handle.centre.y);
  }
  const bool is_angle = handle.owner.kind == Selectable::wave;
  return fmt::format("{:g}{}", *static_cast<const double*>(handle.member), is_angle ? "°" : "");
}

void draw_field_tag(Canvas& canvas, std::string_view text, Vec2 at) {
  const TextStyle style{.size = 23, .bold = true, .align = Align::centre};
  const double width = canvas.text_width(text, style) + 24;
  const Rect& field = editor_layout::field;
  at = {std::clamp(at.x, field.x + width / 2, field.right() - width / 2),
        std::clamp(at.y, field.y + 18, field.bottom() - 18)};
  canvas.panel({at.x - width / 2, at.y - 17, width, 34}, 6, canvas.palette().panel);
  canvas.text(text, at, style);
}

// Refusals in red, or else warnings in gold, on the half of the field away from the pointer.
void draw_field_remark(Canvas& canvas, const std::vector<Flaw>& flaws, Color color, bool at_top) {
  const Rect& field = editor_layout::field;
  std::string text = title_of(flaws.front().cause) + '.';
  if (flaws.size() > 1) text += fmt::format(" (And {} more.)", flaws.size() - 1);
  const TextStyle style{
      .size = 23, .color = canvas.palette().text, .align = Align::centre, .max_width = 900};
  const double height = 22 + 28 * std::min(canvas.paragraph_lines(text, style), 3);
  const double width =
      std::min(canvas.text_width(text, {.size = style.size}), style.max_width) + 56;
  const Rect plate{field.centre().x - width / 2,
                   at_top ? field.y + 14 : field.bottom() - 14 - height, width, height};
  draw_plate(canvas, plate);
  draw_plate_edge(canvas, plate, {2, color, 8});
  canvas.paragraph(text, {plate.centre().x, plate.y + 25}, style, 28, 3);
}

}  // namespace

std::optional<Selection> FieldView::update(Level& level, std::size_t wave, Selection selected) {
  const Pointer& pointer = input_.controls.pointer;
  const Vec2 point = editor_layout::to_field(input_.pointer);
  const Moment moment{wave, preview_.moment().seconds};
  if (holding_ && pointed_ && !pointer.grabs()) {
    moved_ = moved_ || glm::length(point - grabbed_at_) > least_drag;
    const Vec2 to = pointed_->is_ring() ? point : pointed_->centre + point - grabbed_at_;
    if (moved_) drag_handle(level, moment, *pointed_, to, input_.controls.shift_held);
    holding_ = pointer.held;
    return std::nullopt;
  }
  const bool on_field =
      editor_layout::field.contains(input_.pointer) && (pointer.grabs() || !pointer.held);
  pointed_ = on_field ? handle_at(handles_of(level, moment, selected), point) : std::nullopt;
  if (!pointer.grabs() || !on_field) return std::nullopt;
  holding_ = pointed_.has_value();
  moved_ = false;
  grabbed_at_ = point;
  return pointed_ ? pointed_->owner : Selection{};
}

void FieldView::advance(const TimeSlice& slice, bool running) {
  if (preview_.catch_up(slice)) scene_.reset();
  seeking_seconds_ = preview_.is_catching_up() && !holding_ ? seeking_seconds_ + input_.seconds : 0;
  // What moves with the moon waits while it is pointed at, so that it can be caught.
  const bool on_moon = pointed_ && pointed_->owner.kind != Selectable::turret &&
                       pointed_->owner.kind != Selectable::wave && pointed_->centre != Vec2{0, 0};
  if (!running || holding_ || on_moon || preview_.is_catching_up() || preview_.world() == nullptr)
    return;
  for (int ticks = clock_.advance(input_.seconds); ticks > 0; --ticks) {
    if (!preview_.tick()) scene_.reset();
    scene_.observe(*preview_.world());
  }
  scene_.advance(input_.seconds);
}

void FieldView::draw(Canvas& canvas, const Level& level, std::size_t wave, Selection selected,
                     const std::vector<Flaw>& flaws) {
  const Palette& palette = canvas.palette();
  const Rect& field = editor_layout::field;
  if (const World* world = preview_.world()) {
    SceneView view;
    view.alpha = clock_.alpha();
    view.xray = xray;
    view.dim = flaws.empty() ? 0 : 0.45;
    view.preview = field;
    scene_.draw(canvas, *world, view);
  }
  const Color edge = flaws.empty() ? faded(palette.text_dim, 0.32) : palette.danger;
  canvas.panel_outline(field, 2, {1.5, edge});

  const auto clipped = canvas.clipped(field);
  if (holding_ && moved_) draw_field_grid(canvas);
  if (selected.kind == Selectable::wave) draw_wave_arc(canvas, level.waves[wave]);
  for (const Handle& handle : handles_of(level, {wave, preview_.moment().seconds}, selected)) {
    draw_handle(canvas, handle, handle.owner == selected, is_in_a_flaw(flaws, handle.member));
    if (holding_ && moved_ && pointed_ && pointed_->is(handle)) {
      draw_field_tag(canvas, reading_of(handle), input_.pointer - Vec2{0, 62});
    }
  }
  if (seeking_seconds_ > 1)
    draw_field_tag(canvas, "Playing up to that moment", {field.centre().x, field.y + 40});
  const std::vector<Flaw> remarks = flaws.empty() ? oddities(level) : flaws;
  if (remarks.empty()) return;
  const bool at_top = field.contains(input_.pointer) && input_.pointer.y > field.bottom() - 160;
  draw_field_remark(canvas, remarks, flaws.empty() ? palette.gold : palette.danger, at_top);
}

void FieldView::draw_handle(Canvas& canvas, const Handle& handle, bool selected, bool wrong) const {
  const Palette& palette = canvas.palette();
  const bool pointed = pointed_ && pointed_->is(handle);
  const Vec2 centre = editor_layout::from_field(handle.centre);
  const double radius = handle.radius * editor_layout::field_scale;
  const Color color = wrong ? palette.danger : pointed ? white : palette.accent;
  if (handle.owner.kind == Selectable::wave) {
    const Vec2 inward = direction_of(editor_layout::field.centre() - centre);
    canvas.disc(centre, radius, palette.panel);
    canvas.ring(centre, radius, {2, pointed ? white : palette.bomb, pointed ? 8.0 : 0.0});
    if (handle.grip == Grip::bearing) draw_chevron(canvas, centre, inward, 5, {2, palette.bomb});
    if (handle.grip == Grip::spread)
      canvas.line(centre - 5.0 * inward, centre + 5.0 * inward, {2, palette.bomb});
  } else if (!handle.is_ring()) {
    if (wrong) canvas.disc(centre, radius, faded(palette.danger, 0.45));
    if (wrong || (pointed && !selected)) canvas.ring(centre, radius + 3, {2, faded(color, 0.8), 6});
  } else if (handle.grip == Grip::keep_out) {
    canvas.dashed_ring(centre, radius, {pointed ? 3 : 1.5, color}, 36);
  } else if (pointed || selected || wrong || preview_.world() == nullptr) {
    canvas.ring(centre, radius, {pointed ? 3.0 : 2.0, color, pointed ? 8.0 : 3.0});
    for (int quarter = 0; quarter < 4; ++quarter) {
      canvas.disc(centre + unit_at(quarter * pi / 2) * radius, 4.5, color);
    }
  }
}

}  // namespace pd
