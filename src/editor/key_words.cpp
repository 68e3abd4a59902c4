#include "editor/key_words.hpp"

#include <algorithm>
#include <initializer_list>
#include <utility>

#include "editor/key_editing.hpp"
#include "io/text.hpp"
#include "io/toml.hpp"
#include "sim/field.hpp"
#include "text/format.hpp"
#include "text/tr.hpp"

namespace pd {
namespace {

constexpr std::pair<std::string_view, Phrase> short_units[] = {
    {"seconds", in_context("after a number: seconds", "s")},
    {"degrees", in_context("after a number", "°")},
    {"degrees/s", in_context("after a number", "°/s")},
    {"times", in_context("after a number", "×")},
    {"units", in_context("after a number", "units")},
    {"units/s", in_context("after a number", "units/s")},
    {"points", in_context("after a number", "points")},
    {"share", in_context("after a number from 0 to 1", "share")}};

Text key_meaning(const Key& key) {
  std::string meaning(key.meaning);
  std::erase(meaning, '`');
  return tr(Phrase("help for a level key", meaning, {}, 0));
}

Text shown_value(const Key& key) {
  if (const auto* flag = std::get_if<FlagKey>(&key.slot))
    return *flag->value ? tr("On") : tr("Off");
  if (const auto* word = std::get_if<WordKey>(&key.slot))
    return key_title(word->words[word->get()]);
  return Text(typed_form(key));
}

Text bare_range(const Key& key) {
  if (const auto* whole = std::get_if<WholeKey>(&key.slot)) {
    return tr("{least} to {most}", {{"least", whole->min}, {"most", whole->max}});
  }
  const auto* real = std::get_if<NumberKey>(&key.slot);
  if (real == nullptr) return {};
  const std::string least = toml_number(real->min);
  const std::string most = toml_number(real->max);
  return real->either_sign ? tr("±{least} to ±{most}", {{"least", least}, {"most", most}})
                           : tr("{least} to {most}", {{"least", least}, {"most", most}});
}

Text key_range(const Key& key) {
  if (key.unit.empty() || !number_of(key)) return bare_range(key);
  return tr(in_context("a range and its unit", "{range} {unit}"),
            {{"range", bare_range(key)}, {"unit", short_unit(key)}});
}

}  // namespace

std::string title_of(std::string_view name) {
  std::string title(name);
  std::replace(title.begin(), title.end(), '_', ' ');
  if (!title.empty() && title[0] >= 'a' && title[0] <= 'z') title[0] += 'A' - 'a';
  return title;
}

Text key_title(std::string_view name) {
  return tr(Phrase("a level key", title_of(name), {}, 0));
}

Text short_unit(const Key& key) {
  for (const auto& [unit, words] : short_units) {
    if (unit == key.unit) return tr(words);
  }
  return Text(key.unit);
}

Text key_help(std::string_view table, const Key& key) {
  if (std::holds_alternative<TextKey>(key.slot)) return key_meaning(key);
  return facts_text({key_meaning(key), key_range(key),
                     tr("Usually {value}", {{"value", shown_value(usual_key(table, key.name))}})});
}

Text what_it_takes(const Key& key) {
  const Text title = key_title(key.name);
  if (std::holds_alternative<PointKey>(key.slot)) {
    return tr("{key} takes two numbers: x within ±{x}, and y within ±{y}.",
              {{"key", title},
               {"x", static_cast<int>(field_half_width)},
               {"y", static_cast<int>(field_half_height)}});
  }
  return std::holds_alternative<WholeKey>(key.slot)
             ? tr("{key} takes a whole number: {range}.",
                  {{"key", title}, {"range", bare_range(key)}})
             : tr("{key} takes a number: {range}.", {{"key", title}, {"range", bare_range(key)}});
}

bool matches_search(std::string_view table, const Key& key, std::string_view search) {
  std::string known;
  const auto learn = [&](std::string_view words) {
    known.append(in_capitals(words).view()).append(" ").append(lower_case(words)).append(" ");
  };
  for (const std::string_view words : {table, key.name, key.meaning}) learn(words);
  learn(key_title(table));
  learn(key_title(key.name));
  learn(key_meaning(key));
  while (!(search = trimmed(search)).empty()) {
    const std::string_view word = search.substr(0, search.find(' '));
    if (known.find(lower_case(word)) == std::string::npos &&
        known.find(in_capitals(word).view()) == std::string::npos) {
      return false;
    }
    search.remove_prefix(word.size());
  }
  return true;
}

}  // namespace pd
