#pragma once

// What has been played since a replay was last written whole. It grows by one entry at each save,
// so a save costs the same however long the run is. docs/formats.md gives the layout.

#include <cstdint>
#include <string>
#include <string_view>

#include "replay/replay.hpp"

namespace pd {

inline constexpr std::uint32_t journal_format = 1;
inline constexpr std::string_view journal_extension = ".pdjournal";

// Ties a journal to the replay file that has these bytes.
std::string journal_header(std::string_view replay_bytes);

// Brings a copy of the run that was saved at `saved_ticks` up to `replay`.
std::string journal_entry(const Replay& replay, std::int64_t saved_ticks);

// Adds the entries that follow the header, as far as the first that is cut short or damaged.
void apply_journal(Replay& replay, std::string_view entries);

}  // namespace pd
