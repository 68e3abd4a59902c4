#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "campaign/journey.hpp"
#include "campaign/run.hpp"

namespace pd {

enum class Opening : std::uint8_t {
  title,
  level_select,
  attract,
  level,
  replay,
  race,
  editor,
  campaign,
  arcade
};

// How the game was started, and what it needs from outside.
struct Launch {
  Opening opening = Opening::title;
  std::string subject;  // in UTF-8: a level's number, name or file, or a replay's file
  std::optional<std::uint64_t> seed;  // for every run but the daily one
  bool kiosk = false;
  std::uint8_t rank = 1;             // of an opening campaign
  std::uint8_t players = 1;          // until one leaves
  std::vector<std::string> modules;  // for every run

  std::optional<SatelliteIds> satellites;     // likewise
  std::optional<std::int64_t> score_to_beat;  // for the first run
  std::vector<Split> splits;                  // on the way to that score
  bool once = false;  // as for a link: what is given for every run is only for the first
  std::optional<Difficulty> difficulty;  // for the first run, whatever the settings say

  std::filesystem::path resource_dir;             // holds levels/
  std::optional<std::filesystem::path> fonts;     // if not in fonts/ beside levels/
  std::optional<std::filesystem::path> data_dir;  // none when there is nowhere to save
  bool saves_in_background = true;                // false where there are no threads

  std::vector<std::string> locales;  // the system's, best first

  bool in_page = false;  // so there are links, downloads and a file picker
  bool (*saves_may_not_last)() = [] { return false; };

  std::uint64_t entropy = 0;          // fresh seeds come from this
  std::function<std::int64_t()> now;  // seconds since 1970 UTC; the system's clock if empty
};

}  // namespace pd
