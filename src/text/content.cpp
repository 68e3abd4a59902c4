#include "text/content.hpp"

#include <functional>
#include <map>
#include <set>
#include <string>

#include "text/language.hpp"

namespace pd {
namespace {

// Under each name, its texts.
auto& shipped_words() {
  static std::map<std::string, std::set<std::string, std::less<>>, std::less<>> words;
  return words;
}

}  // namespace

void mark_as_shipped(std::string_view name, std::string_view text) {
  auto& texts = shipped_words()[std::string(name)];
  texts.emplace(name);
  texts.emplace(text);
}

Text tr_content(std::string_view name, std::string_view description, std::string_view text) {
  const auto found = shipped_words().find(name);
  const bool shipped = found != shipped_words().end() && found->second.contains(description) &&
                       found->second.contains(text);
  return shipped ? current_language().translate({{}, text, {}, 0}) : Text(text);
}

}  // namespace pd
