#pragma once

// The campaign as its files describe it: acts of sectors, and everything that a run can be offered.

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "sim/rules/module.hpp"

namespace pd {

inline constexpr std::size_t max_acts = 8;
inline constexpr std::size_t max_ranks = 9;

// A sector or a boss.
struct Stage {
  std::string id;  // its file's name
  std::shared_ptr<const Level> level;
  bool boss = false;
};

struct Reward {
  std::int32_t points = 0;
  std::int32_t hull = 0;    // mended
  std::int32_t health = 0;  // of the planet, mended
  std::int32_t picks = 0;   // besides the one that every stage gives
  std::int32_t rerolls = 0;
};

// Before each of its sectors, one is offered from each list. The lists hold places in
// Campaign::stages.
struct Act {
  std::string name;
  std::int32_t sectors = 3;
  std::vector<std::size_t> easier;
  std::vector<std::size_t> harder;
  std::vector<std::size_t> bosses;  // of which a run meets one
};

struct Campaign {
  std::string ending;
  std::int32_t modules_offered = 3;
  std::int32_t slots = 0;    // 0 is no limit
  std::int32_t lean = 1;     // how many times likelier a module is offered if it suits the build
  std::int32_t rerolls = 0;  // at the start
  // A sector pays its picks only this often, and else rerolls for them.
  std::int32_t picks_every = 1;
  bool fly_on = false;
  Reward easier;
  Reward harder;
  Reward boss;
  Reward repair;
  std::vector<Act> acts;
  std::vector<Stage> stages;
  std::vector<Module> modules;                // and after them the fusions
  std::vector<Module> satellites;             // the first is flown unless another is chosen
  std::vector<std::string> practice_modules;  // ids, as a run might pick them
  std::vector<Module> ranks;                  // each adds its changes to those before
  std::vector<Module> twists;                 // only in a daily run, whose seed picks one
};

}  // namespace pd
