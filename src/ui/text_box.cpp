#include "ui/text_box.hpp"

#include <utf8cpp/utf8.h>

#include <algorithm>
#include <cmath>
#include <cstring>
#include <iterator>
#include <utility>

#include "io/text.hpp"

#define STB_TEXTEDIT_CHARTYPE char32_t
#define STB_TEXTEDIT_UNDOCHARCOUNT 4096
#include <stb_textedit.h>

namespace pd {

struct TextBox::State {
  std::u32string text;
  std::size_t max_characters = 0;
  std::string composing;
  STB_TexteditState edit{};
  bool is_mid_word = false;  // what is typed next is undone with what was typed last

  int size() const { return static_cast<int>(text.size()); }
  bool has_selection() const { return edit.select_start != edit.select_end; }
  int from() const {
    return has_selection() ? std::min(edit.select_start, edit.select_end) : edit.cursor;
  }
  int to() const {
    return has_selection() ? std::max(edit.select_start, edit.select_end) : edit.cursor;
  }
  void select(int anchor, int caret) {
    edit.select_start = anchor;
    edit.select_end = edit.cursor = caret;
  }

  std::string part(int first, int last) const {
    std::string bytes;
    utf8::utf32to8(text.begin() + first, text.begin() + last, std::back_inserter(bytes));
    return bytes;
  }

  // The library's own search expects the text to go from left to right.
  int place_nearest(double x, const Measure& place_after) const {
    int nearest = 0;
    double least = HUGE_VAL;
    for (int i = 0; i <= size(); ++i) {
      const double distance = std::abs(place_after(part(0, i)) - x);
      if (distance > least) continue;
      nearest = i;
      least = distance;
    }
    return nearest;
  }

  bool is_in_word(int at) const {
    const char32_t code = text[at];
    if (code >= 0x80) return code != 0xA0 && code != 0x3000;
    return is_letter(static_cast<char>(code)) || is_digit(static_cast<char>(code)) || code == '_' ||
           code == '\'';
  }
  int run_start(int at, bool of_word) const {
    while (at > 0 && is_in_word(at - 1) == of_word) --at;
    return at;
  }
  int run_end(int at, bool of_word) const {
    while (at < size() && is_in_word(at) == of_word) ++at;
    return at;
  }
};

}  // namespace pd

// NOLINTBEGIN(bugprone-macro-parentheses): these are the hooks that the library asks for.
#define STB_TEXTEDIT_STRING pd::TextBox::State
#define STB_TEXTEDIT_STRINGLEN(box) (box)->size()
#define STB_TEXTEDIT_GETCHAR(box, at) (box)->text[at]
#define STB_TEXTEDIT_GETWIDTH(box, start, i) 1.0F
#define STB_TEXTEDIT_LAYOUTROW(row, box, start) (*(row) = {0, 1, 1, 0, 1, (box)->size()})
#define STB_TEXTEDIT_DELETECHARS(box, at, count) (box)->text.erase(at, count)
#define STB_TEXTEDIT_INSERTCHARS(box, at, codes, count) ((box)->text.insert(at, codes, count), 1)
#define STB_TEXTEDIT_MOVEWORDLEFT(box, at) (box)->run_start((box)->run_start(at, false), true)
#define STB_TEXTEDIT_MOVEWORDRIGHT(box, at) (box)->run_end((box)->run_end(at, false), true)
#define STB_TEXTEDIT_KEYTOTEXT(key) 0
#define STB_TEXTEDIT_NEWLINE U'\n'
#define STB_TEXTEDIT_memmove std::memmove
#define STB_TEXTEDIT_K_LEFT static_cast<int>(pd::EditKey::left)
#define STB_TEXTEDIT_K_RIGHT static_cast<int>(pd::EditKey::right)
#define STB_TEXTEDIT_K_UP static_cast<int>(pd::EditKey::up)
#define STB_TEXTEDIT_K_DOWN static_cast<int>(pd::EditKey::down)
#define STB_TEXTEDIT_K_PGUP static_cast<int>(pd::EditKey::page_up)
#define STB_TEXTEDIT_K_PGDOWN static_cast<int>(pd::EditKey::page_down)
#define STB_TEXTEDIT_K_WORDLEFT static_cast<int>(pd::EditKey::word_left)
#define STB_TEXTEDIT_K_WORDRIGHT static_cast<int>(pd::EditKey::word_right)
#define STB_TEXTEDIT_K_LINESTART static_cast<int>(pd::EditKey::home)
#define STB_TEXTEDIT_K_LINEEND static_cast<int>(pd::EditKey::end)
#define STB_TEXTEDIT_K_DELETE static_cast<int>(pd::EditKey::erase)
#define STB_TEXTEDIT_K_BACKSPACE static_cast<int>(pd::EditKey::backspace)
#define STB_TEXTEDIT_K_UNDO static_cast<int>(pd::EditKey::undo)
#define STB_TEXTEDIT_K_REDO static_cast<int>(pd::EditKey::redo)
#define STB_TEXTEDIT_K_TEXTSTART 0x100  // in one line, Home and End do as well
#define STB_TEXTEDIT_K_TEXTEND 0x101
#define STB_TEXTEDIT_K_SHIFT 0x200
// NOLINTEND(bugprone-macro-parentheses)
#define STB_TEXTEDIT_IMPLEMENTATION
#include <stb_textedit.h>

