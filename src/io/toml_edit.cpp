#include "io/toml_edit.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <initializer_list>
#include <vector>

#include "io/text.hpp"
#include "io/toml_salvage.hpp"
#include "io/toml_tokens.hpp"

namespace pd {
namespace {

struct SourceToken {
  char kind = '\n';        // its first character, as the parser saw it
  TextPlace place;         // as the parser counts
  std::size_t offset = 0;  // in the file
};

// Ends with an empty line end, so that every search forwards stops.
std::vector<SourceToken> tokens_of(std::string_view bytes) {
  const std::string standard = as_standard_toml(bytes);
  std::string_view written = without_file_marks(bytes);
  std::vector<SourceToken> tokens;
  TextPlace place{1, 1};
  for (std::string_view parsed = standard;; take_token(written)) {
    const std::string_view token = take_token(parsed);
    const auto offset = static_cast<std::size_t>(written.data() - bytes.data());
    tokens.push_back({token.empty() ? '\n' : token[0], place, offset});
    if (token.empty()) return tokens;
    const TextPlace step = place_after(token);
    place = {place.line + step.line - 1, step.column + (step.line == 1 ? place.column - 1 : 0)};
  }
}

std::string key_source(std::string_view key) {
  const auto bare = [](char c) { return is_letter(c) || is_digit(c) || is_one_of(c, "_-"); };
  const bool is_bare = !key.empty() && std::all_of(key.begin(), key.end(), bare);
  return is_bare ? std::string(key) : toml_string(key);
}

// The file's bytes with the tokens that the parser's places point at. Each edit gives new bytes.
class SourceEditor {
 public:
  SourceEditor(std::string_view bytes, std::string_view mended)
      : bytes_(bytes), tokens_(tokens_of(mended)) {}

  std::string replace_value(const toml::node& value, std::string_view source) const {
    return splice(start_of(value), end_of(start_of(value)), source);
  }

  std::string add_in_braces(const toml::node& table, const std::string& pair) const {
    const std::size_t end = skip_back(end_of(start_of(table)) - 1, " \t");
    return splice(end, end, end == start_of(table) + 1 ? pair : ", " + pair);
  }

  std::string add_under_heading(const toml::node& table, const std::string& pair) const {
    return add_line_after(last_statement_from(start_of(table)), pair);
  }

  std::string add_at_top(const std::string& pair) const {
    const std::size_t first = skip(0, " \t\n#");
    if (first == last()) return add_at_end(pair, false);
    if (tokens_[first].kind != '[') return add_line_after(last_statement_from(first), pair);
    // Comments right above the first heading belong to it.
    std::size_t line = line_start(first);
    while (line > 1 && tokens_[line - 2].kind == '#') {
      line = line_start(line - 1);
    }
    return splice(line, line, pair + line_end());
  }

  std::string add_table(std::string_view name, const std::string& pair) const {
    return add_at_end(fmt::format("[{}]{}{}", key_source(name), line_end(), pair), true);
  }

  std::string replace_pair(const toml::node& value, std::string_view source) const {
    return splice(pair_start(value), end_of(start_of(value)), source);
  }

  std::string remove_pair(const toml::node& value) const {
    const std::size_t start = pair_start(value);
    const std::size_t end = end_of(start_of(value));
    const std::size_t next = skip(end, " \t");
    const std::size_t before = skip_back(start, " \t");
    if (tokens_[next].kind == ',') return splice(start, skip(next + 1, " \t"), "");
    if (tokens_[next].kind == '#') return splice(start, next, "");
    if (tokens_[next].kind == '\n') return splice(before, std::min(next + 1, last()), "");
    return splice(before > 0 && tokens_[before - 1].kind == ',' ? before - 1 : start, end, "");
  }

 private:
  std::size_t last() const { return tokens_.size() - 1; }

  std::size_t skip(std::size_t at, std::string_view kinds) const {
    while (at < last() && is_one_of(tokens_[at].kind, kinds)) ++at;
    return at;
  }

  std::size_t skip_back(std::size_t at, std::string_view kinds) const {
    while (at > 0 && is_one_of(tokens_[at - 1].kind, kinds)) --at;
    return at;
  }

  std::size_t back_to(std::size_t at, std::string_view kinds) const {
    while (at > 0 && !is_one_of(tokens_[at - 1].kind, kinds)) --at;
    return at;
  }

  std::size_t line_start(std::size_t at) const { return back_to(at, "\n"); }

  std::size_t start_of(const toml::node& node) const {
    const TextPlace place = place_of(node.source());
    const auto before = [&](const SourceToken& token) { return token.place < place; };
    return static_cast<std::size_t>(
        std::partition_point(tokens_.begin(), tokens_.end() - 1, before) - tokens_.begin());
  }

  // Past the token, or past the bracket that closes it.
  std::size_t end_of(std::size_t at) const {
    for (int depth = 0; at < last();) {
      const char kind = tokens_[at++].kind;
      depth += is_one_of(kind, "[{") ? 1 : is_one_of(kind, "]}") ? -1 : 0;
      if (depth <= 0) break;
    }
    return at;
  }

