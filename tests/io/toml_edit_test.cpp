#include "io/toml_edit.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <gtest/gtest.h>

#include <map>

#include "io/toml_salvage.hpp"
#include "math/random.hpp"

namespace pd {
namespace {

struct Edit {
  const char* before;
  TomlAddress address;
  const char* after;
};

TEST(TomlEdit, SettingAKeyTouchesNothingElse) {
  for (const auto& [before, address, after] : std::vector<Edit>{
           {"# a\n[t]\n k\t= 1  # b\nz = 1", {"t", "k"}, "# a\n[t]\n k\t= 9  # b\nz = 1"},
           {"\uFEFFt={'\u00E9'=1,k\u00A0=True}\r", {"t", "k"}, "\uFEFFt={'\u00E9'=1,k\u00A0=9}\r"},
           {"t = {a = \"\"\"\u00E9\"\"\", k = [\n1]}",
            {"t", "k"},
            "t = {a = \"\"\"\u00E9\"\"\", k = 9}"},
           {"[[t]]\nk = 1\n[[t]]\nk = 2\n", {"t", "k", 1}, "[[t]]\nk = 1\n[[t]]\nk = 9\n"},
           {"[t]\r\n  a = 1 # b\r\n\r\n# c\r\n[u]",
            {"t", "k"},
            "[t]\r\n  a = 1 # b\r\n  k = 9\r\n\r\n# c\r\n[u]"},
           {"k = [ # a\n  1, # b\n] # c", {"", "k"}, "# a\n# b\nk = 9 # c"},
           {"[t]", {"t", "k", 0}, "[t]\nk = 9"},
           {"t = [{}, { a = 1 }]", {"t", "k", 1}, "t = [{}, { a = 1, k = 9 }]"},
           {"t = {}", {"t", "a b"}, "t = {\"a b\" = 9}"},
           {"t.a = 1\n[u]\n", {"t", "k"}, "t.a = 1\nt.k = 9\n[u]\n"},
           {"# a\n\n# b\n[t]\n", {"", "k"}, "# a\n\nk = 9\n# b\n[t]\n"},
           {"a = 1 # b\x1A", {"t", "k"}, "a = 1 # b\n\n[t]\nk = 9\n\x1A"},
           {"", {"t", "k"}, "[t]\nk = 9\n"},
           {"[t]\na = '''\nk = 1\n?", {"t", "k"}, "[t]\na = '''\nk = 9\n?"},
           {"[t]\nk = 1,5\n", {"t", "k"}, "[t]\nk = 9\nk = 1,5\n"},
       }) {
    EXPECT_EQ(with_toml_value(before, address, "9").value_or("(refused)"), after);
  }
}

TEST(TomlEdit, RemovingAKeyLeavesItsTableAndItsComment) {
  for (const auto& [before, address, after] : std::vector<Edit>{
           {"[t]\r\n  k = [\r\n1]\r\na = 1", {"t", "k"}, "[t]\r\na = 1"},
           {"[t]\n  k = 1 # b\n", {"t", "k"}, "[t]\n  # b\n"},
           {"k = [\n  1, # b\n]\na = 1", {"", "k"}, "# b\na = 1"},
           {"t = { k = 1, a = 2 }", {"t", "k"}, "t = { a = 2 }"},
           {"t = { a = 2, k = 1 }", {"t", "k"}, "t = { a = 2 }"},
           {"t = [{k = 1}]", {"t", "k", 0}, "t = [{}]"},
           {"t.k = 1 # b\n", {"t", "k"}, "t = {} # b\n"},
           {"a = 1", {"t", "k"}, "a = 1"},
       }) {
    EXPECT_EQ(without_toml_key(before, address).value_or("(refused)"), after);
  }
}

TEST(TomlEdit, AnEditThatWouldChangeSomethingElseIsRefused) {
  EXPECT_FALSE(with_toml_value("t = 1", {"t", "k"}, "9"));
  EXPECT_FALSE(with_toml_value("[[t]]", {"t", "k"}, "9"));
  EXPECT_FALSE(with_toml_value("[[t]]", {"t", "k", 1}, "9"));
  EXPECT_FALSE(with_toml_value("[t.k]\na = 1", {"t", "k"}, "9"));
  EXPECT_FALSE(with_toml_value("k = 1", {"", "k"}, "9\na = 1"));
}

// A file as a plain map for each table, written in any of the ways that people write one.
class RandomFile {
 public:
  explicit RandomFile(std::uint64_t seed) : random_{seed} {
    for (Keys& keys : tables_) {
      for (int i = random_.below(4); i > 0; --i) keys[any_key()] = any_value();
    }
    tables_[2]["a"] = "0";  // dotted keys need one to make their table
  }

