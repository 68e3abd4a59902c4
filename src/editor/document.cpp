#include "editor/document.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "io/disk.hpp"
#include "io/text.hpp"
#include "levels/level_file.hpp"
#include "levels/own_levels.hpp"

namespace pd {
namespace {

namespace fs = std::filesystem;

constexpr double longest_unbacked_seconds = 1;  // in the middle of a drag or of typing
constexpr std::size_t max_remixed_name_characters = 190;

bool is_shipped(const fs::path& path, const fs::path& resource_dir) {
  std::error_code error;
  for (fs::recursive_directory_iterator entry(resource_dir / "levels", error), end;
       !error && entry != end; entry.increment(error)) {
    if (is_same_file(entry->path(), path)) return true;
  }
  return false;
}

}  // namespace

Document::Document(Draft draft, EditorFolders folders, Backups& backups, std::string subject)
    : history(std::move(draft)),
      folders_(std::move(folders)),
      backups_(backups),
      subject_(std::move(subject)),
      backup_name_(Backups::new_name(subject_)),
      found_(backups.claim(subject_)) {}

Loaded<std::unique_ptr<Document>> Document::open(const std::optional<fs::path>& path,
                                                 const EditorFolders& folders, Backups& backups,
                                                 bool as_remix) {
  Loaded<Draft> draft{new_draft(), {}};
  Loaded<std::string> bytes;
  if (path && !is_missing(*path)) {
    bytes = read_file(*path, max_level_bytes);
    if (!bytes.value) return {std::nullopt, bytes.problems};
    if (!bytes.value->empty()) draft = draft_from(*bytes.value, to_utf8(*path));
  }
  if (!draft.value) return {std::nullopt, draft.problems};
  const bool remix = path && (as_remix || is_shipped(*path, folders.resource_dir));
  if (remix) {
    std::string& name = draft.value->level.name;
    name = fmt::format("{} remix", first_characters(name, max_remixed_name_characters));
  }
  std::unique_ptr<Document> document(new Document(std::move(*draft.value), folders, backups,
                                                  path ? Backups::subject_of(*path) : ""));
  if (path && !remix) document->use_file(*path, bytes.value);
  return {std::move(document), {}};
}

void Document::use_file(const fs::path& path, std::optional<std::string> bytes) {
  watcher_.emplace(path);
  path_ = watcher_->path();
  on_disk_ = std::move(bytes);
  saved_version_ = history.version();
}

Loaded<std::string> Document::text() const {
  std::optional<std::string> text = text_of(draft());
  const Loaded<Level> read = parse_level(text.value_or(""), "");
  if (read.value && fingerprint_of(*read.value) == fingerprint_of(draft().level)) {
    return {std::move(text), {}};
  }
  const bool refused = text && !read.value;
  return {std::nullopt,
          {{.cause = refused ? read.problems.front().cause
                             : "this change cannot be written into the file as it is laid out"}}};
}

std::optional<Problem> Document::save() {
  if (!path_) return save_as_copy();
  if (has_changed_outside()) return file_problem(*path_, "was changed by another program");
  return write_to(*path_);
}

std::optional<Problem> Document::save_as_copy() {
  if (!folders_.data_dir) return Problem{.cause = no_home_folder};
  return write_to(new_level_file(*folders_.data_dir, draft().level.name));
}

std::optional<Problem> Document::write_to(const fs::path& path) {
  history.end_step();
  const Loaded<std::string> bytes = text();
  if (!bytes.value) return bytes.problems.front();
  if (auto failure = write_file(path, *bytes.value)) return failure;
  use_file(path, bytes.value);
  close(false);
  subject_ = Backups::subject_of(path);
  backup_name_ = Backups::new_name(subject_);
  return std::nullopt;
}

// A file that has gone holds nothing to overwrite.
bool Document::has_changed_outside() const {
  return path_ && !is_missing(*path_) && read_file(*path_, max_level_bytes).value != on_disk_;
}

void Document::overrule_outside_change() {
  if (path_) on_disk_ = read_file(*path_, max_level_bytes).value;
}

Problems Document::reload() {
  if (!path_) return {};
  const Loaded<std::string> bytes = read_file(*path_, max_level_bytes);
  if (!bytes.value) return bytes.problems;
  Loaded<Draft> read = draft_from(*bytes.value, to_utf8(path_->filename()));
  if (!read.value) return read.problems;
  read.value->wave = std::min(draft().wave, read.value->level.waves.size() - 1);
  history.end_step();
  history.change(std::move(*read.value));
  history.end_step();
  use_file(*path_, bytes.value);
  return {};
}

void Document::restore_backup() {
  if (!found_) return;
  history.change(std::move(found_->work.draft));
  history.end_step();
  on_disk_ = std::move(found_->work.on_disk);  // so that an outside edit since then is noticed
  backups_.rename(found_->name, backup_name_);
  found_.reset();
  back_up();
}

void Document::discard_backup() {
  if (!found_) return;
  backups_.keep(found_->name, std::nullopt);
  backups_.release(found_->name);
  found_ = backups_.claim(subject_);
}

bool Document::update(double seconds) {
  if (history.version() != backed_up_version_) {
    unbacked_seconds_ += seconds;
    if (!history.is_in_step() || unbacked_seconds_ >= longest_unbacked_seconds) back_up();
  }
  return watcher_ && watcher_->changed(seconds) && has_changed_outside();
}

void Document::close(bool keep_unsaved) {
  if (found_) backups_.release(found_->name);
  found_.reset();
  back_up();
  if (!keep_unsaved) backups_.keep(backup_name_, std::nullopt);
  backups_.release(backup_name_);
}

void Document::back_up() {
  backed_up_version_ = history.version();
  unbacked_seconds_ = 0;
  backups_.keep(backup_name_,
                is_modified() ? std::optional(UnsavedWork{draft(), on_disk_}) : std::nullopt);
}

}  // namespace pd
