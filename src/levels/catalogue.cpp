#include "levels/catalogue.hpp"

#include <fmt/format.h>

#include <array>
#include <utility>

#include "io/disk.hpp"
#include "io/text.hpp"
#include "levels/level_file.hpp"

namespace pd {
namespace {

namespace fs = std::filesystem;

constexpr std::array<std::string_view, 3> shipped_files{"1-orbit.toml", "2-moon.toml",
                                                        "3-seeker.toml"};

LevelEntry open_shipped(const fs::path& resource_dir, std::size_t index) {
  return open_level(resource_dir / "levels" / shipped_files[index], LevelSource::shipped);
}

void add_folder(const fs::path& folder, LevelSource source, std::vector<LevelEntry>& entries) {
  for (const fs::path& path : list_folder(folder)) {
    if (is_level_file(path)) entries.push_back(open_level(path, source));
  }
}

LevelEntry not_found(std::string_view wanted, std::string cause) {
  return {.name = printable(wanted), .problems = {{"", {}, std::move(cause)}}};
}

LevelEntry no_such_level(std::string_view wanted, const std::vector<LevelEntry>& entries) {
  std::vector<std::string_view> names;
  for (const LevelEntry& entry : entries) {
    if (entry.level) names.emplace_back(entry.name);
  }
  const auto nearest = nearest_word(wanted, names);
  return not_found(wanted, fmt::format("no level or file is called {}; {}", in_quotes(wanted),
                                       nearest ? "did you mean " + in_quotes(*nearest) + "?"
                                               : "give 1, 2, 3, a level's name or a file"));
}

// The game's own levels come first, so that a player's copy never hides one.
std::optional<LevelEntry> named(std::string_view wanted, const std::vector<LevelEntry>& entries) {
  const std::string lower = lower_case(wanted);
  const LevelEntry* found = nullptr;
  for (const LevelEntry& entry : entries) {
    if (lower_case(entry.name) != lower && lower_case(to_utf8(entry.path.stem())) != lower)
      continue;
    if (entry.source != LevelSource::user) return entry;
    if (found != nullptr) {
      return not_found(
          wanted, fmt::format("both {} and {} are called {}; give the file", to_utf8(found->path),
                              to_utf8(entry.path), in_quotes(wanted)));
    }
    found = &entry;
  }
  return found != nullptr ? std::optional(*found) : std::nullopt;
}

}  // namespace

// Notepad saves "mine.toml" as "mine.toml.txt" and hides the ending.
bool is_level_file(const fs::path& path) {
  const std::string name = lower_case(to_utf8(path.filename()));
  return name.ends_with(".toml") || name.ends_with(".toml.txt");
}

bool could_be_a_level(const fs::path& path) {
  if (is_level_file(path) || is_missing(path)) return true;
  const std::optional<std::string> bytes = read_file(path, max_level_bytes).value;
  return bytes && is_utf8(*bytes) && bytes->find('\0') == std::string::npos;
}

LevelEntry open_level(const fs::path& path, LevelSource source) {
  Loaded<Level> loaded = load_level(path);
  LevelEntry entry{path, source, printable(to_utf8(path.filename())), nullptr, loaded.problems};
  if (loaded.value) {
    entry.name = loaded.value->name;
    entry.level = std::make_shared<const Level>(std::move(*loaded.value));
  }
  return entry;
}

std::vector<LevelEntry> shipped_levels(const fs::path& resource_dir) {
  std::vector<LevelEntry> entries;
  entries.reserve(shipped_files.size());
  for (std::size_t i = 0; i < shipped_files.size(); ++i) {
    entries.push_back(open_shipped(resource_dir, i));
  }
  return entries;
}

std::vector<LevelEntry> list_levels(const fs::path& resource_dir,
                                    const std::optional<fs::path>& data_dir) {
  std::vector<LevelEntry> entries = shipped_levels(resource_dir);
  add_folder(resource_dir / "levels" / "extra", LevelSource::extra, entries);
  if (data_dir) add_folder(*data_dir / "levels", LevelSource::user, entries);
  return entries;
}

LevelEntry find_level(std::string_view wanted, const fs::path& resource_dir,
                      const std::optional<fs::path>& data_dir) {
  for (std::size_t i = 0; i < shipped_files.size(); ++i) {
    if (wanted == std::to_string(i + 1)) return open_shipped(resource_dir, i);
  }
  const fs::path path = path_from_utf8(wanted);
  std::error_code ignored;
  if (fs::is_regular_file(path, ignored)) return open_level(path);
  for (const auto& [folder, source] :
       {std::pair{"sectors", LevelSource::sector}, {"bosses", LevelSource::boss}}) {
    const fs::path stage =
        resource_dir / "levels" / "campaign" / path_from_utf8(std::string(wanted) + ".toml");
    if (path.parent_path() == folder && !is_missing(stage)) return open_level(stage, source);
  }
  const std::vector<LevelEntry> entries = list_levels(resource_dir, data_dir);
  if (auto entry = named(wanted, entries)) return *entry;
  if (!is_missing(path) || path.has_parent_path() || is_level_file(path)) return open_level(path);
  return no_such_level(wanted, entries);
}

}  // namespace pd
