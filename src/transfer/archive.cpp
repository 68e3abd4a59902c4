#include "transfer/archive.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <utility>

#include "io/disk.hpp"
#include "io/text.hpp"
#include "io/toml_salvage.hpp"
#include "levels/catalogue.hpp"
#include "profile/list_files.hpp"
#include "profile/settings_file.hpp"
#include "replay/journal.hpp"

namespace pd {
namespace {

constexpr std::array<std::string_view, 5> profile_folders{"", "replays", "levels", "levels/deleted",
                                                          "drafts"};
// With the copies that are kept aside, such as "scores.damaged-1.toml".
constexpr std::array<std::string_view, 5> top_stems{"settings.", "scores.", "achievements.",
                                                    "runs.", "continue."};
constexpr std::size_t longest_leaf_bytes = 200;
// Parsing takes many times a file's size. A hundred thousand scores are about this much.
constexpr std::size_t max_zipped_list_bytes = std::size_t{24} * 1024 * 1024;

bool belongs_in_a_profile(const std::string& name) {
  const std::string folder = folder_of(name);
  const std::string leaf = lower_case(leaf_of(name));
  if (leaf.starts_with('.') || std::ranges::count(profile_folders, folder) == 0) return false;
  const bool is_replay = leaf.ends_with(replay_extension);
  if (folder == "replays") return is_replay || leaf.ends_with(journal_extension);
  if (!folder.empty()) return is_level_file(path_from_utf8(leaf));
  const auto begins = [&name](std::string_view stem) { return name.starts_with(stem); };
  return std::ranges::any_of(top_stems, begins) && (is_replay || leaf.ends_with(".toml"));
}

// Without what Windows or a terminal would take for something else.
std::string portable_name(const std::string& name) {
  std::string leaf = leaf_of(name);
  const bool keeps_letters = is_utf8(leaf) && !has_control(leaf);
  for (char& c : leaf) {
    if (is_one_of(c, "<>:\"\\|?*") || (!keeps_letters && (c < ' ' || c > '~'))) c = '_';
  }
  if (leaf.size() > longest_leaf_bytes) {
    const std::string ending = leaf.ends_with(".txt") ? ".toml" : leaf.substr(leaf.rfind('.'));
    leaf = std::string(first_bytes(leaf, longest_leaf_bytes - ending.size())) + ending;
  }
  return name.substr(0, name.size() - leaf_of(name).size()) + leaf;
}

void add_portably(NamedFiles& files, const std::string& name, std::string bytes) {
  const std::string wanted = portable_name(name);
  std::string free = wanted;
  for (int number = 2; files.contains(free); ++number) free = numbered_name(wanted, number);
  files.emplace(std::move(free), std::move(bytes));
}

bool points_outside(const std::string& name) {
  const bool has_drive = name.size() > 1 && is_letter(name[0]) && name[1] == ':';
  return name.starts_with('/') || has_drive || ("/" + name + "/").find("/../") != std::string::npos;
}

// A zip that was made of the data directory by hand has that folder's name before each.
std::string outer_folder(const NamedFiles& entries) {
  for (const auto& [name, bytes] : entries) {
    if (folder_of(name).empty() && belongs_in_a_profile(name)) return "";
  }
  for (const auto& [name, bytes] : entries) {
    if (leaf_of(name) == "settings.toml" || leaf_of(name) == "scores.toml")
      return folder_of(name) + "/";
  }
  return "";
}

// Damage within a list is no reason, since the game mends that in its own files too.
std::optional<std::string> why_not_a_profile(const NamedFiles& files) {
  const std::array<std::pair<const char*, std::int64_t>, 4> newest_formats{
      {{"settings.toml", settings_format},
       {"scores.toml", scores_format.layout.format},
       {"runs.toml", run_log_format.layout.format},
       {"achievements.toml", achievements_format.layout.format}}};
  bool is_ours = false;
  for (const auto& [name, newest] : newest_formats) {
    const auto found = files.find(name);
    if (found == files.end()) continue;
    const std::string& bytes = found->second;
    if (bytes.size() > max_zipped_list_bytes) {
      return in_quotes(name) + " " + too_large(bytes.size(), max_zipped_list_bytes);
    }
    const std::int64_t format = salvage_toml(bytes, name).root["format"].value_or(std::int64_t{0});
    if (format > newest) {
      return fmt::format(
          "is from a newer version of the game: {} has format {}, and this one reads {}", name,
          format, newest);
    }
    is_ours = is_ours || format > 0;
  }
  if (!is_ours) return "is not a profile: it has none of the game's settings or scores";
  return std::nullopt;
}

Loaded<NamedFiles> read_profile_files(const Storage& storage) {
  NamedFiles files;
  for (const std::string_view folder : profile_folders) {
    for (const std::string& leaf : storage.list(std::string(folder))) {
      const std::string name = folder.empty() ? leaf : fmt::format("{}/{}", folder, leaf);
      if (!belongs_in_a_profile(name)) continue;
      Loaded<std::string> bytes = storage.read(name, max_zipped_file_bytes);
      if (!bytes.problems.empty()) return {std::nullopt, bytes.problems};
      if (bytes.value) add_portably(files, name, std::move(*bytes.value));
    }
  }
  return {std::move(files), {}};
}

}  // namespace

Loaded<std::string> pack_profile(Storage& storage, const std::string& file) {
  Loaded<NamedFiles> files;
  const auto read = [&] { files = read_profile_files(storage); };
  // A profile that cannot be locked, as on a disk that has turned read-only, needs it most.
  if (storage.while_locked(read)) read();
  if (!files.value) return {std::nullopt, files.problems};
  // So that a profile with nothing but levels is still known for one.
  files.value->emplace("achievements.toml", achievements_format.write({}));
  return zip(*files.value, file);
}

std::optional<Problem> export_profile(Storage& storage, const std::filesystem::path& path) {
  std::error_code no_file;
  if (std::filesystem::file_size(path, no_file) > 0 && !no_file && !is_zip_file(path)) {
    return file_problem(path, "is there already and is not a zip, so it is left alone");
  }
  const Loaded<std::string> bytes = pack_profile(storage, to_utf8(path));
  return bytes.value ? write_file(path, *bytes.value) : bytes.problems.front();
}

Loaded<UnpackedProfile> unpack_profile(std::string_view bytes, const std::string& file) {
  Loaded<NamedFiles> entries = unzip(bytes, file);
  if (!entries.value) return {std::nullopt, entries.problems};
  NamedFiles slashed;
  for (auto& [given, content] : *entries.value) {
    std::string name = given;
    std::ranges::replace(name, '\\', '/');
    if (points_outside(name)) {
      return {std::nullopt, {{file, {}, "names a file outside the profile: " + in_quotes(given)}}};
    }
    if (!name.ends_with('/')) slashed.emplace(std::move(name), std::move(content));
  }
  UnpackedProfile profile;
  const std::string outer = outer_folder(slashed);
  for (auto& [name, content] : slashed) {
    if (name.starts_with(outer) && belongs_in_a_profile(name.substr(outer.size()))) {
      add_portably(profile.files, name.substr(outer.size()), std::move(content));
    } else if (!leaf_of(name).starts_with('.')) {
      ++profile.left_out;
    }
  }
  if (const auto cause = why_not_a_profile(profile.files))
    return {std::nullopt, {{file, {}, *cause}}};
  return {std::move(profile), {}};
}

bool is_zip_file(const std::filesystem::path& path) {
  return file_starts_with(path, "PK\3\4") || lower_case(to_utf8(path.extension())) == ".zip";
}

std::string folder_of(const std::string& name) {
  const std::size_t slash = name.rfind('/');
  return slash == std::string::npos ? "" : name.substr(0, slash);
}

std::string leaf_of(const std::string& name) {
  return name.substr(name.rfind('/') + 1);
}

std::string numbered_name(const std::string& name, int number) {
  std::size_t dot = name.rfind('.');
  if (lower_case(name).ends_with(".toml.txt")) dot = name.rfind('.', dot - 1);
  return fmt::format("{}-{}{}", name.substr(0, dot), number, name.substr(dot));
}

}  // namespace pd
