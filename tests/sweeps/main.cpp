#include <fmt/format.h>

#include <array>
#include <cstdio>
#include <cstdlib>
#include <exception>
#include <string_view>

#include "sweeps/sweeps.hpp"

namespace pd::sweep {
namespace {

struct NamedSweep {
  std::string_view name;
  void (*run)(int size, Report& report);
};

constexpr std::array<NamedSweep, 14> all_sweeps{{{"hits", every_shot_hits},
                                                 {"quiet", turrets_take_every_shot},
                                                 {"aim", compare_aims},
                                                 {"decoy", shots_meet_the_decoy},
                                                 {"fairness", fair_shots_can_be_dodged},
                                                 {"promises", guns_keep_their_promises},
                                                 {"open", the_open_throttle_is_safe},
                                                 {"gate", the_gate_is_safe_among_bombs},
                                                 {"shells", shells_keep_their_promises},
                                                 {"lit", what_is_lit_is_taken},
                                                 {"dodges", plain_dodges_work},
                                                 {"cue", the_cue_is_right},
                                                 {"keep-out", missiles_keep_out},
                                                 {"steering", compare_steering}}};

// Smaller sweeps meet too few of the cases that they must show, and are only a glance.
constexpr long least_full_size = 1000;
constexpr long least_size = 100;
constexpr long greatest_size = 10'000'000;

int usage() {
  fmt::print(stderr,
             "usage: sweeps SIZE [NAME [arenas]]\nSIZE is {} to {}. NAME is one of:", least_size,
             greatest_size);
  for (const NamedSweep& sweep : all_sweeps) fmt::print(stderr, " {}", sweep.name);
  fmt::print(stderr, "\n");
  return 2;
}

int run_sweeps(long size, std::string_view only, std::string_view levels) {
  if (size < least_size || size > greatest_size) return usage();
  if (!levels.empty() && levels != "arenas") return usage();
  Report report(size < least_full_size, levels);
  bool any = false;
  for (const NamedSweep& sweep : all_sweeps) {
    if (!only.empty() && only != sweep.name) continue;
    fmt::print("\n## {}\n", sweep.name);
    sweep.run(static_cast<int>(size), report);
    report.print_verdicts();
    any = true;
  }
  if (!any) return usage();
  return report.passed() ? 0 : 1;
}

}  // namespace
}  // namespace pd::sweep

int main(int argc, char** argv) try {
  if (argc < 2 || argc > 4) return pd::sweep::usage();
  return pd::sweep::run_sweeps(std::strtol(argv[1], nullptr, 10), argc > 2 ? argv[2] : "",
                               argc > 3 ? argv[3] : "");
} catch (const std::exception& error) {
  std::fprintf(stderr, "sweeps: %s\n", error.what());
  return 1;
}
