#include "screens/editor/file_actions.hpp"

#include <utility>

#include "io/disk.hpp"
#include "io/text.hpp"
#include "platform/page.hpp"
#include "screens/context.hpp"
#include "screens/screens.hpp"

namespace pd {

void FileActions::ask(Question question) {
  pd::ask(context_, std::move(question));
}

void FileActions::offer_backup() {
  if (document_.found_backup() == nullptr) return;
  ask({"UNSAVED WORK",
       "The game closed last time before your changes were saved. They have been kept.",
       {{"Restore them", [this] { document_.restore_backup(); }},
        {"Discard them", [this] { document_.discard_backup(); }},
        {"Leave", [this] { context_.screens.close(); }}}});
}

void FileActions::follow_disk() {
  if (!document_.update(context_.input.seconds)) return;
  if (document_.is_modified()) {
    ask_about_outside_change({});
  } else {
    reload();
  }
}

void FileActions::reload() {
  const Problems problems = document_.reload();
  context_.feedback.notices.post(problems.empty() ? "The file has changed, and has been read again."
                                                  : summarise(problems));
}

void FileActions::ask_about_outside_change(const std::function<void()>& then) {
  const auto overwrite = [this, then] {
    document_.overrule_outside_change();
    finish_saving(document_.save(), then);
  };
  ask({"THE FILE HAS CHANGED",
       "Another program has changed this level's file. If you load it, Undo brings back what you "
       "have here.",
       {{"Save a copy", [this, then] { finish_saving(document_.save_as_copy(), then); }},
        {"Load the file", [this] { reload(); }},
        {"Overwrite it", overwrite},
        {"Not now", {}}}});
}

void FileActions::save(const std::function<void()>& then) {
  if (document_.has_changed_outside()) return ask_about_outside_change(then);
  const std::optional<Problem> failure = document_.save();
  // A failure that names a file is that file's, such as its being read-only.
  if (!failure || failure->file.empty() || !document_.path()) return finish_saving(failure, then);
  ask({"NOT SAVED",
       describe(*failure),
       {{"Save a copy", [this, then] { finish_saving(document_.save_as_copy(), then); }},
        {"Not now", {}}}});
}

void FileActions::finish_saving(const std::optional<Problem>& failure,
                                const std::function<void()>& then) {
  context_.feedback.audio.play(failure ? InterfaceSound::refuse : InterfaceSound::confirm);
  if (failure) return context_.feedback.notices.post("Not saved: " + describe(*failure));
  if (then) then();
}

void FileActions::share() {
  if (document_.is_on_disk() && !document_.is_modified()) return offer_ways_to_share();
  save([this] { offer_ways_to_share(); });
}

void FileActions::offer_ways_to_share() {
  if (is_in_page()) return offer_link_and_download();
  std::error_code ignored;
  const std::string path =
      to_utf8(std::filesystem::absolute(document_.path().value_or(""), ignored));
  const auto copy = [this](const std::string& text) {
    return [this, text] {
      context_.feedback.requests.copy = text;
      context_.feedback.notices.post("Copied.");
    };
  };
  ask({"SHARE",
       "Send this file to anyone. They drop it on the game's window to play it.\n" +
           printable(path),
       {{"Copy its path", copy(path)},
        {"Copy its text", copy(document_.text().value.value_or(""))},
        {"Done", {}}}});
}

void FileActions::offer_link_and_download() {
  const std::string text = document_.text().value.value_or("");
  const std::string name = to_utf8(document_.path().value_or("level.toml").filename());
  ask({"SHARE",
       "The whole level travels inside the link. Whoever opens it can play at once.",
       {{"Copy a link", [text] { copy_link("", text); }},
        {"Download", [name, text] { offer_download(name, text); }},
        {"Done", {}}}});
}

void FileActions::leave() {
  const auto close = [this] { context_.screens.close(); };
  if (!document_.is_modified()) return close();
  const auto give_up = [this] {
    given_up_ = true;
    context_.screens.close();
  };
  ask({"SAVE YOUR WORK?",
       "This level has changes that are not saved.",
       {{"Save and leave", [this, close] { save(close); }},
        {"Discard them", give_up},
        {"Keep editing", {}}}});
}

}  // namespace pd
