#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "profile/list_files.hpp"
#include "profile/storage.hpp"

namespace pd {

// Far above anything that play produces. A larger file is neither read nor replaced.
inline constexpr std::size_t max_list_bytes = std::size_t{256} * 1024 * 1024;

// Writes `bytes` as "STEM.LABEL-N.EXTENSION", unless such a file holds them already, and gives that
// name.
Loaded<std::string> copy_aside(Storage& storage, const std::string& name, std::string_view label,
                               std::string_view bytes);

// One of a profile's lists as it was last read or written. It is parsed only when its bytes change.
template <class Value>
class KeptFile {
 public:
  KeptFile(Storage& storage, const ListFormat<Value>& format)
      : storage_(storage), format_(format), name_(std::string(format.stem) + ".toml") {}

  // True if it has changed.
  bool read() {
    Loaded<std::string> now = storage_.read(name_, max_list_bytes);
    unreadable_ = std::move(now.problems);
    if (!unreadable_.empty() || now.value == bytes_) return false;
    bytes_ = std::move(now.value);
    value = {};
    reading_ = bytes_ ? format_.read(*bytes_, name_, value) : ListReading{};
    return true;
  }

  // Only under the lock, and after `read`. A faulty file is first copied aside, and named in
  // `news`.
  std::optional<Problem> write(const Value& next, Problems& news) {
    if (!unreadable_.empty()) return unreadable_.front();
    if (next == value && !needs_rewriting()) return std::nullopt;
    Problems faults = reading_.problems;
    if (!faults.empty()) {
      const bool newer = reading_.format > format_.layout.format;
      const Loaded<std::string> copy =
          copy_aside(storage_, name_, newer ? "newer" : "damaged", bytes_.value_or(""));
      if (!copy.value) return copy.problems.front();
      faults.front().cause += "; the file is kept as " + *copy.value;
    }
    std::string text = format_.write(next);
    if (std::optional<Problem> failure = storage_.write(name_, text)) return failure;
    if (!faults.empty()) news.push_back(faults.front());
    value = next;
    bytes_ = std::move(text);
    reading_ = {.format = format_.layout.format};
    return std::nullopt;
  }

  std::int64_t stored_format() const { return reading_.format; }
  bool is_outdated() const { return bytes_ && reading_.format < format_.layout.format; }
  bool needs_rewriting() const {
    return is_outdated() || !reading_.problems.empty() || !unreadable_.empty();
  }

  Value value;

 private:
  Storage& storage_;
  const ListFormat<Value>& format_;
  std::string name_;
  std::optional<std::string> bytes_;
  ListReading reading_;
  Problems unreadable_;
};

}  // namespace pd
