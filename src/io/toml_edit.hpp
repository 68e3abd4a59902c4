#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

// Changes one key in a TOML file and leaves every other byte as it is: comments, order, spacing,
// line ends, unknown keys and even lines that do not parse.
namespace pd {

// A key at the top of the file or in a top-level table, whether that is written under a heading, in
// braces or with dotted keys.
struct TomlAddress {
  std::string_view table;  // empty for the top of the file
  std::string_view key;
  std::optional<std::size_t> nth;  // from 0, among the tables headed [[table]]
};

// `value` is TOML source. A key that is missing is added after its table's last, and a [table] at
// the end of the file. Nothing if there is no such [[table]], or a name is taken by something else.
std::optional<std::string> with_toml_value(std::string_view bytes, const TomlAddress& address,
                                           std::string_view value);

// The key's table stays, and so does any comment on its lines.
std::optional<std::string> without_toml_key(std::string_view bytes, const TomlAddress& address);

}  // namespace pd
