#include "levels/own_levels.hpp"

#include <fmt/format.h>

#include <string>

#include "io/disk.hpp"
#include "io/text.hpp"
#include "levels/catalogue.hpp"

namespace pd {

std::filesystem::path new_level_file(const std::filesystem::path& data_dir, std::string_view name) {
  constexpr std::size_t max_stem_characters = 40;
  const std::filesystem::path folder = data_dir / "levels";
  std::string stem;
  for (const char c : lower_case(first_characters(name, max_stem_characters))) {
    if (is_letter(c) || is_digit(c) || !is_ascii({&c, 1})) {
      stem += c;
    } else if (!stem.empty() && !stem.ends_with('-')) {
      stem += '-';
    }
  }
  if (stem.ends_with('-')) stem.pop_back();
  if (stem.empty()) stem = "level";
  std::filesystem::path path = folder / path_from_utf8(stem + ".toml");
  std::error_code ignored;
  for (int number = 2; std::filesystem::exists(std::filesystem::symlink_status(path, ignored));
       ++number) {
    path = folder / path_from_utf8(fmt::format("{}-{}.toml", stem, number));
  }
  return path;
}

Loaded<std::filesystem::path> keep_level(const std::filesystem::path& data_dir,
                                         std::string_view name, std::string_view text) {
  for (const std::filesystem::path& own : list_folder(data_dir / "levels")) {
    if (is_level_file(own) && read_file(own, text.size()).value == text) return {own, {}};
  }
  const std::filesystem::path path = new_level_file(data_dir, name);
  if (const auto failure = write_file(path, text)) return {std::nullopt, {*failure}};
  return {path, {}};
}

}  // namespace pd
