#include "pilot/rating.hpp"

#include <algorithm>

namespace pd {
namespace {

constexpr double overtime_seconds = 600;  // for repeats, beyond twice the listed waves
constexpr double longest_trial_seconds = 3600;
constexpr double endless_trial_seconds = 1200;

// `steps` holds the least that earns ratings 1 to 4.
int rating_on(const std::array<double, 4>& steps, double ease) {
  const auto missed = [&](double least) { return ease < least; };
  return 1 + static_cast<int>(std::count_if(steps.begin(), steps.end(), missed));
}

}  // namespace

double trial_limit_seconds(const Level& level) {
  if (level.endless) return endless_trial_seconds;
  double listed = 0;
  for (const Wave& wave : level.waves) listed += wave.rest_seconds + wave.seconds;
  return std::min(2 * listed + overtime_seconds, longest_trial_seconds);
}

int rating_by_clears(double share) {
  return rating_on({0.85, 0.68, 0.48, 0.25}, share);
}

int rating_by_survival(double median_seconds) {
  return rating_on({480, 300, 150, 75}, median_seconds);
}

}  // namespace pd
