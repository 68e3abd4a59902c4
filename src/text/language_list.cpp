#include "text/language_list.hpp"

#include <algorithm>

#include "io/disk.hpp"
#include "io/text.hpp"

namespace pd {

std::vector<ListedLanguage> list_languages(const std::filesystem::path& folder) {
  std::vector<ListedLanguage> languages{{"en", "English"}};
  const std::string names = read_file(folder / "names.txt", 1U << 16U).value.value_or("");
  std::string_view rest = names;
  if (rest.starts_with("\uFEFF")) take_character(rest);
  while (!rest.empty()) {
    const std::string_view line = take_trimmed_line(rest);
    const std::size_t gap = line.find_first_of(" \t");
    if (gap == std::string_view::npos) continue;
    languages.push_back({std::string(line.substr(0, gap)), std::string(trimmed(line.substr(gap)))});
  }
  return languages;
}

std::optional<std::string> language_for(std::string_view locale,
                                        std::span<const ListedLanguage> languages) {
  std::string wanted = lower_case(locale);
  std::ranges::replace(wanted, '-', '_');
  for (const char* ends : {".", "._"}) {
    const auto start_of = [&](const std::string& code) {
      return code.substr(0, code.find_first_of(ends));
    };
    for (const ListedLanguage& language : languages) {
      if (start_of(lower_case(language.code)) == start_of(wanted)) return language.code;
    }
  }
  return std::nullopt;
}

}  // namespace pd
