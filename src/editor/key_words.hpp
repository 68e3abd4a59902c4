#pragma once

#include <string>
#include <string_view>

#include "sim/rules/level_keys.hpp"
#include "text/text.hpp"

// A level key as the player reads it. Names and help are translated by their English, which
// tools/extract_text.py takes from the manual's tables of keys.
namespace pd {

// "Shot speed" for shot_speed, in English.
std::string title_of(std::string_view name);

// The same in the player's language, for a key, a table or one of a key's words.
Text key_title(std::string_view name);

Text short_unit(const Key& key);  // cut down to fit beside a number
Text key_help(std::string_view table, const Key& key);

// Why what was typed for the key is of no use.
Text what_it_takes(const Key& key);

// Whether every word of the search is in the names or the meaning, in English or as shown.
bool matches_search(std::string_view table, const Key& key, std::string_view search);

}  // namespace pd
