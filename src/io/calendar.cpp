#include "io/calendar.hpp"

#include <fmt/chrono.h>
#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <ctime>

namespace pd {
namespace {

std::tm in_utc(std::int64_t unix_time) {
  return fmt::gmtime(
      static_cast<std::time_t>(std::clamp<std::int64_t>(unix_time, 0, last_unix_time)));
}

}  // namespace

std::int64_t unix_now() {
  const auto now = std::chrono::system_clock::now().time_since_epoch();
  return std::clamp<std::int64_t>(std::chrono::floor<std::chrono::seconds>(now).count(), 0,
                                  last_unix_time);
}

std::string utc_date(std::int64_t unix_time) {
  return fmt::format("{:%Y-%m-%d}", in_utc(unix_time));
}

std::string utc_clock(std::int64_t unix_time) {
  return fmt::format("{:%H:%M:%S}", in_utc(unix_time));
}

std::uint64_t daily_seed(std::int64_t unix_time) {
  return std::stoull(fmt::format("{:%Y%m%d}", in_utc(unix_time)));
}

}  // namespace pd
