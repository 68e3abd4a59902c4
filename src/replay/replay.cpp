// docs/formats.md gives the layout.

#include "replay/replay.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "io/bytes.hpp"
#include "io/calendar.hpp"
#include "io/disk.hpp"
#include "io/text.hpp"
#include "levels/campaign_file.hpp"
#include "levels/level_file.hpp"
#include "replay/input_codec.hpp"

namespace pd {
namespace {

constexpr std::string_view magic = "PDREPLAY";
constexpr std::size_t envelope_bytes = 16;  // magic, format and size
constexpr std::size_t checksum_bytes = 4;
constexpr std::size_t hash_bytes = 8;

constexpr std::uint32_t assisted_flag = 1;
constexpr std::uint32_t arcade_flag = 2;

void put_text(std::string& bytes, std::string_view text) {
  put_fixed(bytes, text.size(), 4);
  bytes += text;
}

std::string_view take_text(ByteReader& reader) {
  return reader.take(reader.fixed(4));
}

std::string too_new(std::string_view what, std::uint64_t version, std::uint64_t newest) {
  return fmt::format("has {} {}, newer than this version of the game reads ({}); update the game",
                     what, version, newest);
}

std::optional<std::string> envelope_fault(std::string_view bytes) {
  if (bytes.empty()) return "is empty, not a replay";
  if (!bytes.starts_with(magic.substr(0, bytes.size()))) return "is not a Planetary Defense replay";
  if (bytes.size() > max_replay_bytes) return too_large(bytes.size(), max_replay_bytes);
  if (bytes.size() < envelope_bytes + checksum_bytes) return "is truncated inside its header";
  ByteReader reader(bytes.substr(magic.size()));
  const std::uint64_t format = reader.fixed(4);
  const std::uint64_t size = reader.fixed(4);
  if (format > replay_format) return too_new("replay format", format, replay_format);
  if (bytes.size() < size) return fmt::format("is truncated: {} of {} bytes", bytes.size(), size);
  if (bytes.size() > size) {
    return fmt::format("is altered: it has {} bytes and should end after {}", bytes.size(), size);
  }
  const std::size_t covered = bytes.size() - checksum_bytes;
  if (format == 0 ||
      ByteReader(bytes.substr(covered)).fixed(4) != checksum_of(bytes.substr(0, covered))) {
    return "is altered or damaged: its checksum does not match";
  }
  return std::nullopt;
}

struct Counts {
  std::uint32_t format = 0;
  std::size_t levels = 0;
  std::size_t ticks = 0;
};

// Gives the name of the first field that no replay can have.
std::optional<std::string_view> take_header(ByteReader& reader, Replay& replay, Counts& counts) {
  replay.mode = static_cast<RunMode>(reader.fixed(1));
  const std::uint64_t flags = reader.fixed(1);
  replay.plan.difficulty = static_cast<Difficulty>(reader.fixed(1));
  counts.levels = reader.fixed(1);
  replay.plan.first_wave = static_cast<std::int32_t>(reader.fixed(4));
  replay.plan.seed = reader.fixed(8);
  replay.unix_time = static_cast<std::int64_t>(reader.fixed(8));
  replay.score = static_cast<std::int64_t>(reader.fixed(8));
  replay.final_hash = reader.fixed(hash_bytes);
  counts.ticks = reader.fixed(4);
  replay.assisted = (flags & assisted_flag) != 0;
  replay.plan.arcade = (flags & arcade_flag) != 0;

  if (reader.failed()) return "header";
  if (replay.mode > RunMode::campaign) return "mode";
  if (flags > (assisted_flag | arcade_flag)) return "flags field";
  if (replay.plan.difficulty > Difficulty::hard) return "difficulty";
  if (counts.levels == 0 || counts.levels > max_replay_levels) return "number of levels";
  if (replay.unix_time < 0 || replay.unix_time > last_unix_time) return "date";
  if (replay.score < 0) return "score";
  if (counts.ticks > static_cast<std::size_t>(max_replay_ticks)) return "length";
  return std::nullopt;
}

void put_rules(std::string& bytes, const RunPlan& plan) {
  put_fixed(bytes, plan.rules_version, 2);
  put_fixed(bytes, plan.players, 1);
  put_fixed(bytes, plan.rank, 1);
  put_fixed(bytes, plan.modules.size(), 1);
  for (const std::string& module : plan.modules) put_text(bytes, module);
  put_fixed(bytes, plan.rule_files ? plan.rule_files->size() : 0, 1);
  if (!plan.rule_files) return;
  for (const RuleFile& file : *plan.rule_files) {
    put_text(bytes, file.name);
    put_text(bytes, file.text);
  }
}

std::optional<std::string_view> take_rules(ByteReader& reader, RunPlan& plan) {
  plan.rules_version = static_cast<std::uint16_t>(reader.fixed(2));
  plan.players = static_cast<std::uint8_t>(reader.fixed(1));
  plan.rank = static_cast<std::uint8_t>(reader.fixed(1));
  plan.modules.resize(reader.fixed(1));
  for (std::string& module : plan.modules) module = take_text(reader);
  RuleFiles files(reader.fixed(1));
  for (RuleFile& file : files) {
    file.name = take_text(reader);
    file.text = take_text(reader);
  }
  if (!files.empty()) plan.rule_files = std::make_shared<const RuleFiles>(std::move(files));
  if (reader.failed()) return "list of rule files";
  if (plan.rules_version == 0) return "rules version";
  if (plan.players == 0 || plan.players > max_players) return "number of players";
  if (plan.modules.size() > max_replay_modules) return "number of modules";
  return std::nullopt;
}

Problems take_levels(ByteReader& reader, std::size_t count, const std::string& file,
                     RunPlan& plan) {
  while (plan.levels.size() < count) {
    const std::string_view text = take_text(reader);
    Loaded<Level> level =
        parse_level(text, fmt::format("{} (level {})", file, plan.levels.size() + 1));
    if (!level.value) return level.problems;
    plan.levels.push_back(std::make_shared<const Level>(std::move(*level.value)));
  }
  return {};
}

Problems take_campaign(const std::string& file, RunPlan& plan) {
  if (!plan.rule_files) return {};
  Loaded<Campaign> campaign = parse_campaign(*plan.rule_files, file);
  if (!campaign.value) return campaign.problems;
  plan.campaign = std::make_shared<const Campaign>(std::move(*campaign.value));
  if (const auto fault = campaign_plan_fault(plan)) return {{file, {}, "is altered: " + *fault}};
  return {};
}

std::optional<std::string_view> take_play(ByteReader& reader, Counts counts, Replay& replay) {
  const auto waves = static_cast<std::int32_t>(replay.plan.levels.front()->waves.size());
  if (replay.plan.first_wave < 0 || replay.plan.first_wave >= waves) return "first wave";
  // The hashes' room is checked first, so a few bytes cannot ask for a day of inputs.
  const std::size_t seconds = counts.ticks / ticks_per_second;
  if (reader.left() < seconds * hash_bytes) return "length";
  if (!take_inputs(reader, counts.format, counts.ticks, replay.inputs)) return "input list";
  if (reader.left() != seconds * hash_bytes) return "hash list";
  replay.hashes.resize(seconds);
  for (std::uint64_t& hash : replay.hashes) hash = reader.fixed(hash_bytes);
  return std::nullopt;
}

}  // namespace

std::string title_of(const Replay& replay) {
  if (replay.mode == RunMode::daily) return "Daily run";
  if (replay.plan.campaign) return "Campaign";
  return replay.plan.arcade ? "Arcade" : replay.plan.levels.front()->name;
}

std::string encode_replay(const Replay& replay) {
  const RunPlan& plan = replay.plan;
  std::string body;
  put_fixed(body, static_cast<std::uint64_t>(replay.mode), 1);
  put_fixed(body, (replay.assisted ? assisted_flag : 0) | (plan.arcade ? arcade_flag : 0), 1);
  put_fixed(body, static_cast<std::uint64_t>(plan.difficulty), 1);
  put_fixed(body, plan.levels.size(), 1);
  put_fixed(body, static_cast<std::uint64_t>(plan.first_wave), 4);
  put_fixed(body, plan.seed, 8);
  put_fixed(body, static_cast<std::uint64_t>(replay.unix_time), 8);
  put_fixed(body, static_cast<std::uint64_t>(replay.score), 8);
  put_fixed(body, replay.final_hash, hash_bytes);
  put_fixed(body, replay.inputs.size(), 4);
  put_rules(body, plan);
  for (const std::string& satellite : plan.satellites) put_text(body, satellite);
  for (const auto& level : plan.levels) put_text(body, write_level(*level));
  put_inputs(body, replay.inputs);
  for (const std::uint64_t hash : replay.hashes) put_fixed(body, hash, hash_bytes);

  std::string bytes(magic);
  put_fixed(bytes, replay_format, 4);
  put_fixed(bytes, envelope_bytes + body.size() + checksum_bytes, 4);
  bytes += body;
  put_fixed(bytes, checksum_of(bytes), checksum_bytes);
  return bytes;
}

Loaded<Replay> decode_replay(std::string_view bytes, const std::string& file) {
  const auto impossible = [&](std::string_view field) {
    return Loaded<Replay>{std::nullopt,
                          {{file, {}, fmt::format("is altered: its {} is impossible", field)}}};
  };
  if (const auto cause = envelope_fault(bytes)) return {std::nullopt, {{file, {}, *cause}}};
  ByteReader reader(bytes.substr(envelope_bytes, bytes.size() - envelope_bytes - checksum_bytes));
  Replay replay;
  Counts counts{static_cast<std::uint32_t>(ByteReader(bytes.substr(magic.size())).fixed(4))};
  if (const auto field = take_header(reader, replay, counts)) return impossible(*field);
  if (counts.format == 1) {
    replay.plan.rules_version = 1;
  } else if (const auto field = take_rules(reader, replay.plan)) {
    return impossible(*field);
  }
  if (counts.format >= 3) {
    for (std::string& satellite : replay.plan.satellites) satellite = take_text(reader);
  }
  if (replay.plan.rules_version > newest_rules_version) {
    return {
        std::nullopt,
        {{file, {}, too_new("rules version", replay.plan.rules_version, newest_rules_version)}}};
  }
  Problems problems = take_levels(reader, counts.levels, file, replay.plan);
  if (reader.failed()) return impossible("level size");
  if (problems.empty()) problems = take_campaign(file, replay.plan);
  if (!problems.empty()) return {std::nullopt, problems};
  if (const auto field = take_play(reader, counts, replay)) return impossible(*field);
  return {std::move(replay), {}};
}

Loaded<Replay> load_replay(const std::filesystem::path& path) {
  const Loaded<std::string> bytes = read_file(path, max_replay_bytes);
  if (!bytes.value) return {std::nullopt, bytes.problems};
  return decode_replay(*bytes.value, to_utf8(path));
}

std::optional<Problem> save_replay(const std::filesystem::path& path, const Replay& replay) {
  return write_file(path, encode_replay(replay));
}

bool is_replay_file(const std::filesystem::path& path) {
  return file_starts_with(path, magic) || lower_case(to_utf8(path.extension())) == replay_extension;
}

}  // namespace pd