  std::size_t pair_start(const toml::node& value) const {
    return skip(back_to(start_of(value), "\n{,"), " \t");
  }

  std::size_t statement_end(std::size_t at) const {
    while (tokens_[at].kind != '\n') at = end_of(at);
    return at;
  }

  // The last before the next heading.
  std::size_t last_statement_from(std::size_t statement) const {
    for (;;) {
      const std::size_t next = skip(statement_end(statement), " \t\n#");
      if (next == last() || tokens_[next].kind == '[') return statement;
      statement = next;
    }
  }

  std::string add_line_after(std::size_t statement, const std::string& pair) const {
    const std::string indent(bytes_between(line_start(statement), statement));
    const std::size_t end = statement_end(statement);
    return splice(end, end, line_end(end) + indent + pair);
  }

  std::string add_at_end(const std::string& lines, bool after_a_gap) const {
    const std::string_view text = bytes_between(0, last());
    std::string gap = text.empty() || is_line_end(text.back()) ? "" : line_end();
    if (after_a_gap && !text.empty()) gap += line_end();
    return splice(last(), last(), gap + lines + line_end());
  }

  // That line end, or if the file stops there its first.
  std::string line_end(std::size_t at = 0) const {
    at = statement_end(at < last() ? at : 0);
    return std::string(at < last() ? bytes_between(at, at + 1) : "\n");
  }

  std::string_view bytes_between(std::size_t from, std::size_t to) const {
    return bytes_.substr(tokens_[from].offset, tokens_[to].offset - tokens_[from].offset);
  }

  // Comments inside a value that runs over several lines move up above it.
  std::string splice(std::size_t from, std::size_t to, std::string_view source) const {
    std::string comments;
    for (std::size_t at = from; at < to; ++at) {
      if (tokens_[at].kind == '#') comments += bytes_between(at, at + 2);
    }
    return std::string(bytes_)
        .replace(tokens_[from].offset, bytes_between(from, to).size(), source)
        .insert(tokens_[line_start(from)].offset, comments);
  }

  std::string_view bytes_;
  std::vector<SourceToken> tokens_;
};

// A lone [table] counts as the first of its name.
toml::table* table_at(toml::table& root, const TomlAddress& address) {
  if (address.table.empty()) return &root;
  const auto named = root[address.table];
  if (address.nth && named.is_array()) return named[*address.nth].as_table();
  return address.nth.value_or(0) == 0 ? named.as_table() : nullptr;
}

// The parser is the judge: an edit counts only if the file then holds exactly what it should.
std::optional<std::string> first_that_reads_as(const toml::table& wanted,
                                               std::initializer_list<std::string> edits) {
  for (const std::string& edit : edits) {
    if (salvage_toml(edit, "").root == wanted) return edit;
  }
  return std::nullopt;
}

}  // namespace

std::optional<std::string> with_toml_value(std::string_view bytes, const TomlAddress& address,
                                           std::string_view value) {
  const std::string pair = fmt::format("{} = {}", key_source(address.key), value);
  const Loaded<toml::table> parsed = parse_toml(pair, "");
  SalvagedToml document = salvage_toml(bytes, "");
  toml::table wanted = document.root;
  if (!address.table.empty() && !address.nth) wanted.emplace<toml::table>(address.table);
  toml::table* changed = table_at(wanted, address);
  if (changed == nullptr || !parsed.value || parsed.value->size() != 1) return std::nullopt;
  changed->insert_or_assign(address.key, parsed.value->at(address.key));

  const SourceEditor editor(bytes, document.mended);
  const toml::table* table = table_at(document.root, address);
  if (table == nullptr) return first_that_reads_as(wanted, {editor.add_table(address.table, pair)});
  if (const toml::node* old = table->get(address.key)) {
    return first_that_reads_as(wanted, {editor.replace_value(*old, value)});
  }
  if (address.table.empty()) return first_that_reads_as(wanted, {editor.add_at_top(pair)});
  if (table->is_inline()) return first_that_reads_as(wanted, {editor.add_in_braces(*table, pair)});
  // It has a heading, or is made of dotted keys, or is only implied by the heading of another.
  return first_that_reads_as(wanted, {editor.add_under_heading(*table, pair),
                                      editor.add_at_top(key_source(address.table) + '.' + pair),
                                      editor.add_table(address.table, pair)});
}

std::optional<std::string> without_toml_key(std::string_view bytes, const TomlAddress& address) {
  SalvagedToml document = salvage_toml(bytes, "");
  const toml::table* table = table_at(document.root, address);
  const toml::node* old = table != nullptr ? table->get(address.key) : nullptr;
  if (old == nullptr) return std::string(bytes);
  toml::table wanted = document.root;
  table_at(wanted, address)->erase(address.key);

  const SourceEditor editor(bytes, document.mended);
  // A table made of dotted keys would vanish with its last.
  return first_that_reads_as(
      wanted,
      {editor.remove_pair(*old), editor.replace_pair(*old, key_source(address.table) + " = {}")});
}

}  // namespace pd
