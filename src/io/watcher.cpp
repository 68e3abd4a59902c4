#include "io/watcher.hpp"

#include <utility>

#include "io/disk.hpp"

namespace pd {
namespace {

constexpr double seconds_between_looks = 0.15;  // two looks leave most of a second to spare
constexpr std::size_t max_watched_bytes = std::size_t{1} << 20U;  // past it, only the time counts

}  // namespace

FileWatcher::FileWatcher(std::filesystem::path path)
    : path_(std::move(path)), reported_(look()), last_(reported_) {}

bool FileWatcher::changed(double seconds) {
  seconds_since_look_ += seconds;
  if (seconds_since_look_ < seconds_between_looks) return false;
  seconds_since_look_ = 0;
  const Sight before = std::exchange(last_, look());
  if (last_ != before || last_ == reported_) return false;
  reported_ = last_;
  return true;
}

FileWatcher::Sight FileWatcher::look() const {
  std::error_code ignored;
  return {read_file(path_, max_watched_bytes).value,
          std::filesystem::last_write_time(path_, ignored)};
}

}  // namespace pd
