#include "text/format.hpp"

#include <fmt/format.h>
#include <utf8cpp/utf8.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <string>

#include "io/calendar.hpp"
#include "io/text.hpp"
#include "text/tr.hpp"

namespace pd {
namespace {

// Of digits with an optional sign before them.
Text grouped(std::string_view digits) {
  Text text;
  for (std::size_t i = 0; i < digits.size(); ++i) {
    text.append(digits.substr(i, 1));
    const std::size_t left = digits.size() - i - 1;
    if (left > 0 && left % 3 == 0 && is_digit(digits[i])) {
      // Translators: as in 48,250. For a space, use the no-break one, U+00A0.
      text.append(tr(in_context("between thousands", ",")));
    }
  }
  return text;
}

// Latin-1 and Russian. 0 for a letter of any other alphabet that has capitals.
char32_t capital_of(char32_t code) {
  const auto within = [code](char32_t first, char32_t last) {
    return code >= first && code <= last;
  };
  if (within(U'a', U'z') || (within(U'à', U'þ') && code != U'÷') || within(U'а', U'я')) {
    return code - 0x20;
  }
  if (code == U'ё') return U'Ё';
  if (code == U'œ') return U'Œ';
  const bool capital = within(U'А', U'Я') || code == U'Ё' || code == U'Œ';
  return within(U'ÿ', U'\u1FFF') && !capital ? 0 : code;
}

}  // namespace

Text number_text(std::int64_t number) {
  const fmt::format_int digits(number);
  return grouped({digits.data(), digits.size()});
}

Text signed_text(std::int64_t number) {
  return Text(number > 0 ? "+" : "").append(number_text(number));
}

Text multiplier_text(std::int64_t times) {
  return tr(in_context("a multiplier", "×{times}"), {{"times", times}});
}

Text decimal_text(double number, int places) {
  fmt::memory_buffer buffer;
  fmt::format_to(fmt::appender(buffer), "{:.{}f}", number, places);
  std::string_view digits(buffer.data(), buffer.size());
  if (digits.find_first_not_of("-0.") == std::string_view::npos && digits.starts_with('-')) {
    digits.remove_prefix(1);
  }
  const std::size_t point = digits.find('.');
  Text text = grouped(digits.substr(0, point));
  if (point == std::string_view::npos) return text;
  return text.append(tr(in_context("decimal point", "."))).append(digits.substr(point + 1));
}

Text percent_text(double share) {
  return tr("{percent}%", {{"percent", std::llround(share * 100)}});
}

Text seconds_text(double seconds, int places) {
  return tr("{seconds} s", {{"seconds", decimal_text(seconds, places)}});
}

Text duration_text(double seconds) {
  const auto whole = static_cast<std::int64_t>(std::max(0.0, seconds));
  // Translators: a duration, such as 2:05.
  return tr("{minutes}:{seconds}",
            {{"minutes", whole / 60}, {"seconds", fmt::format("{:02}", whole % 60)}});
}

Text clock_text(std::int64_t unix_time) {
  const std::string clock = utc_clock(unix_time);
  // Translators: a time of day, on the 24-hour clock.
  return tr("{hour}:{minute}", {{"hour", clock.substr(0, 2)}, {"minute", clock.substr(3, 2)}});
}

Text date_text(std::int64_t unix_time) {
  return date_text(utc_date(unix_time));
}

Text date_text(std::string_view stored) {
  if (stored.size() != 10 || stored[4] != '-' || stored[7] != '-') return Text(stored);
  // Translators: a date in figures. The month and the day have two each.
  return tr("{year}-{month}-{day}", {{"year", stored.substr(0, 4)},
                                     {"month", stored.substr(5, 2)},
                                     {"day", stored.substr(8, 2)}});
}

Text in_capitals(std::string_view text) {
  Text capitals;
  for (std::string_view rest = text; !rest.empty();) {
    const char32_t capital = capital_of(take_character(rest));
    if (capital == 0) return Text(text);
    std::array<char, 4> bytes{};
    const char* end = utf8::unchecked::append(capital, bytes.data());
    const std::string_view letter(bytes.data(), static_cast<std::size_t>(end - bytes.data()));
    capitals.append(capital == U'ß' ? "SS" : letter);
  }
  return capitals;
}

Text joined(std::string_view list, std::string_view item, Joint joint, bool last) {
  if (list.empty() || item.empty()) return Text(list).append(item);
  // Translators: these four add an item to a list. "and" and "or" add the last one.
  Phrase words = phrase("{list}, {item}");
  if (joint == Joint::facts) words = phrase("{list} · {item}");
  if (joint == Joint::all && last) words = phrase("{list} and {item}");
  if (joint == Joint::any && last) words = phrase("{list} or {item}");
  return tr(words, {{"list", list}, {"item", item}});
}

}  // namespace pd
