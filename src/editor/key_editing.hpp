#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "sim/rules/level_keys.hpp"

// What a panel needs in order to show and change any key, knowing none of them.
namespace pd {

// The same key of a level in which nothing has been changed. It is only to be read.
const Key& usual_key(std::string_view table, std::string_view name);

bool is_changed(std::string_view table, const Key& key);  // from that

void copy_value(const Key& from, const Key& to);

// Nothing for a key that is not a number.
std::optional<double> number_of(const Key& key);

// Rounds to what a person would type, and brings it into the key's range.
void set_number(const Key& key, double number);

// Moves a number by steps that suit its size: 70 by fives, 2.5 by tenths.
void step_number(const Key& key, int steps);

// A number, a point or text as it stands in a box to be typed over.
std::string typed_form(const Key& key);

// Stores what was typed, or says why it cannot.
std::optional<std::string> set_typed(const Key& key, std::string_view typed);

// The keys that most levels set, and then the rest in the list's order.
std::vector<const Key*> common_first(const KeyTable& table);
bool is_common(std::string_view table, std::string_view name);

}  // namespace pd
