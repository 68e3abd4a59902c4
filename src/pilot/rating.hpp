#pragma once

#include <array>
#include <string_view>

#include "sim/rules/level.hpp"

// How the pilots' games become a level's rating, in `check --play` and in the editor.
namespace pd {

inline constexpr std::array<std::string_view, 5> rating_words{"gentle", "moderate", "hard",
                                                              "very hard", "brutal"};

// When a game that has not ended is stopped.
double trial_limit_seconds(const Level& level);

// From 1 to 5, by the mean clear rate of novice, average and expert.
int rating_by_clears(double share);

// For an endless level, by how long average lasts.
int rating_by_survival(double median_seconds);

}  // namespace pd
