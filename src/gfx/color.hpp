#pragma once

#include <cstdint>

namespace pd {

struct Color {
  float r = 1;
  float g = 1;
  float b = 1;
  float a = 1;
  float cover = 1;  // 1 hides what lies under it, like paint; 0 adds to it, like light
};

// From 0xRRGGBB.
constexpr Color rgb(std::uint32_t hex, double alpha = 1) {
  const auto channel = [hex](unsigned shift) {
    return static_cast<float>((hex >> shift) & 0xffU) / 255;
  };
  return {channel(16), channel(8), channel(0), static_cast<float>(alpha)};
}

inline constexpr Color white = rgb(0xffffff);
inline constexpr Color black = rgb(0x000000);

constexpr Color faded(Color color, double opacity) {
  color.a *= static_cast<float>(opacity);
  return color;
}

constexpr Color shaded(Color color, double brightness) {
  const auto k = static_cast<float>(brightness);
  return {color.r * k, color.g * k, color.b * k, color.a, color.cover};
}

// The same colour as light: any shape drawn in it brightens what lies under it.
constexpr Color additive(Color color) {
  color.cover = 0;
  return color;
}

constexpr Color mixed(Color from, Color to, double share) {
  const auto mix = [t = static_cast<float>(share)](float a, float b) { return a + (b - a) * t; };
  return {mix(from.r, to.r), mix(from.g, to.g), mix(from.b, to.b), mix(from.a, to.a),
          mix(from.cover, to.cover)};
}

}  // namespace pd
