#include "text/plural_rule.hpp"

#include <algorithm>

#include "io/text.hpp"

namespace pd {
namespace {

constexpr std::size_t longest_rule = 1000;  // which also limits how deep the reading goes

struct RuleOperator {
  std::string_view sign;
  int rank;
  std::uint64_t (*apply)(std::uint64_t, std::uint64_t);
};

// clang-format off
constexpr RuleOperator rule_operators[] = {
    {"||", 1, [](auto a, auto b) -> std::uint64_t { return a != 0 || b != 0; }},
    {"&&", 2, [](auto a, auto b) -> std::uint64_t { return a != 0 && b != 0; }},
    {"==", 3, [](auto a, auto b) -> std::uint64_t { return a == b; }},
    {"!=", 3, [](auto a, auto b) -> std::uint64_t { return a != b; }},
    {"<=", 4, [](auto a, auto b) -> std::uint64_t { return a <= b; }},
    {">=", 4, [](auto a, auto b) -> std::uint64_t { return a >= b; }},
    {"<",  4, [](auto a, auto b) -> std::uint64_t { return a < b; }},
    {">",  4, [](auto a, auto b) -> std::uint64_t { return a > b; }},
    {"+",  5, [](auto a, auto b) -> std::uint64_t { return a + b; }},
    {"-",  5, [](auto a, auto b) -> std::uint64_t { return a - b; }},
    {"*",  6, [](auto a, auto b) -> std::uint64_t { return a * b; }},
    {"/",  6, [](auto a, auto b) -> std::uint64_t { return b == 0 ? 0 : a / b; }},
    {"%",  6, [](auto a, auto b) -> std::uint64_t { return b == 0 ? 0 : a % b; }}};
// clang-format on

// Evaluates as it reads, and reads both sides of every choice.
struct RuleReader {
  std::string_view rest;
  std::uint64_t count;
  bool broken = false;

  bool take(std::string_view sign) {
    rest = trimmed(rest);
    if (!rest.starts_with(sign)) return false;
    rest.remove_prefix(sign.size());
    return true;
  }

  void expect(std::string_view sign) { broken = !take(sign) || broken; }

  std::uint64_t operand() {
    if (take("n")) return count;
    if (take("!")) return operand() == 0 ? 1 : 0;
    if (take("(")) {
      const std::uint64_t inner = choice();
      expect(")");
      return inner;
    }
    broken = broken || rest.empty() || !is_digit(rest.front());
    std::uint64_t number = 0;
    for (; !rest.empty() && is_digit(rest.front()); rest.remove_prefix(1)) {
      number = 10 * number + static_cast<std::uint64_t>(rest.front() - '0');
    }
    return number;
  }

  std::uint64_t operation(int least_rank) {
    std::uint64_t value = operand();
    while (true) {
      const auto* next = std::ranges::find_if(rule_operators, [&](const RuleOperator& each) {
        return each.rank >= least_rank && take(each.sign);
      });
      if (next == std::end(rule_operators)) return value;
      value = next->apply(value, operation(next->rank + 1));
    }
  }

  std::uint64_t choice() {
    const std::uint64_t condition = operation(1);
    if (!take("?")) return condition;
    const std::uint64_t if_so = choice();
    expect(":");
    const std::uint64_t otherwise = choice();
    return condition != 0 ? if_so : otherwise;
  }
};

}  // namespace

std::optional<std::uint64_t> plural_form(std::string_view rule, std::uint64_t count) {
  if (rule.size() > longest_rule) return std::nullopt;
  RuleReader reader{rule, count};
  const std::uint64_t form = reader.choice();
  return reader.broken || !trimmed(reader.rest).empty() ? std::nullopt : std::optional(form);
}

}  // namespace pd
