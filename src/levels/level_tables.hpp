#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "sim/rules/level_keys.hpp"

// The level keys as a file shows them, for the reader, the writer and the manual.
namespace pd {

// A level with one of each table, so that it has every key once, at its default.
Level level_with_every_table();

bool is_repeated_table(std::string_view name);

// "[planet]" or "[[wave]]"; empty for the top of the file.
std::string header_of(std::string_view table);

// The key's present value as TOML.
std::string value_text(const Key& key);

// What the key accepts, such as "10 to 400".
std::string range_text(const Key& key);

}  // namespace pd
