#include "replay/rival.hpp"

#include <algorithm>
#include <array>

namespace pd {
namespace {

constexpr std::string_view split_digits =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
constexpr std::int64_t split_base = 32;  // the upper half of the digits say that more follow
constexpr std::int64_t largest_gain = (std::int64_t{1} << 50) - 1;
constexpr char stage_end_mark = '.';

}  // namespace

Rival rival_of(const Run& run) {
  return {score_of(run), run.splits, run.world.satellites.size(), run.plan.first_wave};
}

Standing standing_against(const Rival& rival, std::span<const Split> own, std::int64_t score) {
  const auto end = rival.splits.end();
  auto next = rival.splits.begin();
  std::optional<std::int64_t> lead;
  for (const Split& split : own) {
    if (split.ends_stage) next = std::ranges::find(next, end, true, &Split::ends_stage);
    if (next == end) break;
    if (next->ends_stage == split.ends_stage) lead = split.score - next++->score;
  }
  if (next == end) return {score - rival.score, true};
  return lead ? Standing{*lead} : Standing{score - next->score, true};
}

void write_splits(std::string& text, std::span<const Split> splits, std::size_t most_characters) {
  text.clear();
  std::int64_t written = 0;
  for (const Split& split : splits) {
    std::int64_t gain = std::clamp<std::int64_t>(split.score - written, 0, largest_gain);
    written += gain;
    std::array<char, 12> digits{};
    std::size_t count = 0;
    for (; gain >= split_base; gain /= split_base) {
      digits[count++] = split_digits[static_cast<std::size_t>(split_base + gain % split_base)];
    }
    digits[count++] = split_digits[static_cast<std::size_t>(gain)];
    if (split.ends_stage) digits[count++] = stage_end_mark;
    if (text.size() + count > most_characters) return;
    text.append(digits.data(), count);
  }
}

std::optional<std::vector<Split>> read_splits(std::string_view text) {
  std::vector<Split> splits;
  std::int64_t score = 0;
  std::int64_t place = 1;
  for (const char letter : text) {
    if (letter == stage_end_mark && place == 1 && !splits.empty()) {
      splits.back().ends_stage = true;
      continue;
    }
    const std::size_t digit = split_digits.find(letter);
    if (digit == std::string_view::npos || place > largest_gain || splits.size() == max_splits)
      return std::nullopt;
    const auto value = static_cast<std::int64_t>(digit);
    score += place * (value % split_base);
    place = value < split_base ? 1 : place * split_base;
    if (place == 1) splits.push_back({score});
  }
  return splits;
}

}  // namespace pd
