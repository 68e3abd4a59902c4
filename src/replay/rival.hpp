#pragma once

// Another run to race, by its score at the end of each wave.

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "campaign/run.hpp"

namespace pd {

struct Rival {
  std::int64_t score = 0;     // at its end
  std::vector<Split> splits;  // perhaps only the first ones
  std::size_t players = 1;
  std::int32_t first_wave = 0;
};

Rival rival_of(const Run& run);

struct Standing {
  std::int64_t lead = 0;  // below 0 when behind
  // There is no split to compare: `lead` is then the score now against the rival's next figure.
  bool is_live = false;

  bool operator==(const Standing&) const = default;
};

// At the last wave that both have ended. Two runs may spend a different number of waves on a stage,
// and come into step again at its end.
Standing standing_against(const Rival& rival, std::span<const Split> own, std::int64_t score);

// As many whole splits as fit, in characters that a link may hold. docs/formats.md gives the form.
// It allocates nothing if `text` has the room.
inline constexpr std::size_t max_splits_characters = 1024;
void write_splits(std::string& text, std::span<const Split> splits,
                  std::size_t most_characters = max_splits_characters);

// Text that was cut short gives the splits before the cut.
std::optional<std::vector<Split>> read_splits(std::string_view text);

}  // namespace pd