  std::string untidy() {
    const std::string end = pick({"\n", "\r\n", "\r"});
    const auto line = [&](const std::string& code) {
      return in_turn({pick({"", "\t", "\u00A0"}), code, random_.chance(0.3) ? " " + comment() : "",
                      end,
                      random_.chance(0.2) ? pick({"", "?", "x = = 1"}) + comment() + end : ""});
    };
    const auto lines = [&](std::size_t table, const std::string& prefix) {
      std::string text;
      for (const auto& [key, value] : tables_[table]) {
        const std::string name = pick({key, fmt::format("\"{}\"", key)});
        text += line(fmt::format("{}{}{}{}", prefix, name, pick({"=", " = ", "\t= "}), value));
      }
      return text;
    };
    const std::string text =
        in_turn({pick({"", "\uFEFF"}), lines(0, ""), line("braces = " + in_braces(1)),
                 lines(2, "dotted."), line("[heading]"), lines(3, ""), line("[[list]]"),
                 lines(4, ""), line("[[list]]"), lines(5, "")});
    return random_.chance(0.3) ? text.substr(0, text.size() - end.size()) : text;
  }

  std::optional<std::string> edit(const std::string& text) {
    const std::array<TomlAddress, 6> homes{
        {{""}, {"braces"}, {"dotted"}, {"heading"}, {"list", "", 0}, {"list", "", 1}}};
    const auto table = static_cast<std::size_t>(random_.below(6));
    const std::string key = any_key();
    const TomlAddress address{homes[table].table, key, homes[table].nth};
    if (random_.chance(0.4)) {
      tables_[table].erase(key);
      return without_toml_key(text, address);
    }
    return with_toml_value(text, address, tables_[table][key] = any_value());
  }

  // By toml++ alone, from text that no edit has touched.
  toml::table expected() const {
    const std::string top = in_braces(0);
    toml::table root = *toml::parse("top = " + top)["top"].as_table();
    const toml::table rest = toml::parse(
        fmt::format("braces = {}\ndotted = {}\nheading = {}\nlist = [{}, {}]", in_braces(1),
                    in_braces(2), in_braces(3), in_braces(4), in_braces(5)));
    root.insert(rest.begin(), rest.end());
    return root;
  }

  bool has_every_comment_in_order(const std::string& text) const {
    std::size_t at = 0;
    for (int i = 0; i < comments_; ++i) at = text.find(comment_numbered(i), at);
    return at != std::string::npos;
  }

 private:
  using Keys = std::map<std::string, std::string>;

  // The items of a list are worked out in order, as the operands of + are not.
  static std::string in_turn(const std::vector<std::string>& parts) {
    return fmt::format("{}", fmt::join(parts, ""));
  }
  std::string pick(const std::vector<std::string>& choices) {
    return choices[static_cast<std::size_t>(random_.below(static_cast<int>(choices.size())))];
  }
  std::string any_key() { return pick({"a", "b", "c-1", "_d"}); }
  std::string any_value() {
    return pick({"1", "-2.5e3", "true", "'# \u6708]'", R"("\"},")", "[1,\n[2]]", "{a = 1}",
                 "\"\"\"\u00E9\n[x]\"\"\""});
  }
  static std::string comment_numbered(int number) { return fmt::format("# \u00E9 [\"{};", number); }
  std::string comment() { return comment_numbered(comments_++); }

  std::string in_braces(std::size_t table) const {
    std::vector<std::string> pairs;
    for (const auto& [key, value] : tables_[table])
      pairs.push_back(fmt::format("{} = {}", key, value));
    return fmt::format("{{{}}}", fmt::join(pairs, ", "));
  }

  Random random_;
  std::array<Keys, 6> tables_;
  int comments_ = 0;
};

TEST(TomlEdit, RandomEditsOfUntidyFilesChangeOnlyTheirKey) {
  for (std::uint64_t seed = 0; seed < 12; ++seed) {
    RandomFile file(seed);
    std::string text = file.untidy();
    const std::size_t bad_lines = salvage_toml(text, "").problems.size();
    for (int step = 0; step < 12; ++step) {
      const std::string before = text;
      text = file.edit(before).value_or("(refused)");
      const SalvagedToml read = salvage_toml(text, "");
      ASSERT_EQ(read.root, file.expected()) << "seed " << seed << '\n' << before;
      ASSERT_EQ(read.problems.size(), bad_lines) << text;
      ASSERT_TRUE(file.has_every_comment_in_order(text)) << text;
    }
  }
}

TEST(TomlEdit, UndoingAnEditGivesTheSameBytes) {
  for (std::uint64_t seed = 0; seed < 12; ++seed) {
    const std::string text = RandomFile(seed).untidy() + "\n";
    for (const TomlAddress& address : {TomlAddress{"", "new"},
                                       {"braces", "new"},
                                       {"dotted", "new"},
                                       {"heading", "new"},
                                       {"list", "new", 0}}) {
      const std::string added = with_toml_value(text, address, "1").value_or("");
      EXPECT_EQ(without_toml_key(added, address), text) << added;
    }
  }
}

}  // namespace
}  // namespace pd
