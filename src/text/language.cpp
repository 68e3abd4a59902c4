#include "text/language.hpp"

#include <array>
#include <atomic>

#include "io/text.hpp"

namespace pd {
namespace {

constexpr std::string_view plain_vowels = "aeiouAEIOU";
constexpr std::array<std::string_view, 10> accented_vowels{"â", "é", "ï", "ö", "ü",
                                                           "Â", "É", "Ï", "Ö", "Ü"};

std::string_view english_form(const Phrase& words) {
  return words.english_plural.empty() || words.count == 1 ? words.english : words.english_plural;
}

class English final : public Language {
 public:
  Text translate(const Phrase& words) const override { return Text(english_form(words)); }
};

class MadeUp final : public Language {
 public:
  Text translate(const Phrase& words) const override {
    Text longer;
    int owed = 0;  // tenths of a letter
    for (std::string_view rest = english_form(words); !rest.empty();) {
      const std::size_t close = rest.front() == '{' ? rest.find('}') : std::string_view::npos;
      const bool name = close != std::string_view::npos;
      std::string_view piece = name ? rest.substr(0, close + 1) : first_characters(rest, 1);
      rest.remove_prefix(piece.size());
      const bool letter = is_letter(piece.front());
      const std::size_t vowel = plain_vowels.find(piece.front());
      if (vowel != std::string_view::npos) piece = accented_vowels[vowel];
      longer.append(piece);
      if (!name) owed += 4;
      for (; letter && owed > 0; owed -= 10) longer.append(piece);
    }
    return longer;
  }
};

std::atomic<const Language*> spoken_language = nullptr;

}  // namespace

const Language& english() {
  static const English language;
  return language;
}

const Language& made_up_language() {
  static const MadeUp language;
  return language;
}

bool could_be_made_up(std::string_view text) {
  return text.find_first_of(plain_vowels) == std::string_view::npos;
}

const Language& current_language() {
  const Language* spoken = spoken_language;
  return spoken != nullptr ? *spoken : english();
}

LanguageScope::LanguageScope(const Language& language)
    : before_(spoken_language.exchange(&language)) {}

LanguageScope::~LanguageScope() {
  spoken_language = before_;
}

}  // namespace pd
