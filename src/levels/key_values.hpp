#pragma once

#include <optional>
#include <string>

#include "io/toml.hpp"
#include "sim/level_keys.hpp"

namespace pd {

// Stores what was written in the key's member, or says why it cannot.
std::optional<std::string> assign(const Key& key, const toml::node& value);

}  // namespace pd
