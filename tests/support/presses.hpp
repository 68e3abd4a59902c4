#pragma once

#include <filesystem>

#include "math/vec.hpp"
#include "platform/controls.hpp"

// One frame of a player's hands.
namespace pd::test {

Controls pressing(Action action);
Controls holding(Action action);
Controls pressing(bool MenuPresses::*key);
Controls clicking(Vec2 in_layout);
// A finger, in the frame in which it lands and in that in which it lifts.
Controls landing(Vec2 in_layout);
Controls lifting(Vec2 in_layout);
Controls dropping(const std::filesystem::path& file);

}  // namespace pd::test
