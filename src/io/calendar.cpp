#include "io/calendar.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>

namespace pd {
namespace {

constexpr std::int64_t seconds_per_day = 86'400;

std::uint64_t date_number(std::int64_t unix_time) {
  const std::chrono::days days(std::clamp<std::int64_t>(unix_time, 0, last_unix_time) /
                               seconds_per_day);
  const std::chrono::year_month_day date{std::chrono::sys_days(days)};
  return static_cast<std::uint64_t>(static_cast<int>(date.year())) * 10'000 +
         static_cast<unsigned>(date.month()) * 100 + static_cast<unsigned>(date.day());
}

}  // namespace

std::int64_t unix_now() {
  const auto now = std::chrono::system_clock::now().time_since_epoch();
  return std::clamp<std::int64_t>(std::chrono::floor<std::chrono::seconds>(now).count(), 0,
                                  last_unix_time);
}

std::string utc_date(std::int64_t unix_time) {
  const std::uint64_t date = date_number(unix_time);
  return fmt::format("{:04}-{:02}-{:02}", date / 10'000, date / 100 % 100, date % 100);
}

std::string utc_clock(std::int64_t unix_time) {
  const std::int64_t second = std::max<std::int64_t>(unix_time, 0) % seconds_per_day;
  return fmt::format("{:02}:{:02}:{:02}", second / 3600, second / 60 % 60, second % 60);
}

std::uint64_t daily_seed(std::int64_t unix_time) {
  return date_number(unix_time);
}

}  // namespace pd
