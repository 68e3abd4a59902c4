// Whatever a journal holds, it leaves a replay that can be saved and read back: also with its
// checksums made good.

#include "fuzz/fuzzing.hpp"
#include "io/bytes.hpp"
#include "replay/journal.hpp"
#include "replay/recorder.hpp"

using namespace pd;
using namespace pd::test;

namespace {

std::string with_good_checksums(std::string_view entries) {
  std::string sealed;
  for (ByteReader reader(entries); reader.left() > 8;) {
    const std::size_t size = reader.fixed(4);
    const std::string_view body = reader.take(std::min(size, reader.left() - 4));
    reader.take(4);
    put_fixed(sealed, body.size(), 4);
    sealed += body;
    put_fixed(sealed, checksum_of(body), 4);
  }
  return sealed;
}

// Long enough for the stored journal's first entry to follow on.
Replay replay_before() {
  Level level;
  level.name = "Calm";
  level.waves.emplace_back();
  Replay replay = Recorder({.levels = {std::make_shared<const Level>(level)}}, {}).replay();
  replay.inputs.resize(std::size_t{10} * ticks_per_second);
  replay.hashes.resize(10);
  return replay;
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  constexpr std::size_t header = 16;
  static const Replay before = replay_before();
  const std::string_view entries = as_text(data, size).substr(std::min(size, header));
  Replay replay = before;
  apply_journal(replay, entries);
  apply_journal(replay, with_good_checksums(entries));
  const std::optional<Replay> again = decode_replay(encode_replay(replay), "again").value;
  require(again && again->inputs == replay.inputs && again->hashes == replay.hashes,
          "a replay reads back with its journal in it");
  return 0;
}
