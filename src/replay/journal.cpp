#include "replay/journal.hpp"

#include <algorithm>
#include <span>
#include <vector>

#include "io/bytes.hpp"
#include "replay/input_codec.hpp"
#include "replay/recorder.hpp"

namespace pd {
namespace {

constexpr std::string_view journal_magic = "PDJOURNL";

// Changes nothing unless the whole entry is sound.
bool apply_entry(Replay& replay, std::string_view body) {
  ByteReader reader(body);
  const std::uint64_t first = reader.fixed(4);
  const std::uint64_t last = reader.fixed(4);
  const std::uint64_t assisted = reader.fixed(1);
  const auto score = static_cast<std::int64_t>(reader.fixed(8));
  const std::uint64_t final_hash = reader.fixed(8);
  if (first > replay.inputs.size() || last < first || assisted > 1 || score < 0 ||
      last > static_cast<std::uint64_t>(max_replay_ticks)) {
    return false;
  }
  // The hashes' room is checked first, so a few bytes cannot ask for a day of inputs.
  const std::size_t hash_room = 8 * (last / ticks_per_second - first / ticks_per_second);
  std::vector<TickInput> inputs;
  if (reader.left() < hash_room || !take_inputs(reader, replay_format, last - first, inputs) ||
      reader.left() != hash_room) {
    return false;
  }
  const bool partner_leaves =
      first > 0 && !inputs.empty() && inputs.front().players < replay.inputs[first - 1].players;
  if (partner_leaves) return false;

  replay.inputs.resize(first);
  replay.inputs.insert(replay.inputs.end(), inputs.begin(), inputs.end());
  replay.hashes.resize(first / ticks_per_second);
  while (reader.left() > 0) replay.hashes.push_back(reader.fixed(8));
  replay.assisted = assisted != 0;
  replay.score = score;
  replay.final_hash = final_hash;
  return true;
}

}  // namespace

std::string journal_header(std::string_view replay_bytes) {
  std::string bytes(journal_magic);
  put_fixed(bytes, journal_format, 4);
  bytes += replay_bytes.substr(replay_bytes.size() - 4);  // its checksum
  return bytes;
}

std::string journal_entry(const Replay& replay, std::int64_t saved_ticks) {
  // No rewind since that save can have gone further back than this.
  const std::int64_t certain = saved_ticks - (can_rewind(replay.mode) ? max_rewind_ticks : 0);
  const auto first = static_cast<std::size_t>(std::clamp<std::int64_t>(certain, 0, replay.ticks()));
  std::string body;
  put_fixed(body, first, 4);
  put_fixed(body, replay.inputs.size(), 4);
  put_fixed(body, replay.assisted ? 1 : 0, 1);
  put_fixed(body, static_cast<std::uint64_t>(replay.score), 8);
  put_fixed(body, replay.final_hash, 8);
  put_inputs(body, std::span(replay.inputs).subspan(first));
  for (const std::uint64_t hash : std::span(replay.hashes).subspan(first / ticks_per_second)) {
    put_fixed(body, hash, 8);
  }

  std::string bytes;
  put_fixed(bytes, body.size(), 4);
  bytes += body;
  put_fixed(bytes, checksum_of(body), 4);
  return bytes;
}

void apply_journal(Replay& replay, std::string_view entries) {
  ByteReader reader(entries);
  while (true) {
    const std::string_view body = reader.take(reader.fixed(4));
    const bool whole = reader.fixed(4) == checksum_of(body) && !reader.failed();
    if (!whole || !apply_entry(replay, body)) return;
  }
}

}  // namespace pd
