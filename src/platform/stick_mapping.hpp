#pragma once

// A stick that SDL does not know becomes a gamepad through a mapping, made from the player's
// presses.

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "text/phrase.hpp"

namespace pd {

// A button, or one direction of a hat or an axis, by the device's own numbers.
struct RawControl {
  enum class Kind : std::uint8_t { button, hat, half_axis, whole_axis };

  Kind kind = Kind::button;
  int index = 0;
  int way = 0;  // a hat's direction bit, or the sign of an axis when pushed

  bool operator==(const RawControl&) const = default;
};

// The texts are arrays because a frame of play may not allocate.
struct RawPress {
  std::array<char, 33> model{};  // SDL's GUID
  std::array<char, 64> name{};
  RawControl control;
  bool analogue = false;  // an axis that has been seen part of the way out
  bool mapped = false;    // so the press also arrives as a gamepad's
};

// One question of the set-up.
struct StickStep {
  Phrase label;
  std::string_view target;           // in SDL's mapping syntax
  std::string_view analogue_target;  // for directions
  Phrase shown_as;                   // for buttons: what prompts will call it
};

inline constexpr std::array<StickStep, 9> stick_steps{{
    {phrase("Up"), "dpup", "-lefty", {}},
    {phrase("Down"), "dpdown", "+lefty", {}},
    {phrase("Left"), "dpleft", "-leftx", {}},
    {phrase("Right"), "dpright", "+leftx", {}},
    {phrase("Fire and choose"), "a", "", in_context("a button", "A")},
    {phrase("Pause and go back"), "b", "", in_context("a button", "B")},
    {phrase("Boost"), "lefttrigger", "", in_context("a button", "LT")},
    {phrase("Brake"), "leftshoulder", "", in_context("a button", "LB")},
    {phrase("Decoy"), "rightshoulder", "", in_context("a button", "RB")},
}};
inline constexpr std::size_t stick_fire_step = 4;  // the steps after it may be skipped

using StickAnswers = std::array<std::optional<RawPress>, stick_steps.size()>;

// As settings.toml has them: a model's GUID -> "dpup:h0.1,a:b0".
using StickMappings = std::map<std::string, std::string>;

// A lever of switches has only eight directions to aim in, so it becomes the cross, which turns the
// gun. An analogue one becomes the left stick.
std::string mapping_from(const StickAnswers& answers);

// Why one entry of StickMappings cannot be used; empty when it can.
std::string mapping_problem(const std::string& model, const std::string& mapping);

// The entry as SDL takes it. It may be a whole line of SDL's list already.
std::string mapping_line(const std::string& model, const std::string& mapping);

// For the screen: "Button 3".
std::string raw_label(RawControl control);

}  // namespace pd
