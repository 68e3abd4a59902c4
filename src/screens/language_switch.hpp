#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "screens/launch.hpp"
#include "text/language_list.hpp"
#include "text/translation.hpp"
#include "ui/notices.hpp"

namespace pd {

// Makes the game speak the language that the option names, for as long as it lives.
class LanguageSwitch {
 public:
  explicit LanguageSwitch(const Launch& launch);

  // Once a frame. The option is a code, a .po file, "made-up", or empty for the system's language.
  // One that cannot be had is reported once, and gives English.
  void follow(const std::string& option, Notices& notices);
  void try_again() { followed_.reset(); }

  const std::vector<ListedLanguage>& listed() const { return listed_; }

 private:
  const Language& language_in(const std::filesystem::path& file, Notices& notices);
  void speak(const Language& language);

  std::filesystem::path resource_dir_;
  std::vector<ListedLanguage> listed_;
  std::string system_code_ = "en";
  std::optional<std::string> followed_;
  // None is let go, since another thread may be in the middle of a sentence.
  std::map<std::filesystem::path, Translation> loaded_;
  std::optional<LanguageScope> scope_;
  bool knows_shipped_words_ = false;
};

}  // namespace pd
