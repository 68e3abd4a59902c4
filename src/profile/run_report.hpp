#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "campaign/run.hpp"

namespace pd {

// The story of a campaign run, by the ids of the campaign's files. Any other run's is empty.
struct RunReport {
  std::string seed;                     // in digits, since TOML's numbers stop at 63 bits
  std::vector<std::string> satellites;  // each player's
  std::vector<std::string> route;
  std::vector<std::string> modules;           // as fitting_named takes them
  std::map<std::string, std::int64_t> kills;  // as Exploits has them
  std::int64_t best_burst = 0;

  bool empty() const { return seed.empty(); }
  bool operator==(const RunReport&) const = default;
};

RunReport report_of(const Run& run);

}  // namespace pd
