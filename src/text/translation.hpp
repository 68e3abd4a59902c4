#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "io/problem.hpp"
#include "text/language.hpp"

namespace pd {

// A language as a gettext catalogue gives it. The game reads the .po file itself, so that a
// translator need compile nothing. What is missing, empty or fuzzy there is said in English.
class Translation final : public Language {
 public:
  static Loaded<Translation> load(const std::filesystem::path& file);
  static Loaded<Translation> read(std::string_view po, const std::string& file);

  Text translate(const Phrase& words) const override;

  struct Message {
    std::string context;
    std::string english;
    std::vector<std::string> forms;
    int line = 0;
  };

 private:
  const Message* find(std::string_view context, std::string_view in_english) const;

  std::vector<Message> messages_;  // sorted, to be searched without allocating
  std::string plural_rule_;
};

}  // namespace pd
