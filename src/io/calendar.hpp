#pragma once

#include <cstdint>
#include <string>

// Times are seconds since 1970 in UTC.
namespace pd {

inline constexpr std::int64_t last_unix_time = 253'402'300'799;  // the end of the year 9999

std::int64_t unix_now();

std::string utc_date(std::int64_t unix_time);   // "2026-12-25"
std::string utc_clock(std::int64_t unix_time);  // "05:53:28"

// The daily run's seed: the UTC date as a number, such as 20261225.
std::uint64_t daily_seed(std::int64_t unix_time);

}  // namespace pd
