#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>

#include "editor/backups.hpp"
#include "editor/history.hpp"
#include "io/watcher.hpp"

namespace pd {

struct EditorFolders {
  std::filesystem::path resource_dir;
  std::optional<std::filesystem::path> data_dir;
};

// A level open in the editor: its history, its file, and the backup that outlives a crash.
class Document {
 public:
  // With no path it is a new level, as it is for a file that is not there yet. One of the game's
  // own levels opens as a remix, which is saved among the player's. `backups` must outlive it.
  static Loaded<std::unique_ptr<Document>> open(const std::optional<std::filesystem::path>& path,
                                                const EditorFolders& folders, Backups& backups,
                                                bool as_remix = false);

  History history;

  const Draft& draft() const { return history.draft(); }
  const std::optional<std::filesystem::path>& path() const { return path_; }
  bool is_on_disk() const { return on_disk_.has_value(); }
  bool is_modified() const { return history.version() != saved_version_; }

  // The file as it would be saved, or why it would not pass `check`.
  Loaded<std::string> text() const;

  // Refuses if the file `has_changed_outside`, unless that was overruled.
  [[nodiscard]] std::optional<Problem> save();
  [[nodiscard]] std::optional<Problem> save_as_copy();

  bool has_changed_outside() const;
  void overrule_outside_change();
  // Reads the file again, as a step that can be undone.
  Problems reload();

  // Unsaved work that a crash or a closed window left behind. Restore or discard it before editing.
  const Draft* found_backup() const { return found_ ? &found_->work.draft : nullptr; }
  void restore_backup();
  void discard_backup();

  // Once a frame. It backs up each finished step, and says whether the file has just been changed
  // by another program.
  bool update(double seconds);
  // Work that the player has given up is not kept.
  void close(bool keep_unsaved);

 private:
  Document(Draft draft, EditorFolders folders, Backups& backups, std::string subject);
  void use_file(const std::filesystem::path& path, std::optional<std::string> bytes);
  std::optional<Problem> write_to(const std::filesystem::path& path);
  void back_up();

  EditorFolders folders_;
  std::optional<std::filesystem::path> path_;
  std::optional<std::string> on_disk_;  // the file as last read or written
  std::optional<FileWatcher> watcher_;
  std::uint64_t saved_version_ = 0;

  Backups& backups_;
  std::string subject_;  // what its backup is filed under
  std::string backup_name_;
  std::optional<Backups::Found> found_;
  std::uint64_t backed_up_version_ = 0;
  double unbacked_seconds_ = 0;
};

}  // namespace pd
