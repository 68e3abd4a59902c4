#pragma once

#include <optional>
#include <string>

#include "io/toml.hpp"
#include "sim/rules/level_keys.hpp"

namespace pd {

// Stores what was written in the key's member, or says why it cannot.
std::optional<std::string> assign(const Key& key, const toml::node& value);

// A remark on a number such as 10.000, which half the world writes for ten thousand.
std::optional<std::string> thousands_hint(const Key& key, const toml::node& value);

}  // namespace pd
