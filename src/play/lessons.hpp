#pragma once

// What the tutorial teaches: when each lesson is due, and what shows that it has been learnt.

#include <cstddef>
#include <cstdint>
#include <string_view>

#include "math/vec.hpp"
#include "text/phrase.hpp"
#include "ui/key_names.hpp"

namespace pd {

struct Loadout;
struct World;

// When several are due, the first goes first.
enum class Lesson : std::uint8_t {
  throwing,
  aim,
  fire,
  boost,
  brake,
  reverse,
  hop,
  shell,
  skimmer,
  cue,
  decoy
};
inline constexpr std::size_t lesson_count = static_cast<std::size_t>(Lesson::decoy) + 1;

// What the lessons need to know of one frame of play.
struct Situation {
  bool aiming = false;
  bool has_cue = false;
  bool in_danger = false;  // on the present throttle
  std::ptrdiff_t hulks = 0;
  std::int32_t hull = 0;
  std::int32_t kills = 0;
  std::int32_t baits = 0;
  std::ptrdiff_t skimmers = 0;
};

struct LessonFrame {
  const FrameInput& input;
  const World& world;
  Situation before;
  Situation now;
};

struct LessonInfo {
  std::string_view name;  // in the player's record
  Phrase words;
  bool (*suits)(const Loadout&) = nullptr;  // null if it is for every satellite
  bool (*is_due)(const LessonFrame&) = nullptr;
  double (*practice)(const LessonFrame&) = nullptr;  // in this frame; 1 in all is enough
  // A lesson has keys to press or a thing to recognise. The first kind can be learnt unprompted.
  PlayKeys (*keys)(const FrameInput&) = nullptr;
  void (*picture)(Canvas&, Vec2 at, double seconds) = nullptr;
};

const LessonInfo& info_of(Lesson lesson);
bool suits_the_satellite(Lesson lesson, const World& world);
Situation situation_in(const FrameInput& input, const World& world, bool wants_cue);

}  // namespace pd
