#include "text/tr.hpp"

#include <algorithm>

#include "text/format.hpp"
#include "text/language.hpp"

namespace pd {

Text tr(const Phrase& words, std::initializer_list<NamedValue> values) {
  const Text pattern = current_language().translate(words);
  Text filled;
  std::string_view rest = pattern;
  while (true) {
    const std::size_t open = rest.find('{');
    const std::size_t close = rest.find('}', open);
    if (close == std::string_view::npos) return filled.append(rest);
    filled.append(rest.substr(0, open));
    const std::string_view name = rest.substr(open + 1, close - open - 1);
    const auto* value = std::find_if(values.begin(), values.end(),
                                     [&](const NamedValue& each) { return each.name == name; });
    if (value != values.end()) {
      filled.append(value->number ? number_text(*value->number).view() : value->text);
    } else if (name == "n" && !words.english_plural.empty()) {
      filled.append(number_text(words.count));
    } else {
      filled.append(rest.substr(open, close - open + 1));  // in plain sight, to be noticed
    }
    rest.remove_prefix(close + 1);
  }
}

}  // namespace pd
