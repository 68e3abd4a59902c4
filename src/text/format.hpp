#pragma once

// Numbers, times, lists and capitals as the language writes them. Like tr(), none allocates.

#include <cstdint>
#include <initializer_list>
#include <string_view>

#include "text/text.hpp"

namespace pd {

Text number_text(std::int64_t number);              // "48,250"
Text signed_text(std::int64_t number);              // "+1,500"
Text multiplier_text(std::int64_t times);           // "×4"
Text decimal_text(double number, int places = 1);   // "1,250.5"
Text percent_text(double share);                    // "40%" of 0.4
Text seconds_text(double seconds, int places = 1);  // "2.5 s"
Text duration_text(double seconds);                 // "2:05"
Text clock_text(std::int64_t unix_time);            // "18:30", in UTC
Text date_text(std::int64_t unix_time);             // "2026-12-25", in UTC
Text date_text(std::string_view stored);            // from that form; any other as it is

// As written, if it has a letter whose capital is not known here.
Text in_capitals(std::string_view text);

enum class Joint : std::uint8_t {
  commas,  // "a, b, c"
  all,     // "a, b and c"
  any,     // "a, b or c"
  facts,   // "a · b · c"
};

// `last` says that nothing more will be joined on.
Text joined(std::string_view list, std::string_view item, Joint joint, bool last);

// Empty items are left out.
template <class Items = std::initializer_list<std::string_view>>
Text list_text(const Items& items, Joint joint) {
  Text list;
  std::string_view held;
  for (const std::string_view item : items) {
    if (item.empty()) continue;
    list = joined(list, held, joint, false);
    held = item;
  }
  return joined(list, held, joint, true);
}

inline Text facts_text(std::initializer_list<std::string_view> facts) {
  return list_text(facts, Joint::facts);
}

}  // namespace pd
