#include "screens/editor/file_actions.hpp"

#include <utility>

#include "io/disk.hpp"
#include "io/text.hpp"
#include "platform/page.hpp"
#include "screens/context.hpp"
#include "screens/screens.hpp"
#include "text/tr.hpp"

namespace pd {

void FileActions::ask(Question question) {
  pd::ask(context_, std::move(question));
}

void FileActions::offer_backup() {
  const Draft* found = document_.found_backup();
  if (found == nullptr) return;
  ask({tr("Unsaved work"),
       tr("Changes to “{level}” were never saved. They have been kept.",
          {{"level", found->level.name}}),
       {{tr("Restore them"), [this] { document_.restore_backup(); }},
        {tr("Discard them"), [this] { document_.discard_backup(); }},
        {tr("Leave"), [this] { context_.screens.close(); }}}});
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
  context_.feedback.notices.post(
      problems.empty() ? std::string(tr("The file has changed, and has been read again."))
                       : summarise(problems));
}

void FileActions::ask_about_outside_change(const std::function<void()>& then) {
  const auto overwrite = [this, then] {
    document_.overrule_outside_change();
    finish_saving(document_.save(), then);
  };
  ask({tr("The file has changed"),
       tr("Another program has changed this level's file. If you load it, Undo brings back what "
          "you have here."),
       {{tr("Save a copy"), [this, then] { finish_saving(document_.save_as_copy(), then); }},
        {tr("Load the file"), [this] { reload(); }},
        {tr("Overwrite it"), overwrite},
        {tr("Not now"), {}}}});
}

void FileActions::save(const std::function<void()>& then) {
  if (document_.has_changed_outside()) return ask_about_outside_change(then);
  const std::optional<Problem> failure = document_.save();
  // A failure that names a file is that file's, such as its being read-only.
  if (!failure || failure->file.empty() || !document_.path()) return finish_saving(failure, then);
  ask({tr("Not saved"),
       describe(*failure),
       {{tr("Save a copy"), [this, then] { finish_saving(document_.save_as_copy(), then); }},
        {tr("Not now"), {}}}});
}

void FileActions::finish_saving(const std::optional<Problem>& failure,
                                const std::function<void()>& then) {
  context_.feedback.audio.play(failure ? InterfaceSound::refuse : InterfaceSound::confirm);
  if (failure)
    return context_.feedback.notices.post(
        tr("Not saved: {cause}", {{"cause", describe(*failure)}}));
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
      context_.feedback.notices.post(tr("Copied."));
    };
  };
  ask({tr("Share"),
       tr("Send this file to anyone. They drop it on the game's window to play it.\n{path}",
          {{"path", printable(path)}}),
       {{tr("Copy its path"), copy(path)},
        {tr("Copy its text"), copy(document_.text().value.value_or(""))},
        {tr("Done"), {}}}});
}

void FileActions::offer_link_and_download() {
  const std::string text = document_.text().value.value_or("");
  const std::string name = to_utf8(document_.path().value_or("level.toml").filename());
  ask({tr("Share"),
       tr("The whole level travels inside the link. Whoever opens it can play at once."),
       {{tr("Copy a link"), [text] { copy_link("", text); }},
        {tr("Download"), [name, text] { offer_download(name, text); }},
        {tr("Done"), {}}}});
}

void FileActions::leave() {
  const auto close = [this] { context_.screens.close(); };
  if (!document_.is_modified()) return close();
  const auto give_up = [this] {
    given_up_ = true;
    context_.screens.close();
  };
  ask({tr("Save your work?"),
       tr("This level has changes that are not saved."),
       {{tr("Save and leave"), [this, close] { save(close); }},
        {tr("Discard them"), give_up},
        {tr("Keep editing"), {}}}});
}

}  // namespace pd
