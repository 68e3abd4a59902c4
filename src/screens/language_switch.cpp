#include "screens/language_switch.hpp"

#include <utility>

#include "io/disk.hpp"
#include "io/text.hpp"
#include "platform/console.hpp"
#include "platform/page.hpp"
#include "profile/run_words.hpp"
#include "text/tr.hpp"

namespace pd {
namespace {

constexpr const char* languages_folder = "assets/languages";

void report_language(Problem problem, Notices& notices) {
  print_error(describe(problem));
  problem.file = to_utf8(path_from_utf8(problem.file).filename());  // to leave room for the cause
  notices.post(describe(problem));
}

}  // namespace

LanguageSwitch::LanguageSwitch(const Launch& launch)
    : resource_dir_(launch.resource_dir),
      listed_(list_languages(launch.resource_dir / languages_folder)) {
  for (const std::string& locale : launch.locales) {
    const std::optional<std::string> code = language_for(locale, listed_);
    if (!code) continue;
    system_code_ = *code;
    break;
  }
}

void LanguageSwitch::follow(const std::string& option, Notices& notices) {
  if (followed_ == option) return;
  const bool is_file = lower_case(option).ends_with(".po");
  std::optional<std::string> code = option.empty() ? system_code_ : language_for(option, listed_);
  if (is_file) code.reset();
  const Fetching fetching = fetch_language(code.value_or("en"));
  if (fetching == Fetching::under_way) return;
  followed_ = option;
  if (fetching == Fetching::failed) {
    return notices.post(tr("That language could not be downloaded. Check the connection."));
  }
  if (is_file) return speak(language_in(path_from_utf8(option), notices));
  if (option == "made-up") return speak(made_up_language());
  if (!code) {
    std::string cause = "there is no language " + in_quotes(option) + "; the game has";
    for (const ListedLanguage& language : listed_) cause += ' ' + language.code;
    report_language({.cause = cause}, notices);
  }
  if (!code || code == "en") return speak(english());
  speak(language_in(resource_dir_ / languages_folder / path_from_utf8(*code + ".po"), notices));
}

const Language& LanguageSwitch::language_in(const std::filesystem::path& file, Notices& notices) {
  if (const auto known = loaded_.find(file); known != loaded_.end()) return known->second;
  Loaded<Translation> read = Translation::load(file);
  if (read.value) return loaded_.emplace(file, std::move(*read.value)).first->second;
  report_language(read.problems.front(), notices);
  return english();
}

void LanguageSwitch::speak(const Language& language) {
  scope_.reset();
  if (&language != &english()) scope_.emplace(language);
  // English looks nothing up, so launching in it need not wait for every file to be read.
  if (&current_language() != &english() && !std::exchange(knows_shipped_words_, true)) {
    mark_shipped_words(resource_dir_);
  }
}

}  // namespace pd
