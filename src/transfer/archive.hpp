#pragma once

// A profile as one zip of its files. docs/formats.md says which, and what is refused.

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

#include "profile/storage.hpp"
#include "transfer/zip.hpp"

namespace pd {

// Changes nothing in the profile. `file` is for problems.
Loaded<std::string> pack_profile(Storage& storage, const std::string& file);

// Packs it into this file, which may replace only another zip.
std::optional<Problem> export_profile(Storage& storage, const std::filesystem::path& path);

struct UnpackedProfile {
  NamedFiles files;  // under names that are safe in a Storage on any system
  int left_out = 0;  // entries that no profile has
};

Loaded<UnpackedProfile> unpack_profile(std::string_view bytes, const std::string& file);

// By its first bytes, or else its name.
bool is_zip_file(const std::filesystem::path& path);

// "levels/a.toml" is in "levels", and "scores.toml" is in "".
std::string folder_of(const std::string& name);
std::string leaf_of(const std::string& name);

// "levels/a-2.toml", for when "levels/a.toml" is taken.
std::string numbered_name(const std::string& name, int number);

}  // namespace pd
