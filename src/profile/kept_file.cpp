#include "profile/kept_file.hpp"

#include <fmt/format.h>

namespace pd {

Loaded<std::string> copy_aside(Storage& storage, const std::string& name, std::string_view label,
                               std::string_view bytes) {
  const std::size_t dot = name.rfind('.');
  for (int number = 1;; ++number) {
    const std::string aside =
        fmt::format("{}.{}-{}{}", name.substr(0, dot), label, number, name.substr(dot));
    const Loaded<std::string> there = storage.read(aside, bytes.size());
    if (there.value == bytes) return {aside, {}};
    if (there.value || !there.problems.empty()) {
      constexpr int most_copies = 9999;
      if (number == most_copies) return {std::nullopt, {{name, {}, "cannot be kept aside"}}};
      continue;
    }
    if (const std::optional<Problem> failure = storage.write(aside, bytes))
      return {std::nullopt, {*failure}};
    return {aside, {}};
  }
}

}  // namespace pd
