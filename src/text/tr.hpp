#pragma once

// Every string that a player reads passes through tr(), as a whole sentence with named values:
//
//   tr("Wave {wave} of {waves}", {{"wave", index + 1}, {"waves", count}})
//   tr(plural("{n} run is waiting", "{n} runs are waiting", runs.size()))
//   tr(in_context("a button", "Fire"))

#include <concepts>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <string_view>

#include "text/phrase.hpp"
#include "text/text.hpp"

namespace pd {

// Text goes in as it is, and a whole number as number_text() writes it.
struct NamedValue {
  NamedValue(std::string_view called, std::string_view value) : name(called), text(value) {}
  template <std::integral Integer>
  NamedValue(std::string_view called, Integer value)
      : name(called), number(static_cast<std::int64_t>(value)) {}

  std::string_view name;
  std::string_view text;
  std::optional<std::int64_t> number;
};

Text tr(const Phrase& words, std::initializer_list<NamedValue> values = {});

// Only for a literal, which is where xgettext looks.
inline Text tr(const char* english, std::initializer_list<NamedValue> values = {}) {
  return tr(phrase(english), values);
}

// Calls `visit(text, is_name)` for each piece of a pattern in turn. A name comes without its
// braces.
void for_each_piece(std::string_view pattern, auto visit) {
  while (!pattern.empty()) {
    const std::size_t open = pattern.find('{');
    const std::size_t close = pattern.find('}', open);
    if (close == std::string_view::npos) return visit(pattern, false);
    visit(pattern.substr(0, open), false);
    visit(pattern.substr(open + 1, close - open - 1), true);
    pattern.remove_prefix(close + 1);
  }
}

}  // namespace pd
