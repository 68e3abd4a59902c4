#include "screens/editor/field_view.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "editor/key_words.hpp"
#include "math/trig.hpp"
#include "ui/widgets.hpp"

namespace pd {
namespace {

constexpr double least_drag = 6;  // a click alone must not snap anything to the grid

bool is_in_a_flaw(const std::vector<Flaw>& flaws, const void* member) {
  return std::any_of(flaws.begin(), flaws.end(), [&](const Flaw& flaw) {
    return std::find(flaw.values.begin(), flaw.values.end(), member) != flaw.values.end();
  });
}

void draw_wave_arc(Canvas& canvas, const EditorLayout& layout, const Wave& wave) {
  // The layout's angles run the other way.
  const double radius = wave_arc_radius * layout.field_scale();
  const double width = to_radians(wave.arc_degrees);
  const double start = -to_radians(wave.from_degrees) - width / 2;
  const bool whole = wave.arc_degrees == 360;
  canvas.arc(
      layout.field.centre(), radius, start, width,
      {whole ? 1.5 : 3, faded(canvas.palette().bomb, whole ? 0.22 : 0.7), whole ? 0.0 : 8.0});
}

void draw_field_grid(Canvas& canvas, const EditorLayout& layout) {
  const Rect& field = layout.field;
  const Color color = faded(canvas.palette().accent, 0.1);
  for (int line = -9; line <= 9; ++line) {
    const Vec2 at = layout.from_field(Vec2{100.0 * line});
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

void draw_field_tag(Canvas& canvas, Rect field, std::string_view text, Vec2 at) {
  const TextStyle style{.size = 23, .bold = true, .align = Align::centre};
  const double width = canvas.text_width(text, style) + 24;
  at = {std::clamp(at.x, field.x + width / 2, field.right() - width / 2),
        std::clamp(at.y, field.y + 18, field.bottom() - 18)};
  canvas.panel({at.x - width / 2, at.y - 17, width, 34}, 6, canvas.palette().panel);
  canvas.text(text, at, style);
}

// Refusals in red, or else warnings in gold, on the half of the field away from the pointer.
void draw_field_remark(Canvas& canvas, Rect field, const std::vector<Flaw>& flaws, Color color,
                       bool at_top) {
  const std::string first = title_of(flaws.front().cause) + '.';
  const Text text =
      flaws.size() == 1
          ? Text(first)
          : tr(plural("{remark} (And {n} more.)", "{remark} (And {n} more.)", flaws.size() - 1),
               {{"remark", first}});
  const TextStyle style{.size = 23, .color = canvas.palette().text, .align = Align::centre};
  const Vec2 room{0.7 * field.width, 4 * canvas.ruler().line_height(style.size)};
  const Vec2 size = fit_text(canvas.ruler(), text, room, style).size + Vec2{56, 20};
  Rect rest = inset(field, 0, 14);
  const Rect plate =
      middle_of(at_top ? cut_top(rest, size.y) : cut_bottom(rest, size.y), size.x, size.y);
  draw_plate(canvas, plate);
  draw_plate_edge(canvas, plate, {2, color, 8});
  draw_text(canvas, text, inset(plate, 26, 9), style);
}

struct FieldHand {
  Vec2 at{0, 0};
  bool grabs = false;
  bool holds = false;
};

// A menu's finger slides only sideways, so the field follows the finger itself.
FieldHand hand_on_field(const FrameInput& input) {
  const Controls& controls = input.controls;
  if (controls.last_device != Device::touch) {
    return {input.pointer, controls.pointer.clicked, controls.pointer.held};
  }
  const Fingertip& finger = controls.fingers[0];
  const Rect& window = input.visible;
  return {{window.x + finger.x * window.width, window.y + finger.y * window.height},
          finger.landed,
          finger.down};
}

}  // namespace

std::optional<Selection> FieldView::update(Level& level, std::size_t wave, Selection selected) {
  const FieldHand hand = hand_on_field(input_);
  const bool by_finger = input_.controls.last_device == Device::touch;
  if (hand.holds || !by_finger) hand_at_ = hand.at;
  const Vec2 point = layout_.to_field(hand_at_);
  const Moment moment{wave, preview_.moment().seconds};
  if (holding_ && pointed_ && !hand.grabs) {
    moved_ = moved_ || glm::length(point - grabbed_at_) > least_drag * (by_finger ? 3 : 1);
    const Vec2 to = pointed_->is_ring() ? point : pointed_->centre + point - grabbed_at_;
    if (moved_) drag_handle(level, moment, *pointed_, to, input_.controls.shift_held);
    holding_ = hand.holds;
    return std::nullopt;
  }
  const bool hovers = !hand.holds && !by_finger;
  const bool on_field = layout_.field.contains(hand_at_) && (hand.grabs || hovers);
  const double reach = by_finger ? input_.least_target / 2 / layout_.field_scale() : 0;
  pointed_ = on_field ? handle_at(handles_of(level, moment, selected), point, reach) : std::nullopt;
  if (!hand.grabs || !on_field) return std::nullopt;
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
  const Rect& field = layout_.field;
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
  if (holding_ && moved_) draw_field_grid(canvas, layout_);
  if (selected.kind == Selectable::wave) draw_wave_arc(canvas, layout_, level.waves[wave]);
  if (level.arena.track != TrackShape::circle &&
      (selected.kind == Selectable::arena || !flaws.empty())) {
    auto outline = outline_of(satellite_track(level));
    const Vec2 centre = track_centre(level, {wave, preview_.moment().seconds});
    for (Vec2& point : outline) point = layout_.from_field(centre + point);
    const bool wrong = is_in_a_flaw(flaws, &level.arena.track);
    canvas.outline(outline, {2, wrong ? palette.danger : palette.accent, 3});
  }
  for (const Handle& handle : handles_of(level, {wave, preview_.moment().seconds}, selected)) {
    draw_handle(canvas, handle, handle.owner == selected, is_in_a_flaw(flaws, handle.member));
    if (holding_ && moved_ && pointed_ && pointed_->is(handle)) {
      draw_field_tag(canvas, field, reading_of(handle),
                     hand_at_ - Vec2{0, 62 + input_.least_target});
    }
  }
  if (seeking_seconds_ > 1)
    draw_field_tag(canvas, field, tr("Playing up to that moment"),
                   {field.centre().x, field.y + 40});
  const std::vector<Flaw> remarks = flaws.empty() ? oddities(level) : flaws;
  if (remarks.empty()) return;
  const bool at_top = field.contains(hand_at_) && hand_at_.y > field.bottom() - 160;
  draw_field_remark(canvas, field, remarks, flaws.empty() ? palette.gold : palette.danger, at_top);
}

void FieldView::draw_handle(Canvas& canvas, const Handle& handle, bool selected, bool wrong) const {
  const Palette& palette = canvas.palette();
  const bool pointed = pointed_ && pointed_->is(handle);
  const Vec2 centre = layout_.from_field(handle.centre);
  const double radius = handle.radius * layout_.field_scale();
  const Color color = wrong ? palette.danger : pointed ? white : palette.accent;
  if (handle.owner.kind == Selectable::wave) {
    const Vec2 inward = direction_of(layout_.field.centre() - centre);
    canvas.disc(centre, radius, palette.panel);
    canvas.ring(centre, radius, {2, pointed ? white : palette.bomb, pointed ? 8.0 : 0.0});
    if (handle.grip == Grip::bearing) draw_chevron(canvas, centre, inward, 5, {2, palette.bomb});
    if (handle.grip == Grip::spread)
      canvas.line(centre - 5.0 * inward, centre + 5.0 * inward, {2, palette.bomb});
  } else if (handle.owner.kind == Selectable::arena) {
    canvas.disc(centre, radius, palette.panel);
    canvas.ring(centre, radius, {2, color, pointed ? 8.0 : 0.0});
    canvas.disc(centre, 3, color);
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
