#include "screens/editor/form.hpp"

#include <cmath>
#include <utility>

#include "editor/key_editing.hpp"

namespace pd {
namespace {

constexpr double drag_units_per_step = 14;
constexpr std::size_t longest_typed_number = 40;

}  // namespace

void Form::begin() {
  controls_.clear();
  hint_.clear();
  clip_ = layout_rect;
  tabbed_to_.reset();
  used_keystrokes_ = 0;
  ended_entry_ = false;
  if (entry_ && input_.controls.pointer.clicked && !entry_->rect.contains(input_.pointer))
    end_entry();
  if (entry_) entry_->declared = false;
}

void Form::end() {
  if (entry_ && !entry_->declared) end_entry();
  if (!input_.controls.pointer.held) press_.reset();
  tabbing_ = false;
  feedback_.requests.keyboard = entry_ ? KeyboardUse::text : KeyboardUse::shortcuts;
}

bool Form::is_under_pointer(Rect rect) const {
  return rect.contains(input_.pointer) && clip_.contains(input_.pointer);
}

Form::Control& Form::add(Kind kind, Rect rect, std::string_view label, ControlLook look) {
  const bool passing = input_.controls.pointer.held && !input_.controls.pointer.clicked;
  return controls_.emplace_back(
      Control{kind, rect, clip_, std::string(label), {}, look, is_under_pointer(rect) && !passing});
}

bool Form::is_clicked(const Control& control) {
  if (!control.hovered || !input_.controls.pointer.clicked) return false;
  feedback_.audio.play(control.look.enabled ? InterfaceSound::adjust : InterfaceSound::refuse);
  return control.look.enabled;
}

bool Form::button(Rect rect, std::string_view label, ControlLook look) {
  return is_clicked(add(Kind::button, rect, label, look));
}

bool Form::chip(Rect rect, std::string_view label, ControlLook look) {
  return is_clicked(add(Kind::chip, rect, label, look));
}

bool Form::tab(Rect rect, std::string_view label, bool current) {
  return is_clicked(add(Kind::tab, rect, label, {.on = current}));
}

bool Form::fold(Rect rect, std::string_view label, ControlLook look, bool open) {
  add(Kind::fold, rect, label, look).active = open;
  return is_clicked(controls_.back());
}

bool Form::card(Rect rect, std::string_view title, std::string_view text, bool on) {
  add(Kind::card, rect, title, {.on = on}).detail = text;
  return is_clicked(controls_.back());
}

bool Form::figure(Rect rect, EnemyKind kind, std::string_view title, bool on) {
  add(Kind::figure, rect, title, {.on = on}).enemy = kind;
  return is_clicked(controls_.back());
}

bool Form::dot(Rect rect) {
  return is_clicked(add(Kind::dot, rect, ""));
}

void Form::toggle(Rect rect, bool& value) {
  if (is_clicked(add(Kind::toggle, rect, ""))) value = !value;
  controls_.back().look.on = value;
}

void Form::label(Rect rect, std::string_view text, ControlLook look) {
  add(Kind::label, rect, text, look);
}

void Form::heading(Rect rect, std::string_view text) {
  add(Kind::heading, rect, text);
}

void Form::hint(Rect rect, std::string_view text) {
  if (is_under_pointer(rect)) hint_ = text;
}

void Form::box(Rect rect, const std::string& id, const Key& key, ControlLook look,
               std::string_view if_empty) {
  const bool is_number = number_of(key).has_value();
  const bool clicked = input_.controls.pointer.clicked && is_under_pointer(rect);
  if (std::exchange(tabbing_, false)) {
    start_entry(rect, id, key);
    tabbed_to_ = rect;
  } else if (entry_ && entry_->id == id) {
    if (clicked) entry_->pointed_x = input_.pointer.x;
  } else if (is_number) {
    press_number(rect, id, key);
  } else if (clicked) {
    start_entry(rect, id, key);
  }
  if (entry_ && entry_->id == id) {
    entry_->rect = rect;
    entry_->declared = true;
    take_keystrokes(*entry_, key);
  }
  Control& control = add(is_number ? Kind::number : Kind::text, rect, typed_form(key), look);
  control.detail = is_number ? key.unit : if_empty;
  control.active = entry_ && entry_->id == id;
  control.hovered = control.hovered || (press_ && press_->id == id);
}

void Form::press_number(Rect rect, const std::string& id, const Key& key) {
  const Pointer& pointer = input_.controls.pointer;
  const double x = input_.pointer.x;
  if (pointer.clicked && is_under_pointer(rect)) {
    if (std::abs(x - rect.centre().x) > rect.width / 2 - stepper_width(rect)) {
      feedback_.audio.play(InterfaceSound::adjust);
      return step_number(key, x < rect.centre().x ? -1 : 1);
    }
    press_ = {id, x};
  }
  if (!press_ || press_->id != id) return;
  const int steps = static_cast<int>((x - press_->x) / drag_units_per_step);
  press_->dragged = press_->dragged || steps != 0;
  step_number(key, steps - std::exchange(press_->steps, steps));
  if (!pointer.held && !press_->dragged) start_entry(rect, id, key);
}

void Form::start_entry(Rect rect, const std::string& id, const Key& key) {
  const auto* text = std::get_if<TextKey>(&key.slot);
  const std::size_t limit = text != nullptr ? text->max_characters : longest_typed_number;
  entry_ = {id, rect, TextLine(typed_form(key), limit), typed_form(key)};
}

// What is typed takes effect at once. While it cannot, the key has its old value.
void Form::take_keystrokes(Entry& entry, const Key& key) {
  while (!unused_keystrokes().empty()) {
    const Keystroke& stroke = unused_keystrokes().front();
    const EditKey pressed = stroke.key;
    if (pressed == EditKey::save || pressed == EditKey::undo || pressed == EditKey::redo) {
      return end_entry();
    }
    ++used_keystrokes_;
    edit_line(entry.line, stroke);
    const bool gives_up = pressed == EditKey::escape;
    entry.complaint = gives_up ? "" : set_typed(key, entry.line.text()).value_or("");
    if (gives_up || !entry.complaint.empty()) set_typed(key, entry.before);
    tabbing_ = pressed == EditKey::tab;
    if (gives_up || tabbing_ || pressed == EditKey::enter) return end_entry();
  }
}

void Form::edit_line(TextLine& line, const Keystroke& stroke) {
  const EditKey key = stroke.key;
  if (key == EditKey::text) line.insert(stroke.text);
  if (key == EditKey::left) line.move(-1, stroke.shift);
  if (key == EditKey::right) line.move(1, stroke.shift);
  if (key == EditKey::backspace) line.erase(-1);
  if (key == EditKey::erase) line.erase(1);
  if (key == EditKey::home || key == EditKey::select_all) line.move_to(0, stroke.shift);
  if (key == EditKey::end) line.move_to(line.text().size(), stroke.shift);
  if (key == EditKey::select_all) line.move_to(line.text().size(), true);
  if (key == EditKey::copy || key == EditKey::cut) feedback_.requests.copy = line.selected();
  if (key == EditKey::cut) line.insert("");
}

void Form::end_entry() {
  if (!complaint().empty()) {
    feedback_.notices.post(std::string(complaint()));
    feedback_.audio.play(InterfaceSound::refuse);
  }
  entry_.reset();
  ended_entry_ = true;
}

std::span<const Keystroke> Form::unused_keystrokes() const {
  return std::span(input_.controls.keystrokes).subspan(used_keystrokes_);
}

}  // namespace pd
