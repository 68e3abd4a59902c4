#include "scene/effects/shocks.hpp"

#include <algorithm>

#include "gfx/curves.hpp"

namespace pd {
namespace {

// A light holds for over a third of a second, so however fast they come, nothing that they fall on
// can flash more than three times a second.
constexpr double light_hold_seconds = 0.35;
constexpr double light_out_seconds = 0.95;
constexpr double longest_light_reach = 1000;
constexpr double same_moment_seconds = 0.14;

bool is_spent(const Shock& shock) {
  return shock.progress() >= 1 && shock.real_age >= light_out_seconds;
}

double worth_of(const Shock& shock) {
  return shock.reach * (1 - saturated(shock.progress()));
}

}  // namespace

void Shocks::add(const Shock& shock) {
  // Those of one place and moment are one shock, or their ripples would tangle.
  for (Shock& other : std::span{shocks_}.first(count_)) {
    const double near = 0.25 * std::max(other.reach, shock.reach);
    if (std::abs(other.age - shock.age) > same_moment_seconds ||
        length_squared(other.at - shock.at) > squared(near))
      continue;
    other.reach = std::max(other.reach, shock.reach);
    return;
  }
  if (count_ < shocks_.size()) {
    shocks_[count_++] = shock;
    return;
  }
  Shock& slightest = *std::ranges::min_element(shocks_, {}, worth_of);
  if (worth_of(shock) > 2 * worth_of(slightest)) slightest = shock;
}

void Shocks::advance(double seconds, double real_seconds) {
  const std::span live = std::span{shocks_}.first(count_);
  for (Shock& shock : live) {
    shock.age += seconds;
    if (shock.age >= 0) shock.real_age += real_seconds;
  }
  count_ =
      static_cast<std::size_t>(std::remove_if(live.begin(), live.end(), is_spent) - live.begin());
}

Lights Shocks::lights(const PictureOptions& options, std::array<Light, max_lights>& room) const {
  if (options.quality == EffectQuality::low || options.high_contrast) return {};
  std::size_t count = 0;
  for (const Shock& shock : all()) {
    const double strength =
        options.flashes * smooth_step(light_out_seconds, light_hold_seconds, shock.real_age);
    if (shock.age < 0 || strength <= 0) continue;
    room[count++] = {shock.at, std::min(1.3 * shock.reach, longest_light_reach),
                     faded(mixed(shock.color, white, 0.15), strength)};
  }
  return std::span{room}.first(count);
}

}  // namespace pd
