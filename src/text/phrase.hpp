#pragma once

// English that is written in one place and shown in another, such as a row of a constexpr table.
// xgettext finds the calls below, and tr() translates what they return. Nothing here needs linking.

#include <cstdint>
#include <string_view>

namespace pd {

struct Phrase {
  constexpr Phrase() = default;
  constexpr Phrase(std::string_view in, std::string_view one, std::string_view many, std::int64_t n)
      : context(in), english(one), english_plural(many), count(n) {}

  constexpr bool empty() const { return english.empty(); }
  bool operator==(const Phrase&) const = default;

  std::string_view context;
  std::string_view english;
  std::string_view english_plural;  // empty unless the phrase counts something
  std::int64_t count = 0;
};

constexpr Phrase phrase(const char* english) {
  return {{}, english, {}, 0};
}

// For words that mean two things, or too little alone: in_context("a key", "Space").
constexpr Phrase in_context(const char* context, const char* english) {
  return {context, english, {}, 0};
}

// The count picks the form, and stands for {n}: plural("{n} wave", "{n} waves", waves).
template <class Integer>
constexpr Phrase plural(const char* one, const char* many, Integer count) {
  return {{}, one, many, static_cast<std::int64_t>(count)};
}

}  // namespace pd
