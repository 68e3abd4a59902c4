#pragma once

#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace pd {

struct ListedLanguage {
  std::string code;  // "pt_BR"
  std::string name;  // in itself
};

// English, then those in the folder's names.txt. A page has that file before it has a catalogue.
std::vector<ListedLanguage> list_languages(const std::filesystem::path& folder);

// The code that serves a locale such as "pt-BR" or "de_AT": its own, or else its language's.
std::optional<std::string> language_for(std::string_view locale,
                                        std::span<const ListedLanguage> languages);

}  // namespace pd
