#include "profile/replay_files.hpp"

#include "replay/journal.hpp"

namespace pd {

std::string replay_file(const std::string& name) {
  return "replays/" + name.substr(name.find_last_of("/\\") + 1);
}

std::string journal_file(const std::string& name) {
  const std::string file = replay_file(name);
  return file.substr(0, file.rfind('.')).append(journal_extension);
}

Loaded<Replay> read_replay(const Storage& storage, const std::string& name) {
  // The journal first: if another copy folds it in meanwhile, the replay then has it all.
  const Loaded<std::string> journal = storage.read(journal_file(name), max_replay_bytes);
  const Loaded<std::string> bytes = storage.read(replay_file(name), max_replay_bytes);
  if (!bytes.value) return {std::nullopt, bytes.problems};
  if (!journal.problems.empty()) return {std::nullopt, journal.problems};
  Loaded<Replay> replay = decode_replay(*bytes.value, replay_file(name));
  if (!replay.value || !journal.value) return replay;
  // One with another header was left by a kill just after the replay had taken it in.
  if (const std::string header = journal_header(*bytes.value); journal.value->starts_with(header)) {
    apply_journal(*replay.value, std::string_view(*journal.value).substr(header.size()));
  }
  return replay;
}

std::optional<Problem> ReplayWriter::write_whole(const std::string& name, const Replay& replay) {
  const std::string bytes = encode_replay(replay);
  if (std::optional<Problem> failure = storage_.write(replay_file(name), bytes)) return failure;
  if (storage_.size(journal_file(name))) storage_.remove(journal_file(name));
  last_ = {name, replay.ticks(), bytes.size(), std::nullopt, journal_header(bytes)};
  return std::nullopt;
}

std::optional<Problem> ReplayWriter::write_newest(const std::string& name, const Replay& replay) {
  const std::string journal = journal_file(name);
  if (name != last_.name || storage_.size(replay_file(name)) != last_.replay_bytes ||
      storage_.size(journal) != last_.journal_bytes) {
    return write_whole(name, replay);
  }
  const std::string entry = journal_entry(replay, last_.ticks);
  const std::size_t size = last_.journal_bytes.value_or(last_.header.size()) + entry.size();
  if (size > max_replay_bytes) return write_whole(name, replay);
  std::optional<Problem> failure = last_.journal_bytes
                                       ? storage_.append(journal, entry)
                                       : storage_.write(journal, last_.header + entry);
  if (failure) return failure;
  last_.ticks = replay.ticks();
  last_.journal_bytes = size;
  return std::nullopt;
}

void ReplayWriter::fold_journal(const std::string& name) {
  if (const std::optional<Replay> replay = read_replay(storage_, name).value) {
    write_whole(name, *replay);
  }
}

void ReplayWriter::remove(const std::string& name) {
  if (storage_.size(journal_file(name))) storage_.remove(journal_file(name));
  storage_.remove(replay_file(name));
}

}  // namespace pd
