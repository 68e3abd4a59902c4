#include "io/disk.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cerrno>
#include <chrono>
#include <fstream>
#include <random>
#include <thread>

#include "io/native_file.hpp"
#include "io/text.hpp"

namespace pd {
namespace {

namespace fs = std::filesystem;

constexpr auto lock_pause = std::chrono::milliseconds(2);
constexpr int lock_attempts = 5000;  // ten seconds: many times the slowest save
constexpr auto abandoned_after = std::chrono::hours(1);
constexpr int most_links = 16;

std::string in_bytes(std::size_t bytes) {
  constexpr std::size_t kib = 1024;
  if (bytes % (kib * kib) == 0) return fmt::format("{} MiB", bytes / (kib * kib));
  return bytes % kib == 0 ? fmt::format("{} KiB", bytes / kib) : fmt::format("{} bytes", bytes);
}

std::optional<std::string> why_not_a_file(const fs::path& path) {
  std::error_code error;
  const fs::file_status status = fs::status(path, error);
  if (status.type() == fs::file_type::not_found) return "no such file";
  if (error) return "cannot be read: " + error.message();
  if (fs::is_directory(status)) return "is a directory, not a file";
  if (!fs::is_regular_file(status)) return "is a pipe or a device, not an ordinary file";
  return std::nullopt;
}

fs::path through_links(fs::path path) {
  std::error_code error;
  for (int i = 0; i < most_links && fs::is_symlink(path, error); ++i) {
    path = path.parent_path() / fs::read_symlink(path, error);
  }
  return path;
}

std::error_code make_folder_for(const fs::path& path) {
  std::error_code error;
  if (path.has_parent_path()) fs::create_directories(path.parent_path(), error);
  return error;
}

// A saver that is killed leaves its draft behind.
void remove_abandoned_drafts(const fs::path& folder) {
  std::error_code error;
  std::error_code ignored;
  const auto cutoff = fs::file_time_type::clock::now() - abandoned_after;
  for (fs::directory_iterator entry(folder, error), end; !error && entry != end;
       entry.increment(error)) {
    if (entry->path().extension() == ".pd-draft" && entry->last_write_time(ignored) < cutoff) {
      fs::remove(entry->path(), ignored);
    }
  }
}

// Renaming over a file asks only the folder's leave, and root may open anything.
bool is_read_only(const fs::path& path) {
  constexpr fs::perms anyone =
      fs::perms::owner_write | fs::perms::group_write | fs::perms::others_write;
  std::error_code ignored;
  return (fs::status(path, ignored).permissions() & anyone) == fs::perms::none ||
         !std::fstream(path, std::ios::in | std::ios::out);
}

std::error_code write_and_swap(const fs::path& target, std::string_view bytes) {
  std::random_device entropy;
  const fs::path draft = target.parent_path() / fmt::format(".{:08x}.pd-draft", entropy());
  std::error_code ignored;
  std::error_code error = native::write_new(draft, bytes);
  const bool exists = !is_missing(target);
  if (!error && exists) fs::permissions(draft, fs::status(target, ignored).permissions(), ignored);
  if (!error && exists && fs::hard_link_count(target, ignored) > 1) {
    // A rename would part the file from its other names.
    fs::copy_file(draft, target, fs::copy_options::overwrite_existing, error);
  } else if (!error) {
    error = native::replace(draft, target);
  }
  fs::remove(draft, ignored);
  return error;
}

}  // namespace

fs::path path_from_utf8(std::string_view text) {
#ifdef _WIN32
  // The conversion to UTF-16 throws on stray bytes.
  const std::string valid = is_utf8(text) ? std::string(text) : printable(text);
  return {std::u8string(valid.begin(), valid.end())};
#else
  return {text};
#endif
}

std::string to_utf8(const fs::path& path) {
  const std::u8string text = path.u8string();
  return {text.begin(), text.end()};
}

Problem file_problem(const fs::path& path, std::string cause) {
  return {to_utf8(path), {}, std::move(cause)};
}

bool is_missing(const fs::path& path) {
  std::error_code ignored;
  return fs::status(path, ignored).type() == fs::file_type::not_found;
}

bool is_same_file(const fs::path& one, const fs::path& other) {
  std::error_code ignored;
  if (!is_missing(one)) {
    return fs::is_regular_file(one, ignored) && fs::equivalent(one, other, ignored);
  }
  const auto in_full = [&](const fs::path& path) {
    return fs::weakly_canonical(fs::absolute(through_links(path), ignored), ignored);
  };
  return in_full(one) == in_full(other);
}

std::vector<fs::path> list_folder(const fs::path& folder) {
  std::vector<fs::path> paths;
  std::error_code error;
  for (fs::directory_iterator entry(folder, error), end; !error && entry != end;
       entry.increment(error)) {
    if (!to_utf8(entry->path().filename()).starts_with('.')) paths.push_back(entry->path());
  }
  std::sort(paths.begin(), paths.end());
  return paths;
}

std::string too_large(std::uintmax_t bytes, std::size_t max_bytes) {
  return fmt::format("is too large: {} bytes, and the limit is {}", bytes, in_bytes(max_bytes));
}

Loaded<std::string> read_file(const fs::path& path, std::size_t max_bytes) {
  const auto refuse = [&](std::string cause) {
    return Loaded<std::string>{std::nullopt, {file_problem(path, std::move(cause))}};
  };
  if (const auto cause = why_not_a_file(path)) return refuse(*cause);
  std::ifstream file(path, std::ios::binary | std::ios::ate);
  const std::streamoff size = file.tellg();
  if (size < 0) return refuse("cannot be read: " + std::generic_category().message(errno));
  if (static_cast<std::uintmax_t>(size) > max_bytes) {
    return refuse(too_large(static_cast<std::uintmax_t>(size), max_bytes));
  }
  std::string bytes(static_cast<std::size_t>(size), '\0');
  if (!file.seekg(0).read(bytes.data(), size)) return refuse("cannot be read to its end");
  return {std::move(bytes), {}};
}

bool file_starts_with(const fs::path& path, std::string_view prefix) {
  if (why_not_a_file(path)) return false;
  std::string start(prefix.size(), '\0');
  std::ifstream file(path, std::ios::binary);
  return file.read(start.data(), static_cast<std::streamsize>(start.size())) && start == prefix;
}

std::optional<Problem> write_file(const fs::path& path, std::string_view bytes) {
  const fs::path target = through_links(path);
  if (!is_missing(target)) {
    if (const auto cause = why_not_a_file(target)) return file_problem(path, *cause);
    if (is_read_only(target)) return file_problem(path, "cannot be saved: it is read-only");
  }
  std::error_code error = make_folder_for(target);
  if (!error) error = write_and_swap(target, bytes);
  if (error) return file_problem(path, "cannot be saved: " + error.message());
  remove_abandoned_drafts(target.parent_path());
  return std::nullopt;
}

std::optional<Problem> append_to_file(const fs::path& path, std::string_view bytes) {
  const std::error_code error = native::append(path, bytes);
  if (error) return file_problem(path, "cannot be saved: " + error.message());
  return std::nullopt;
}

fs::path unused_name(const fs::path& path, std::string_view label) {
  fs::path aside;
  std::error_code ignored;
  for (int number = 1; aside.empty() || fs::exists(aside, ignored); ++number) {
    aside = path.parent_path() / path.stem();
    aside += fmt::format(".{}-{}", label, number);
    aside += path.extension();
  }
  return aside;
}

FileLock::FileLock(const fs::path& path) {
  fs::path lock = path.parent_path() / ".";
  lock += path.filename();
  lock += ".lock";
  std::error_code error = make_folder_for(lock);
  if (!error) error = native::try_lock(lock, handle_);
  for (int i = 0; i < lock_attempts && error == std::errc::device_or_resource_busy; ++i) {
    std::this_thread::sleep_for(lock_pause);
    error = native::try_lock(lock, handle_);
  }
  if (error) problem_ = file_problem(path, "cannot be saved: " + error.message());
}

FileLock::~FileLock() {
  if (!problem_) native::unlock(handle_);
}

}  // namespace pd
