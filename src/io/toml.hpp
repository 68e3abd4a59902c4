#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include <toml++/toml.h>

#include "io/problem.hpp"

namespace pd {

// The document, or its first syntax error. An empty file is an empty table. Dates and times are
// refused, as no file of ours holds one.
Loaded<toml::table> parse_toml(std::string_view bytes, const std::string& file);

// Where a key or a value starts: place_of(node.source()). A copy of a table forgets its places.
TextPlace place_of(const toml::source_region& region);

// The value of a number, and of one that is whole, whether written 110 or 110.0.
std::optional<double> number_in(const toml::node& node);
std::optional<std::int64_t> whole_number_in(const toml::node& node);

// "a table", "a number" and so on, for messages.
std::string_view kind_name(const toml::node& node);

// Values as TOML source that reads back exactly.
std::string toml_string(std::string_view text);
std::string toml_number(double number);

}  // namespace pd
