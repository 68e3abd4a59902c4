#include "ui/typing_focus.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "gfx/curves.hpp"

namespace pd {
namespace {

constexpr double drag_units_per_step = 14;
constexpr TextStyle typed_style{.size = 23};

Rect typed_area(Rect box) {
  return inset(box, box.width < 160 ? 6 : 12, 4);
}

}  // namespace

void TypingFocus::begin() {
  const Pointer& pointer = input_.controls.pointer;
  used_keystrokes_ = 0;
  previous_.clear();
  wants_next_ = ended_ = false;
  if (!entry_) return;
  entry_->offered = false;
  if ((pointer.clicked || pointer.landed) && !entry_->rect.contains(input_.pointer)) close();
}

void TypingFocus::end() {
  if (entry_ && !entry_->offered) close();
  if (!input_.controls.pointer.held) drag_.reset();
  if (!entry_) return;
  const Rect area = typed_area(entry_->rect);
  feedback_.requests.keyboard = KeyboardUse::text;
  feedback_.requests.caret = {area.x + entry_->caret - entry_->scroll, area.y, 0, area.height};
}

bool TypingFocus::offer(Widget& box, const BoxValue& value, Use use) {
  const bool by_keys = std::exchange(wants_next_, false) || wanted_ == box.label;
  if (by_keys || (use.confirmed && !entry_)) {
    wanted_.clear();
    open(box, value);
  } else if (entry_ && is_in(box.label)) {
    if (use.dragged) point(*entry_);
  } else if (value.step) {
    drag_number(box, value, use.dragged);
  } else if (use.dragged && input_.controls.pointer.clicked) {
    open(box, value);
  }
  if (entry_ && is_in(box.label)) {
    entry_->rect = box.rect;
    entry_->offered = true;
    take_keystrokes(*entry_, value);
  }
  if (entry_ && is_in(box.label)) keep_caret_in_view(*entry_);
  previous_ = box.label;
  box.value = value.text();
  box.detail = value.step ? value.unit : value.if_empty;
  return by_keys;
}

std::span<const Keystroke> TypingFocus::unused_keystrokes() const {
  const std::span<const Keystroke> all = input_.controls.keystrokes;
  return all.subspan(std::min(used_keystrokes_, all.size()));
}

void TypingFocus::open(const Widget& box, const BoxValue& value) {
  if (entry_) close();
  const std::string text = value.text();
  entry_ = Entry{box.label, TextBox(text, value.max_characters), text, box.rect};
}

void TypingFocus::close() {
  if (!complaint().empty()) {
    feedback_.notices.post(std::string(complaint()));
    feedback_.audio.play(InterfaceSound::refuse);
  }
  entry_.reset();
  ended_ = true;
}

void TypingFocus::point(Entry& entry) {
  const Controls& controls = input_.controls;
  const double x = input_.pointer.x - typed_area(entry.rect).x + entry.scroll;
  const auto place_after = [&, text = entry.box.text()](std::string_view start) {
    return input_.ruler.caret(text, start.size(), typed_style);
  };
  if (!controls.pointer.grabs()) {
    if (entry.clicks == 1) entry.box.drag(x, place_after);
    return;
  }
  entry.clicks = input_.clicks.double_click_seconds() ? std::max(entry.clicks, 1) + 1 : 1;
  controls.shift_held ? entry.box.drag(x, place_after) : entry.box.click(x, place_after);
  if (entry.clicks == 2) entry.box.select_word();
  if (entry.clicks > 2) entry.box.select_all();
}

void TypingFocus::drag_number(const Widget& box, const BoxValue& value, bool dragged) {
  const Pointer& pointer = input_.controls.pointer;
  const double x = input_.pointer.x;
  if (dragged && pointer.grabs()) {
    const double off_centre = x - box.rect.centre().x;
    if (pointer.clicked && std::abs(off_centre) > box.rect.width / 2 - stepper_width(box.rect)) {
      feedback_.audio.play(InterfaceSound::adjust);
      return value.step(off_centre < 0 ? -1 : 1);
    }
    drag_ = NumberDrag{box.label, x, 0, pointer.slid};
  }
  if (!drag_ || drag_->id != box.label) return;
  const int steps = static_cast<int>((x - drag_->x) / drag_units_per_step);
  drag_->moved = drag_->moved || steps != 0;
  value.step(steps - std::exchange(drag_->steps, steps));
  if (!pointer.held && !drag_->moved) open(box, value);
}

// A shortcut that the box has no use for ends the typing, and is left for the screen.
void TypingFocus::take_keystrokes(Entry& entry, const BoxValue& value) {
  while (!unused_keystrokes().empty()) {
    const Keystroke& stroke = unused_keystrokes().front();
    const EditKey key = stroke.key;
    const std::string text = entry.box.text();
    const bool taken = entry.box.press(stroke, feedback_.requests.copy);
    if (!taken && (key == EditKey::save || key == EditKey::undo || key == EditKey::find)) {
      return close();
    }
    ++used_keystrokes_;
    if (entry.box.text() != text) store(entry, value);
    if (value.step && (key == EditKey::up || key == EditKey::down)) {
      value.step((key == EditKey::up ? 1 : -1) * (stroke.shift ? 10 : 1));
      entry.box = TextBox(value.text(), value.max_characters);
      entry.complaint.clear();
    }
    if (key == EditKey::escape) {
      entry.complaint.clear();
      if (value.text() != entry.before) value.store(entry.before);
    }
    if (key == EditKey::tab && stroke.shift) wanted_ = previous_;
    wants_next_ = key == EditKey::tab && !stroke.shift;
    if (key == EditKey::escape || key == EditKey::tab || key == EditKey::enter) return close();
  }
}

void TypingFocus::store(Entry& entry, const BoxValue& value) {
  entry.complaint = value.store(entry.box.text()).value_or("");
  if (!entry.complaint.empty()) value.store(entry.before);
}

void TypingFocus::keep_caret_in_view(Entry& entry) const {
  const double room = typed_area(entry.rect).width;
  const TextBox::View view = entry.box.view();
  const double caret = entry.caret = input_.ruler.caret(view.text, view.caret, typed_style);
  const double beyond = input_.ruler.width(view.text, typed_style) - room;
  entry.scroll =
      std::clamp(std::clamp(entry.scroll, caret - room, caret), 0.0, std::max(beyond, 0.0));
}

void TypingFocus::draw(Canvas& canvas, const Widget& box) const {
  const bool typing = is_in(box.label);
  const bool dragging = drag_ && drag_->id == box.label;
  draw_well(canvas, {.rect = box.rect,
                     .focus = dragging ? 1 : box.focus,
                     .warning = typing ? !complaint().empty() : box.warning,
                     .marked = typing});
  if (entry_ && typing) return draw_entry(canvas, *entry_);
  if (box.kind == WidgetKind::number_box) return draw_number(canvas, box);
  const Rect area = typed_area(box.rect);
  TextStyle style = typed_style;
  style.color = box.value.empty() ? faded(canvas.palette().text_dim, 0.6) : widget_ink(canvas, box);
  style.max_width = area.width;
  canvas.text(box.value.empty() ? box.detail : box.value, {area.x, area.centre().y}, style);
}

void TypingFocus::draw_entry(Canvas& canvas, const Entry& entry) const {
  const Palette& palette = canvas.palette();
  const Rect area = typed_area(entry.rect);
  const Rect line = middle_of(area, area.width, 1.25 * canvas.ruler().readable(typed_style.size));
  TextStyle style = typed_style;
  style.color = palette.text;
  const TextBox::View view = entry.box.view();
  const double left = line.x - entry.scroll;
  const double from = left + canvas.ruler().caret(view.text, view.from, style);
  const double to = left + canvas.ruler().caret(view.text, view.to, style);
  Rect marked{std::min(from, to), line.y, std::abs(to - from), line.height};
  const auto clipped = canvas.clipped(area.grown(3));
  canvas.rectangle(view.is_composing ? cut_bottom(marked, 2) : marked,
                   view.is_composing ? palette.text : faded(palette.accent, 0.4));
  canvas.text(view.text, {left, line.centre().y}, style);
  if (fraction_of(input_.idle_seconds) < 0.6) {
    canvas.rectangle({left + entry.caret, line.y, 2, line.height}, palette.text);
  }
}

// The unit gives way to a long number.
void TypingFocus::draw_number(Canvas& canvas, const Widget& box) const {
  const Palette& palette = canvas.palette();
  Rect rest = box.rect;
  for (const Rect end :
       {cut_left(rest, stepper_width(box.rect)), cut_right(rest, stepper_width(box.rect))}) {
    const Vec2 at = end.centre();
    const double arm = end.width > 40 ? 8 : 5;
    const bool lit = box.focus > 0.5 && end.contains(input_.pointer);
    const Stroke stroke{2, lit ? palette.accent : faded(palette.text_dim, 0.6)};
    canvas.line(at - Vec2{arm, 0}, at + Vec2{arm, 0}, stroke);
    if (end.x > box.rect.x) canvas.line(at - Vec2{0, arm}, at + Vec2{0, arm}, stroke);
  }
  rest = inset(rest, -0.2 * stepper_width(box.rect), 0);
  TextStyle style = typed_style;
  style.color = widget_ink(canvas, box);
  style.bold = box.marked;
  style.align = Align::centre;
  const TextStyle small{.size = 19, .color = palette.text_dim};
  const double number_width = canvas.text_width(box.value, style);
  const double whole_width = number_width + 5 + canvas.text_width(box.detail, small);
  if (box.detail.empty() || whole_width > rest.width) {
    draw_text(canvas, box.value, middle_of(rest, rest.width, 30), style);
    return;
  }
  rest = middle_of(rest, whole_width, rest.height);
  canvas.text(box.value, cut_left(rest, number_width, 5).centre(), style);
  canvas.text(box.detail, {rest.x, rest.centre().y + 1}, small);
}

}  // namespace pd
