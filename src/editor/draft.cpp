#include "editor/draft.hpp"

#include <utility>

#include "editor/edits.hpp"
#include "levels/level_file.hpp"

namespace pd {
namespace {

constexpr std::string_view new_level_text = R"(name = "My level"

[decoy]
meter = 4

[score]
hits_per_multiplier = 3
misses_per_drop = 4
decay_seconds = 5
max_multiplier = 12

[[wave]]
)";

Origins in_file_order(std::size_t count) {
  Origins origins;
  for (std::size_t i = 0; i < count; ++i) origins.emplace_back(TableOrigin{i});
  return origins;
}

}  // namespace

Loaded<Draft> draft_from(std::string bytes, const std::string& file) {
  const Loaded<Level> read = parse_unfinished_level(bytes, file);
  if (!read.value) return {std::nullopt, read.problems};
  const Level& level = *read.value;
  return {Draft{std::make_shared<const LevelText>(LevelText{std::move(bytes), level}), level,
                in_file_order(level.turrets.size()), in_file_order(level.waves.size())},
          {}};
}

Draft new_draft() {
  Draft draft = draft_from(std::string(new_level_text), "").value.value_or(Draft{});
  add_turret(draft);
  return draft;
}

std::vector<Flaw> flaws_of(const Level& level) {
  std::vector<Flaw> flaws = geometry_flaws(level);
  if (level.name.find_first_not_of(' ') == std::string::npos) {
    flaws.push_back({"the level needs a name", {&level.name}});
  }
  return flaws;
}

}  // namespace pd
