#pragma once

#include <filesystem>
#include <map>
#include <memory>
#include <string>

#include "profile/profile.hpp"

namespace pd::test {

// As another copy of the game would, but with each change saved before the call returns.
inline Profile open_profile(std::shared_ptr<Storage> storage) {
  return {{}, {.storage = std::move(storage), .saves_in_background = false}};
}

inline Profile open_profile(const std::filesystem::path& data_dir) {
  return open_profile(disk_storage(data_dir));
}

// Saves a replay as an ended run with no score, and gives its name.
inline std::string keep_replay(Profile& profile, const Replay& replay) {
  LoggedRun run = start_logging(replay, profile.new_run_tag());
  run.unfinished = false;
  run.ticks = replay.ticks();
  profile.change(std::make_shared<const SaveRun>(SaveRun{run, replay}));
  return run.name();
}

// A disk that can fill up, and a program that can die between any two changes to it.
class MemoryStorage final : public Storage {
 public:
  struct Killed {};

  Loaded<std::string> read(const std::string& name, std::size_t /*max_bytes*/) const override {
    return files.contains(name) ? Loaded<std::string>{files.at(name), {}} : Loaded<std::string>{};
  }

  std::optional<Problem> write(const std::string& name, std::string_view bytes) override {
    count_change();
    if (refused && name.starts_with(*refused)) return Problem{name, {}, "cannot be saved: no room"};
    files[name] = bytes;
    bytes_written += bytes.size();
    return std::nullopt;
  }

  // A kill or a refusal leaves the first half of the bytes.
  std::optional<Problem> append(const std::string& name, std::string_view bytes) override {
    files.at(name) += bytes.substr(0, bytes.size() / 2);
    count_change();
    if (refused && name.starts_with(*refused)) return Problem{name, {}, "cannot be saved: no room"};
    files.at(name) += bytes.substr(bytes.size() / 2);
    bytes_written += bytes.size();
    return std::nullopt;
  }

  std::optional<std::size_t> size(const std::string& name) const override {
    return files.contains(name) ? std::optional(files.at(name).size()) : std::nullopt;
  }

  void remove(const std::string& name) override {
    count_change();
    files.erase(name);
  }

  std::vector<std::string> list(const std::string& folder) const override {
    const std::string start = folder.empty() ? "" : folder + "/";
    std::vector<std::string> names;
    for (const auto& [name, bytes] : files) {
      if (name.starts_with(start) && name.find('/', start.size()) == std::string::npos) {
        names.push_back(name.substr(start.size()));
      }
    }
    return names;
  }

  std::optional<Problem> while_locked(const std::function<void()>& work) override {
    work();
    return std::nullopt;
  }

  WriteBack write_back() const override { return page; }

  std::map<std::string, std::string> files;
  std::size_t bytes_written = 0;
  WriteBack page;
  std::optional<std::string> refused;  // how the names that cannot be written begin
  int changes_to_live = -1;            // once it has counted down, Killed is thrown

 private:
  void count_change() {
    if (changes_to_live >= 0 && changes_to_live-- == 0) throw Killed();
  }
};

}  // namespace pd::test
