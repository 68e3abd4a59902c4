#include "io/text.hpp"

#include <fmt/format.h>
#include <utf8cpp/utf8.h>

#include <algorithm>
#include <cstdint>
#include <vector>

namespace pd {
namespace {

constexpr std::size_t longest_quote = 48;  // characters; keeps a message on one line

// Insertions, deletions, changes and swaps of neighbours each count one.
std::size_t edit_distance(std::string_view a, std::string_view b) {
  std::vector<std::vector<std::size_t>> cost(a.size() + 1, std::vector<std::size_t>(b.size() + 1));
  for (std::size_t i = 0; i <= a.size(); ++i) {
    for (std::size_t j = 0; j <= b.size(); ++j) {
      if (i == 0 || j == 0) {
        cost[i][j] = i + j;
        continue;
      }
      const std::size_t change = cost[i - 1][j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1);
      cost[i][j] = std::min({cost[i - 1][j] + 1, cost[i][j - 1] + 1, change});
      const bool swapped = i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1];
      if (swapped) cost[i][j] = std::min(cost[i][j], cost[i - 2][j - 2] + 1);
    }
  }
  return cost[a.size()][b.size()];
}

// 0 for the same word, 1 for nothing in common. Part of a name, such as "reload" for
// "reload_seconds", counts as close.
double unlikeness(std::string_view word, std::string_view known) {
  const auto longer = static_cast<double>(std::max(word.size(), known.size()));
  const double edits = static_cast<double>(edit_distance(word, known)) / longer;
  const bool contained =
      std::min(word.size(), known.size()) >= 3 &&
      (known.find(word) != std::string_view::npos || word.find(known) != std::string_view::npos);
  return contained ? edits / 2 : edits;
}

}  // namespace

char32_t take_character(std::string_view& text) {
  constexpr std::size_t longest = 4;
  const char* next = text.data();
  const bool stray = utf8::find_invalid(next, next + std::min(text.size(), longest)) == next;
  const char32_t code = stray ? U'\uFFFD' : utf8::unchecked::next(next);
  text.remove_prefix(stray ? 1 : static_cast<std::size_t>(next - text.data()));
  return code;
}

std::string_view take_line(std::string_view& text) {
  const std::size_t end = std::min(text.find_first_of("\r\n"), text.size());
  const std::string_view line = text.substr(0, end + (text.substr(end, 2) == "\r\n" ? 2 : 1));
  text.remove_prefix(line.size());
  return line;
}

std::string_view take_trimmed_line(std::string_view& text) {
  const std::string_view line = take_line(text);
  return trimmed(line.substr(0, line.find_first_of("\r\n")));
}

std::string_view first_characters(std::string_view text, std::size_t count) {
  std::string_view rest = text;
  for (; count > 0 && !rest.empty(); --count) take_character(rest);
  return text.substr(0, text.size() - rest.size());
}

std::string_view first_bytes(std::string_view text, std::size_t most) {
  if (text.size() <= most) return text;
  std::size_t kept = 0;
  for (std::string_view rest = text; text.size() - rest.size() <= most; take_character(rest)) {
    kept = text.size() - rest.size();
  }
  return text.substr(0, kept);
}

std::string_view trimmed(std::string_view text) {
  text.remove_prefix(std::min(text.find_first_not_of(" \t"), text.size()));
  return text.substr(0, text.find_last_not_of(" \t") + 1);
}

bool is_ascii(std::string_view text) {
  const auto plain = [](char c) { return static_cast<std::uint8_t>(c) < 0x80; };
  return std::all_of(text.begin(), text.end(), plain);
}

bool is_utf8(std::string_view text) {
  return utf8::is_valid(text.begin(), text.end());
}

std::size_t count_characters(std::string_view text) {
  std::size_t count = 0;
  for (; !text.empty(); ++count) take_character(text);
  return count;
}

bool is_control(char32_t code) {
  const bool breaks_or_reorders =
      (code >= 0x2028 && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069);
  return code < 0x20 || (code >= 0x7F && code < 0xA0) || breaks_or_reorders;
}

bool has_control(std::string_view text) {
  while (!text.empty()) {
    if (is_control(take_character(text))) return true;
  }
  return false;
}

std::string printable(std::string_view text) {
  std::string shown;
  while (!text.empty()) {
    const std::string_view bytes = first_characters(text, 1);
    const char32_t code = take_character(text);
    if (!is_utf8(bytes)) {
      shown += fmt::format("\\x{:02X}", static_cast<std::uint8_t>(bytes[0]));
    } else if (is_control(code)) {
      shown += fmt::format("\\u{:04X}", static_cast<std::uint32_t>(code));
    } else {
      shown += bytes;
    }
  }
  return shown;
}

std::string in_quotes(std::string_view text) {
  const std::string_view kept = first_characters(text, longest_quote);
  return fmt::format("\"{}{}\"", kept, kept.size() < text.size() ? "..." : "");
}

std::string lower_case(std::string_view text) {
  std::string lower(text);
  for (char& c : lower) {
    if (c >= 'A' && c <= 'Z') c = static_cast<char>(c - 'A' + 'a');
  }
  return lower;
}

std::optional<std::string_view> nearest_word(std::string_view word,
                                             std::span<const std::string_view> known) {
  const std::string typed = lower_case(word.substr(0, longest_quote));
  std::optional<std::string_view> nearest;
  double least = 0.55;  // past about half the letters, a suggestion only misleads
  for (const std::string_view candidate : known) {
    const double distance = unlikeness(typed, lower_case(candidate));
    if (distance < least) {
      least = distance;
      nearest = candidate;
    }
  }
  return nearest;
}

}  // namespace pd
