#pragma once

#include <cstdint>

#include "gfx/texture_cache.hpp"
#include "sim/rules/level.hpp"

namespace pd {

// Which world, or which world's sky or moon, a picture shows.
struct Subject {
  WorldKind world = WorldKind::terra;
  std::int32_t seed = 0;
};

// Asks the texture cache for what `Paint` makes of a subject.
template <Image (*Paint)(Subject, int, int)>
TextureRequest request_for(Subject subject, int width, int height) {
  const auto paint = [](const TextureRequest& request) {
    return Paint({static_cast<WorldKind>(request.variant), request.seed}, request.width,
                 request.height);
  };
  return {paint, static_cast<std::int32_t>(subject.world), subject.seed, width, height};
}

}  // namespace pd
