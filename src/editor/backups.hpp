#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "editor/draft.hpp"
#include "profile/worker.hpp"

namespace pd {

struct UnsavedWork {
  Draft draft;
  std::optional<std::string> on_disk;  // the file that it was made from
};

// The data directory's drafts/: one file for each editor that has unsaved work. It outlives the
// editors, so that a file that could not be written is tried again until the game ends.
class Backups {
 public:
  Backups(const std::optional<std::filesystem::path>& data_dir, bool in_background);
  ~Backups();
  Backups(const Backups&) = delete;
  Backups& operator=(const Backups&) = delete;

  // One that no other editor has. `subject` is the level's file, or empty for a new level.
  static std::string new_name(std::string_view subject);
  static std::string name_for(std::string_view subject, std::uint32_t tag);
  // The same however the path is spelt.
  static std::string subject_of(const std::filesystem::path& level_file);
  // The text of the file that a draft with these bytes was made from, if there was one.
  static std::optional<std::string> origin_of(std::string_view draft);

  struct Found {
    std::string name;
    UnsavedWork work;
  };
  // The newest work on the subject whose editor has gone. It is the caller's until released.
  std::optional<Found> claim(std::string_view subject);

  void keep(const std::string& name, std::optional<UnsavedWork> work);  // nothing removes it
  void rename(const std::string& from, const std::string& to);          // and releases `from`
  void release(const std::string& name);

  // Once a frame. Gives the cause when writing has just begun to fail.
  std::optional<Problem> update(double seconds);
  bool is_failing() const { return failure_.has_value(); }

  // Waits for the disk. Gives the cause if some work could not be kept.
  std::optional<Problem> finish();

 private:
  struct File {
    std::optional<UnsavedWork> work;
    std::optional<std::intptr_t> lock;  // tells other copies of the game that it is in use
    bool is_due = false;
    bool has_failed = false;
    bool is_released = false;
  };

  struct Write {
    std::string name;
    std::optional<UnsavedWork> work;
    std::optional<Problem> failure;
  };

  std::filesystem::path path_of(const std::string& name) const;
  bool take_lock(const std::string& name);
  void forget(const std::string& name);
  void start_writing();
  void write_all();
  void take_results();

  std::optional<std::filesystem::path> folder_;
  std::map<std::string, File> files_;
  std::optional<Problem> failure_;
  bool said_failure_ = false;
  double seconds_since_check_ = 0;
  std::vector<Write> writes_;  // the worker's while it is busy
  Worker worker_;
};

}  // namespace pd