namespace pd {
namespace {

// Line ends and tabs become spaces, and what cannot be shown is left out.
std::u32string as_one_line(std::string_view typed) {
  std::u32string line;
  for (typed = typed.substr(0, typed.find_last_not_of("\r\n") + 1); !typed.empty();) {
    const bool is_whole = is_utf8(first_characters(typed, 1));
    const char32_t code = take_character(typed);
    if (code == '\n' || code == '\t') {
      line += U' ';
    } else if (is_whole && !is_control(code)) {
      line += code;
    }
  }
  return line;
}

}  // namespace

TextBox::TextBox(std::string_view text, std::size_t max_characters)
    : state_(std::make_unique<State>(State{as_one_line(text), max_characters})) {
  stb_textedit_initialize_state(&state_->edit, 1);
  select_all();
}

TextBox::TextBox(TextBox&& other) noexcept = default;
TextBox& TextBox::operator=(TextBox&& other) noexcept = default;
TextBox::~TextBox() = default;

std::string TextBox::text() const {
  return state_->part(0, state_->size());
}

TextBox::View TextBox::view() const {
  const State& box = *state_;
  const std::string before = box.part(0, box.from());
  const bool is_composing = !box.composing.empty();
  const std::string through = before + (is_composing ? box.composing : selection());
  const std::size_t caret = is_composing ? through.size() : box.part(0, box.edit.cursor).size();
  return {through + box.part(box.to(), box.size()), before.size(), through.size(), caret,
          is_composing};
}

std::string TextBox::selection() const {
  return state_->part(state_->from(), state_->to());
}

bool TextBox::press(const Keystroke& stroke, std::string& clipboard) {
  State& box = *state_;
  const auto send = [&](EditKey key, bool shift) {
    stb_textedit_key(&box, &box.edit, static_cast<int>(key) | (shift ? STB_TEXTEDIT_K_SHIFT : 0));
  };
  const EditKey key = stroke.key;
  if (key != EditKey::text) box.is_mid_word = false;
  switch (key) {
    case EditKey::composing:
      box.composing = stroke.text;
      return true;
    case EditKey::text:
      box.composing.clear();
      replace_selection(stroke.text);
      return true;
    case EditKey::left:
    case EditKey::right:
    case EditKey::word_left:
    case EditKey::word_right:
    case EditKey::home:
    case EditKey::end:
    case EditKey::backspace:
    case EditKey::erase:
      send(key, stroke.shift);
      return true;
    case EditKey::backspace_word:
    case EditKey::erase_word:
      if (!box.has_selection()) {
        send(key == EditKey::erase_word ? EditKey::word_right : EditKey::word_left, true);
      }
      stb_textedit_cut(&box, &box.edit);
      return true;
    case EditKey::select_all:
      select_all();
      return true;
    case EditKey::copy:
    case EditKey::cut:
      if (box.has_selection()) clipboard = selection();
      if (key == EditKey::cut) stb_textedit_cut(&box, &box.edit);
      return true;
    case EditKey::undo:
    case EditKey::redo: {
      const short steps = box.edit.undostate.undo_point;
      const short undone = box.edit.undostate.redo_point;
      send(key, false);
      box.select(box.edit.cursor, box.edit.cursor);
      return box.edit.undostate.undo_point != steps || box.edit.undostate.redo_point != undone;
    }
    default:
      return key == EditKey::space;  // which comes as text too
  }
}

// The library's own paste would make a step of undo for each letter, and another for what it
// replaced.
void TextBox::replace_selection(std::string_view typed) {
  State& box = *state_;
  const int at = box.from();
  const int removed = box.to() - at;
  const std::size_t kept = box.text.size() - static_cast<std::size_t>(removed);
  const std::u32string codes =
      as_one_line(typed).substr(0, box.max_characters - std::min(kept, box.max_characters));
  const int count = static_cast<int>(codes.size());
  if (count == 0) return;
  StbUndoState& undo = box.edit.undostate;
  if (box.is_mid_word && count == 1 && undo.undo_point > 0) {
    undo.undo_rec[undo.undo_point - 1].delete_length += 1;
  } else {
    stb_text_makeundo_replace(&box, &box.edit, at, removed, count);
  }
  box.text.replace(at, removed, codes);
  box.select(at + count, at + count);
  box.is_mid_word = count == 1 && codes[0] != ' ';
}

void TextBox::click(double x, const Measure& place_after) {
  const int place = state_->place_nearest(x, place_after);
  state_->is_mid_word = false;
  state_->select(place, place);
}

void TextBox::drag(double x, const Measure& place_after) {
  State& box = *state_;
  box.is_mid_word = false;
  box.select(box.has_selection() ? box.edit.select_start : box.edit.cursor,
             box.place_nearest(x, place_after));
}

void TextBox::select_word() {
  State& box = *state_;
  box.is_mid_word = false;
  box.select(box.run_start(box.edit.cursor, true), box.run_end(box.edit.cursor, true));
}

void TextBox::select_all() {
  state_->is_mid_word = false;
  state_->select(0, state_->size());
}

}  // namespace pd
