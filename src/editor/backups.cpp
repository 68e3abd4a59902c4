#include "editor/backups.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <functional>
#include <random>
#include <system_error>
#include <utility>

#include "io/disk.hpp"
#include "io/native_file.hpp"
#include "io/toml.hpp"
#include "levels/level_file.hpp"
#include "math/hash.hpp"

namespace pd {
namespace {

constexpr double backup_check_seconds = 2;
constexpr std::size_t max_backup_bytes = 8 * max_level_bytes;

std::string name_prefix_for(std::string_view subject) {
  return fmt::format("{:016x}", Hasher().add(subject).value());
}

std::string backup_text(const UnsavedWork& work) {
  const std::optional<std::string> patched = text_of(work.draft);
  std::string text =
      fmt::format("level = {}\n", toml_string(patched ? *patched : write_level(work.draft.level)));
  if (work.on_disk) text += fmt::format("on_disk = {}\n", toml_string(*work.on_disk));
  return text;
}

std::optional<UnsavedWork> read_backup(const std::filesystem::path& path) {
  const Loaded<std::string> bytes = read_file(path, max_backup_bytes);
  const toml::table root = parse_toml(bytes.value.value_or(""), "").value.value_or(toml::table{});
  Loaded<Draft> draft = draft_from(root["level"].value_or(std::string()), "");
  if (!draft.value) return std::nullopt;
  return UnsavedWork{std::move(*draft.value), root["on_disk"].value<std::string>()};
}

std::vector<std::string> names_newest_first(const std::filesystem::path& folder) {
  std::multimap<std::filesystem::file_time_type, std::string, std::greater<>> dated;
  std::error_code ignored;
  for (const std::filesystem::path& path : list_folder(folder)) {
    dated.emplace(std::filesystem::last_write_time(path, ignored), to_utf8(path.filename()));
  }
  std::vector<std::string> names;
  names.reserve(dated.size());
  for (const auto& [time, name] : dated) names.push_back(name);
  return names;
}

}  // namespace

Backups::Backups(const std::optional<std::filesystem::path>& data_dir, bool in_background)
    : worker_([this] { write_all(); }, in_background) {
  if (data_dir) folder_ = *data_dir / "drafts";
}

Backups::~Backups() {
  worker_.wait();
  while (!files_.empty()) forget(files_.begin()->first);
}

std::string Backups::new_name(std::string_view subject) {
  return name_for(subject, std::random_device()());
}

std::string Backups::name_for(std::string_view subject, std::uint32_t tag) {
  return fmt::format("{}-{:08x}.toml", name_prefix_for(subject), tag);
}

std::string Backups::subject_of(const std::filesystem::path& level_file) {
  std::error_code ignored;
  return to_utf8(
      std::filesystem::weakly_canonical(std::filesystem::absolute(level_file, ignored), ignored));
}

std::optional<std::string> Backups::origin_of(std::string_view draft) {
  if (draft.size() > max_backup_bytes) return std::nullopt;
  return parse_toml(draft, "").value.value_or(toml::table{})["on_disk"].value<std::string>();
}

std::optional<Backups::Found> Backups::claim(std::string_view subject) {
  worker_.wait();
  take_results();
  const std::string prefix = name_prefix_for(subject);
  for (auto& [name, file] : files_) {
    if (!name.starts_with(prefix) || !file.is_released || !file.work) continue;
    file.is_released = false;
    return Found{name, *file.work};  // it has yet to reach the disk
  }
  if (!folder_) return std::nullopt;
  for (const std::string& name : names_newest_first(*folder_)) {
    if (!name.starts_with(prefix) || files_.contains(name)) continue;
    std::optional<UnsavedWork> work = take_lock(name) ? read_backup(path_of(name)) : std::nullopt;
    if (work) return Found{name, std::move(*work)};
    forget(name);
  }
  return std::nullopt;
}

void Backups::keep(const std::string& name, std::optional<UnsavedWork> work) {
  if (!work && !files_.contains(name)) return;
  File& file = files_[name];
  file.work = std::move(work);
  file.is_due = true;
}

void Backups::rename(const std::string& from, const std::string& to) {
  worker_.wait();
  take_results();
  take_lock(to);
  // If this fails the work is merely offered once more.
  if (folder_) native::replace(path_of(from), path_of(to));
  forget(from);
}

void Backups::release(const std::string& name) {
  if (const auto file = files_.find(name); file != files_.end()) file->second.is_released = true;
}

std::optional<Problem> Backups::update(double seconds) {
  seconds_since_check_ += seconds;
  if (worker_.is_busy()) return std::nullopt;
  take_results();
  if (seconds_since_check_ >= backup_check_seconds) {
    seconds_since_check_ = 0;
    // Where there are no locks, as in a browser, another editor may have taken a file for its own.
    for (auto& [name, file] : files_) {
      if (file.work && (file.has_failed || is_missing(path_of(name)))) file.is_due = true;
    }
  }
  start_writing();
  return std::exchange(said_failure_, is_failing()) ? std::nullopt : failure_;
}

std::optional<Problem> Backups::finish() {
  worker_.wait();
  take_results();
  for (auto& [name, file] : files_) file.is_due = file.is_due || file.has_failed;
  start_writing();
  worker_.wait();
  take_results();
  return failure_;
}

std::filesystem::path Backups::path_of(const std::string& name) const {
  return folder_.value_or("") / path_from_utf8(name);
}

// False only if another editor holds it.
bool Backups::take_lock(const std::string& name) {
  File& file = files_[name];
  if (file.lock || !folder_) return true;
  std::error_code error;
  std::filesystem::create_directories(*folder_, error);
  std::intptr_t handle = -1;
  error = native::try_lock(path_of('.' + name + ".lock"), handle);
  if (!error) file.lock = handle;
  return error != std::errc::device_or_resource_busy;
}

void Backups::forget(const std::string& name) {
  const auto file = files_.find(name);
  if (file == files_.end()) return;
  if (const std::optional<std::intptr_t> lock = file->second.lock) {
    native::unlock(*lock);
    std::error_code ignored;
    std::filesystem::remove(path_of('.' + name + ".lock"), ignored);
  }
  files_.erase(file);
}

void Backups::start_writing() {
  for (auto& [name, file] : files_) {
    if (!std::exchange(file.is_due, false)) continue;
    if (file.work) take_lock(name);
    writes_.push_back({name, file.work});
  }
  if (!writes_.empty()) worker_.start();
}

void Backups::write_all() {
  for (Write& write : writes_) {
    std::error_code ignored;
    if (!folder_) {
      if (write.work) write.failure = {.cause = no_home_folder};
    } else if (write.work) {
      write.failure = write_file(path_of(write.name), backup_text(*write.work));
    } else {
      std::filesystem::remove(path_of(write.name), ignored);
    }
  }
}

void Backups::take_results() {
  for (const Write& write : writes_) {
    files_[write.name].has_failed = write.failure.has_value();
    if (write.failure) failure_ = write.failure;
  }
  writes_.clear();
  bool any_failed = false;
  for (auto next = files_.begin(); next != files_.end();) {
    const auto& [name, file] = *next++;
    any_failed = any_failed || file.has_failed;
    if (file.is_released && !file.is_due && !file.has_failed) forget(name);
  }
  if (!any_failed) failure_.reset();
}

}  // namespace pd
