#include "io/toml_salvage.hpp"

#include <algorithm>
#include <functional>
#include <map>
#include <vector>

#include "io/text.hpp"
#include "io/toml_tokens.hpp"

namespace pd {
namespace {

constexpr std::size_t max_lines_listed = 50;
// Bounds the search for the end of a list or a long string that damage has left open.
constexpr std::size_t max_statement_bytes = 4096;

// A heading, or a key and its value: the first line, and any more up to the closing bracket.
std::string_view first_statement(std::string_view text) {
  std::string_view after = text;
  const std::string_view line = take_line(after);
  const std::string_view value = line.substr(std::min(line.find('='), line.size()));
  const auto has = [&](const char* opener) { return value.find(opener) != std::string_view::npos; };
  if (!has("[") && !has(R"(""")") && !has("'''")) return line;
  const std::string_view window = text.substr(0, line.size() + max_statement_bytes);
  std::string_view rest = window;
  for (int lists = 0, braces = 0; !rest.empty();) {
    const char c = take_token(rest)[0];
    lists += c == '[' ? 1 : c == ']' ? -1 : 0;
    braces += c == '{' ? 1 : c == '}' ? -1 : 0;
    if (is_line_end(c) && lists <= 0) return window.substr(0, window.size() - rest.size());
    if (c == '=' && lists > 0 && braces <= 0) return line;  // the next statement has begun
  }
  return window == text && parse_toml(text, "").value ? text : line;
}

// Statements that each parse alone can still define one name twice. This finds those.
class DefinedNames {
 public:
  bool define(const toml::table& statement, bool heading) {
    std::vector<std::string> path = heading ? std::vector<std::string>{} : section_;
    for (const toml::table* table = &statement; !table->empty();) {
      const auto entry = table->begin();
      path.emplace_back(entry->first.str());
      const toml::table* inner = entry->second.as_table();
      if (inner == nullptr || inner->is_inline() || inner->empty()) {
        if (heading) section_ = path;
        return define_last(path, !heading ? As::value : inner != nullptr ? As::table : As::list);
      }
      const As as = names_.try_emplace(path, heading ? As::parent : As::dotted).first->second;
      if (heading ? as == As::value : as != As::dotted) return false;
      table = inner;
    }
    return true;
  }

 private:
  enum class As { value, dotted, parent, table, list };

  bool define_last(const std::vector<std::string>& path, As as) {
    const auto [name, is_new] = names_.try_emplace(path, as);
    if (is_new) return true;
    if (as == As::value || name->second != (as == As::list ? As::list : As::parent)) return false;
    name->second = as;
    if (as == As::list) {  // its next table starts with no keys
      std::vector<std::string> next = path;
      next.back() += '\0';
      names_.erase(std::next(name), names_.lower_bound(next));
    }
    return true;
  }

  std::map<std::vector<std::string>, As> names_;
  std::vector<std::string> section_;
};

// Takes a file one statement at a time, and says which to keep.
class StatementSieve {
 public:
  explicit StatementSieve(Problems& problems) : problems_(problems) {}

  // Cuts a statement that does not parse down to its first line: the rest may be good.
  bool keeps(std::string_view& statement, const std::string& file) {
    const bool heading = trimmed(as_standard_toml(statement)).starts_with('[');
    Loaded<toml::table> parsed = parse_toml(std::string(statement) + '\n', file);
    if (!parsed.value) {
      // What is left open is reported at the end of the text, which may be past this statement.
      TextPlace& place = parsed.problems.front().place;
      place =
          std::min(place, place_after(statement.substr(0, statement.find_last_not_of("\r\n") + 1)));
      statement = take_line(statement);
    } else if ((heading || !under_bad_heading_) && !names_.define(*parsed.value, heading)) {
      parsed.problems = {
          {file,
           {1, 1},
           heading ? "this table is given twice" : "this key is given twice in one table"}};
    }
    if (heading) under_bad_heading_ = !parsed.problems.empty();
    for (Problem& problem : parsed.problems) {
      problem.place.line += lines_before_;
      if (problems_.size() < max_lines_listed) problems_.push_back(problem);
    }
    for (std::string_view lines = statement; !lines.empty(); ++lines_before_) take_line(lines);
    return parsed.problems.empty() && !under_bad_heading_;
  }

 private:
  Problems& problems_;
  DefinedNames names_;
  int lines_before_ = 0;
  bool under_bad_heading_ = false;
};

}  // namespace

SalvagedToml salvage_toml(std::string_view bytes, const std::string& file) {
  SalvagedToml salvaged{.mended = std::string(bytes)};
  Loaded<toml::table> whole = parse_toml(bytes, file);
  if (whole.value) {
    salvaged.root = std::move(*whole.value);
    return salvaged;
  }
  StatementSieve sieve(salvaged.problems);
  for (std::string_view rest = without_file_marks(bytes); !rest.empty();) {
    std::string_view statement = first_statement(rest);
    if (!sieve.keeps(statement, file)) {
      const auto start = salvaged.mended.begin() + (statement.data() - bytes.data());
      std::replace_if(start, start + std::ssize(statement), std::not_fn(is_line_end), ' ');
    }
    rest.remove_prefix(statement.size());
  }
  Loaded<toml::table> mended = parse_toml(salvaged.mended, file);
  if (mended.value) salvaged.root = std::move(*mended.value);
  // A file with nothing readable is not TOML with slips in it, and one problem says so.
  if (salvaged.root.empty() || salvaged.problems.empty()) salvaged.problems = whole.problems;
  if (salvaged.problems.size() == max_lines_listed) {
    salvaged.problems.push_back(too_many_problems(file));
  }
  return salvaged;
}

}  // namespace pd
