#pragma once

// The folder replays/: each run's file, and beside it the journal of one that is being played.

#include <cstdint>
#include <optional>
#include <string>

#include "profile/storage.hpp"
#include "replay/replay.hpp"

namespace pd {

// Where a replay of this name is, in a Storage. A name cannot point outside the folder.
std::string replay_file(const std::string& name);
std::string journal_file(const std::string& name);

// With all that its journal adds. No value and no problem if it is not there.
Loaded<Replay> read_replay(const Storage& storage, const std::string& name);

// Only for use under the storage's lock.
class ReplayWriter {
 public:
  explicit ReplayWriter(Storage& storage) : storage_(storage) {}

  std::optional<Problem> write_whole(const std::string& name, const Replay& replay);

  // Adds to the journal if both files are as this writer left them, and else writes the whole.
  std::optional<Problem> write_newest(const std::string& name, const Replay& replay);

  // Moves what a killed copy left in a journal into the replay, if there is room.
  void fold_journal(const std::string& name);

  void remove(const std::string& name);

 private:
  struct Written {
    std::string name;
    std::int64_t ticks = 0;
    std::size_t replay_bytes = 0;
    std::optional<std::size_t> journal_bytes;
    std::string header;  // for its journal
  };

  Storage& storage_;
  Written last_;
};

}  // namespace pd
