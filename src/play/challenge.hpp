#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "replay/rival.hpp"

namespace pd {

// What a link or another player's replay lays down for one run and its retries, and for no other.
struct Challenge {
  std::optional<std::uint64_t> seed;
  std::optional<Difficulty> difficulty;
  std::vector<std::string> modules;
  std::optional<SatelliteIds> satellites;
  bool brings_partner = false;  // who leaves again with the run
  std::optional<Rival> rival;
};

}  // namespace pd
