#include "io/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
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

std::optional<Character> first_character(std::string_view text) {
  if (text.empty()) return std::nullopt;
  const auto lead = static_cast<std::uint8_t>(text[0]);
  if (lead < 0x80) return Character{lead, 1};
  const std::size_t bytes = lead >= 0xF0 ? 4 : lead >= 0xE0 ? 3 : 2;
  if (lead < 0xC2 || lead > 0xF4 || text.size() < bytes) return std::nullopt;
  char32_t code = lead & (0x7FU >> bytes);
  for (std::size_t i = 1; i < bytes; ++i) {
    const auto next = static_cast<std::uint8_t>(text[i]);
    if ((next & 0xC0U) != 0x80) return std::nullopt;
    code = code << 6U | (next & 0x3FU);
  }
  constexpr std::array<char32_t, 5> smallest{0, 0, 0x80, 0x800, 0x10000};
  const bool surrogate = code >= 0xD800 && code <= 0xDFFF;
  if (code < smallest[bytes] || code > 0x10FFFF || surrogate) return std::nullopt;
  return Character{code, bytes};
}

std::string_view trimmed(std::string_view text) {
  return trimmed_end(text.substr(std::min(text.find_first_not_of(" \t"), text.size())));
}

std::string_view trimmed_end(std::string_view text) {
  return text.substr(0, text.find_last_not_of(" \t") + 1);
}

bool is_utf8(std::string_view text) {
  while (const auto character = first_character(text)) text.remove_prefix(character->bytes);
  return text.empty();
}

std::size_t count_characters(std::string_view text) {
  const auto starts_one = [](char c) { return (static_cast<std::uint8_t>(c) & 0xC0U) != 0x80; };
  return static_cast<std::size_t>(std::count_if(text.begin(), text.end(), starts_one));
}

bool is_control(char32_t code) {
  const bool breaks_or_reorders =
      (code >= 0x2028 && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069);
  return code < 0x20 || (code >= 0x7F && code < 0xA0) || breaks_or_reorders;
}

bool has_control(std::string_view text) {
  while (const auto character = first_character(text)) {
    if (is_control(character->code)) return true;
    text.remove_prefix(character->bytes);
  }
  return false;
}

std::string printable(std::string_view text) {
  std::string shown;
  while (!text.empty()) {
    const auto character = first_character(text);
    if (!character) {
      shown += fmt::format("\\x{:02X}", static_cast<std::uint8_t>(text[0]));
    } else if (is_control(character->code)) {
      shown += fmt::format("\\u{:04X}", static_cast<std::uint32_t>(character->code));
    } else {
      shown += text.substr(0, character->bytes);
    }
    text.remove_prefix(character ? character->bytes : 1);
  }
  return shown;
}

std::string in_quotes(std::string_view text) {
  std::size_t kept = 0;
  for (std::size_t i = 0; i < longest_quote && kept < text.size(); ++i) {
    kept += first_character(text.substr(kept)).value_or(Character{0, 1}).bytes;
  }
  return fmt::format("\"{}{}\"", text.substr(0, kept), kept < text.size() ? "..." : "");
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
