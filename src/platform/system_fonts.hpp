#pragma once

#include <cstdint>
#include <filesystem>
#include <string_view>
#include <vector>

// Where a player's own text gets the characters that the game's fonts lack.
namespace pd {

struct FontFile {
  std::filesystem::path path;
  int index = 0;  // in a collection

  bool operator==(const FontFile&) const = default;
};

// Those that may have the character, best first. A page can read none.
std::vector<FontFile> system_fonts_for(char32_t code);

// For text that no file has, the browser draws a word at a time, and a desktop shows boxes.
double stand_in_ems(std::string_view text, bool bold);

struct StandInFrame {
  int em = 0;  // in pixels, like the rest
  int width = 0;
  int height = 0;
  int pen_x = 0;
  int baseline = 0;
};
// Gives each pixel's coverage, row by row.
std::vector<std::uint8_t> draw_stand_in(std::string_view text, bool bold, StandInFrame frame);

}  // namespace pd
