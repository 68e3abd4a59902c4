#include "text/tr.hpp"

#include <algorithm>

#include "text/format.hpp"
#include "text/language.hpp"

namespace pd {

Text tr(const Phrase& words, std::initializer_list<NamedValue> values) {
  const Text pattern = current_language().translate(words);
  Text filled;
  for_each_piece(pattern, [&](std::string_view piece, bool is_name) {
    if (!is_name) {
      filled.append(piece);
    } else if (const auto* value = std::ranges::find(values, piece, &NamedValue::name);
               value != values.end()) {
      filled.append(value->number ? number_text(*value->number).view() : value->text);
    } else if (piece == "n" && !words.english_plural.empty()) {
      filled.append(number_text(words.count));
    } else {
      filled.append("{").append(piece).append("}");  // in plain sight, to be noticed
    }
  });
  return filled;
}

}  // namespace pd
