#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "io/problem.hpp"
#include "io/toml_sections.hpp"
#include "levels/level_flaws.hpp"
#include "sim/rules/level.hpp"

namespace pd {

// A file as it was read.
struct LevelText {
  std::string bytes;
  Level level;
};

// Which of the file's turrets or waves each one was made from, so that its comments go with it.
using Origins = std::vector<std::optional<TableOrigin>>;

// A level being edited: a plain value, which may for now break the rules of a playable one.
struct Draft {
  std::shared_ptr<const LevelText> source;
  Level level;
  Origins turret_origins;
  Origins wave_origins;
  std::size_t wave = 0;  // the chosen one
};

Loaded<Draft> draft_from(std::string bytes, const std::string& file);

// One turret and one wave, with the decoy, fairness and scoring switched on.
Draft new_draft();

// What `check` would refuse.
std::vector<Flaw> flaws_of(const Level& level);

// The source with only the changes made to it. Nothing if it cannot take one.
std::optional<std::string> text_of(const Draft& draft);

}  // namespace pd
