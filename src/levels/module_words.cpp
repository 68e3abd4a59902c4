#include "levels/module_words.hpp"

#include <fmt/format.h>

#include <cmath>

#include "io/text.hpp"
#include "sim/rules/level_keys.hpp"
#include "text/content.hpp"
#include "text/format.hpp"
#include "text/tr.hpp"

namespace pd {
namespace {

std::optional<double> number_named(std::string_view name, Level& level,
                                   std::vector<ReactionRules> reactions) {
  std::vector<KeyTable> tables = fixed_tables(level);
  if (!reactions.empty()) tables.push_back(table_of(reactions.front()));
  for (const KeyTable& table : tables) {
    for (const Key& key : table.keys) {
      const bool is_bare = table.name == "reaction";
      if (name != (is_bare ? std::string(key.name) : fmt::format("{}.{}", table.name, key.name)))
        continue;
      if (const auto* number = std::get_if<NumberKey>(&key.slot)) return *number->value;
      if (const auto* whole = std::get_if<WholeKey>(&key.slot)) return *whole->value;
    }
  }
  return std::nullopt;
}

Text short_number_text(double number) {
  const long hundredths = std::lround(100 * number);
  return decimal_text(number, hundredths % 100 == 0 ? 0 : hundredths % 10 == 0 ? 1 : 2);
}

const Upgrade* upgrade_to(const Module& module, std::int32_t module_level) {
  if (module_level < 2 || module_level > module.top_level()) return nullptr;
  return &module.upgrades[static_cast<std::size_t>(module_level) - 2];
}

}  // namespace

Text description_text(const Module& module, std::int32_t module_level) {
  const Upgrade* upgrade = upgrade_to(module, module_level);
  return tr_content(module, upgrade != nullptr ? upgrade->description : module.description);
}

Text numbers_text(const Module& module, std::int32_t module_level, const Level& fitted) {
  const Upgrade* upgrade = upgrade_to(module, module_level);
  const Text line = tr_content(module, upgrade != nullptr ? upgrade->numbers : module.numbers);
  const auto& reactions = upgrade != nullptr ? upgrade->reactions : module.reactions;
  Level level = fitted;
  Text text;
  for_each_piece(line, [&](std::string_view piece, bool is_name) {
    const auto number = is_name ? number_named(piece, level, reactions) : std::nullopt;
    text.append(number ? short_number_text(*number) : Text(piece));
  });
  return text;
}

std::optional<std::string> numbers_fault(std::string_view numbers,
                                         const std::vector<ReactionRules>& reactions) {
  std::optional<std::string> fault;
  Level level;
  for_each_piece(numbers, [&](std::string_view piece, bool is_name) {
    if (fault || !is_name || number_named(piece, level, reactions)) return;
    fault = fmt::format(
        "{} is not a number key such as {{gun.pierce}}, or a reaction's such as {{count}}",
        in_quotes(piece));
  });
  return fault;
}

}  // namespace pd
