#include "platform/paths.hpp"

#include <SDL_filesystem.h>

#include <cstdlib>
#include <stdexcept>
#include <string>

#include "io/disk.hpp"
#include "platform/sdl_ptr.hpp"

namespace pd {
namespace {

namespace fs = std::filesystem;

constexpr const char* folder_name = "planetary-defense";

// A relative value would scatter files over whichever directory the game starts in.
std::optional<fs::path> absolute_path_in(const char* variable) {
#ifdef _WIN32
  const wchar_t* value = _wgetenv(path_from_utf8(variable).c_str());
#else
  const char* value = std::getenv(variable);
#endif
  if (value == nullptr || !fs::path(value).is_absolute()) return std::nullopt;
  return fs::path(value);
}

}  // namespace

fs::path resource_dir_near(const fs::path& executable_dir) {
  const fs::path beside = executable_dir / "share" / folder_name;
  const fs::path installed = (executable_dir / ".." / "share" / folder_name).lexically_normal();
  for (const fs::path& place : {beside, installed}) {
    std::error_code ignored;
    if (fs::is_directory(place, ignored)) return place;
  }
  throw std::runtime_error("the game's data is missing: it is neither in " + to_utf8(beside) +
                           " nor in " + to_utf8(installed));
}

fs::path resource_dir() {
  const SdlText base(SDL_GetBasePath());
  return resource_dir_near(base ? path_from_utf8(base.get()) : fs::path("."));
}

std::optional<fs::path> default_data_dir() {
#if defined(_WIN32)
  if (const auto roaming = absolute_path_in("APPDATA")) return *roaming / folder_name;
#elif defined(__APPLE__)
  if (const auto home = absolute_path_in("HOME")) {
    return *home / "Library" / "Application Support" / folder_name;
  }
#else
  if (const auto data = absolute_path_in("XDG_DATA_HOME")) return *data / folder_name;
  if (const auto home = absolute_path_in("HOME")) return *home / ".local" / "share" / folder_name;
#endif
  return std::nullopt;
}

}  // namespace pd
