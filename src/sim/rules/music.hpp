#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <string_view>

namespace pd {

// Each is a word for a level's `music`, and a file in assets/music. The first is the default.
inline constexpr auto music_names = std::to_array<std::string_view>({
    "orbit",
    "moon",
    "seeker",
    "title",
    "fortress",
    "carrier",
    "hive",
    "duellists",
    "serpent",
    "oracle",
    "patrol",
    "drift",
    "onslaught",
});

// A place in that list.
enum class Music : std::uint8_t {};

inline constexpr auto all_music = [] {
  std::array<Music, music_names.size()> pieces{};
  for (std::size_t i = 0; i < pieces.size(); ++i) pieces[i] = static_cast<Music>(i);
  return pieces;
}();

constexpr std::string_view name_of(Music music) {
  return music_names[static_cast<std::size_t>(music)];
}

// A name that is not in the list does not compile.
consteval Music music_named(std::string_view name) {
  const auto place = std::find(music_names.begin(), music_names.end(), name) - music_names.begin();
  return all_music.at(static_cast<std::size_t>(place));
}

}  // namespace pd
