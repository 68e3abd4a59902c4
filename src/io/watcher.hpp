#pragma once

#include <filesystem>
#include <optional>
#include <string>

namespace pd {

// Notices saves to a file by looking at it a few times a second. It follows the name, so a
// save by renaming counts, and compares bytes, so coarse file times hide nothing.
class FileWatcher {
 public:
  explicit FileWatcher(std::filesystem::path path);

  // Call once a frame with the time since the last call. True once for each save, when the file
  // has looked the same twice running: a save half done is not reported.
  bool changed(double seconds);

  const std::filesystem::path& path() const { return path_; }

 private:
  struct Sight {
    std::optional<std::string> bytes;
    std::filesystem::file_time_type time;

    bool operator==(const Sight&) const = default;
  };

  Sight look() const;

  std::filesystem::path path_;
  Sight reported_;
  Sight last_;
  double seconds_since_look_ = 0;
};

}  // namespace pd
