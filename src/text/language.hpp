#pragma once

#include <string_view>

#include "text/phrase.hpp"
#include "text/text.hpp"

namespace pd {

class Language {
 public:
  virtual ~Language() = default;
  // The form that suits the phrase's count, with its {names} still in it.
  virtual Text translate(const Phrase& words) const = 0;
};

const Language& english();

// English with 40% more letters and an accent on every vowel: "Wave" is "WWâvvé". It shows which
// layouts are too tight for a translation, and which words have missed tr().
const Language& made_up_language();
// False of text with a plain vowel, which the made-up language cannot have written.
bool could_be_made_up(std::string_view text);

const Language& current_language();

// Speaks a language for as long as it lives.
class LanguageScope {
 public:
  explicit LanguageScope(const Language& language);
  ~LanguageScope();
  LanguageScope(const LanguageScope&) = delete;
  LanguageScope& operator=(const LanguageScope&) = delete;

 private:
  const Language* before_;
};

}  // namespace pd
