#pragma once

#include <cstdint>
#include <map>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "io/toml.hpp"
#include "sim/rules/level_keys.hpp"

namespace pd {

// Such as: no module is called "lamce"; did you mean "lance"?
std::string no_such_name(std::string_view thing, std::string_view name,
                         const std::vector<std::string_view>& known);

// Reads the tables of one file into the members that their keys point at, and goes on past each
// problem: an unknown key, with the one that was probably meant, a wrong type, a value out of
// range.
class KeyReader {
 public:
  // `layout` is every table that this kind of file can have, to say where a misplaced key belongs.
  // Only its names are used.
  explicit KeyReader(std::string file, std::vector<KeyTable> layout = {});

  // Checks the optional `format`. If it is newer, read no more: every key might be unknown.
  bool knows_format(const toml::table& root, std::int64_t newest);

  // `others` are the names in this table that the caller reads itself. At the top of the file,
  // `format` and the tables of the layout count as such.
  void read(const toml::node& written, const KeyTable& table,
            std::span<const std::string_view> others = {});

  // The tables headed [[name]], up to the limit. A lone [name] counts as one.
  std::vector<const toml::node*> list(const toml::table& parent, std::string_view name,
                                      std::size_t limit);

  void report(TextPlace place, std::string cause);

  // Where the file gives the first of these members, or else the table that holds one.
  TextPlace place_of(std::span<const void* const> members) const;

  // True of a member whose value was written but could not be read, and of a top-level name that
  // was misspelt or misplaced. Say nothing more about the default left in its place.
  bool is_doubtful(const void* member) const { return doubtful_.contains(member); }
  bool is_misspelt(std::string_view name) const { return misspelt_.contains(name); }
  void doubt(const KeyTable& table);

  // In the file's order.
  Problems problems() const;
  const Problems& warnings() const { return warnings_; }

 private:
  void read_value(const Key& key, const toml::node& value);
  void report_unknown(const toml::key& name, const toml::node& value, const KeyTable& table,
                      std::span<const std::string_view> others);
  std::string homes_of(std::string_view key);

  std::string file_;
  std::vector<KeyTable> layout_;
  Problems problems_;
  Problems warnings_;
  std::map<const void*, TextPlace> places_;
  std::map<const void*, TextPlace> table_places_;
  std::set<const void*> doubtful_;
  std::set<std::string, std::less<>> misspelt_;
};

}  // namespace pd
