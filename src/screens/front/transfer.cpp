#include "screens/front/transfer.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <functional>
#include <utility>

#include "io/calendar.hpp"
#include "io/disk.hpp"
#include "io/text.hpp"
#include "platform/page.hpp"
#include "screens/context.hpp"
#include "screens/screens.hpp"
#include "text/format.hpp"
#include "text/tr.hpp"
#include "ui/question.hpp"

namespace pd {
namespace {

std::filesystem::path exports_folder(const Launch& launch) {
  std::error_code ignored;
  return std::filesystem::absolute(launch.data_dir.value_or(".") / "exports", ignored);
}

void tell_of_transfer(Context& context, std::string title, std::string text) {
  ask(context, {std::move(title), std::move(text), {{tr("Done"), {}}}});
}

Text imported_text(const Imported& made, bool new_settings) {
  const auto counted = [](int count, const Text& words) { return count > 0 ? words : Text(); };
  Text news = facts_text(
      {counted(made.scores, tr(plural("{n} high score", "{n} high scores", made.scores))),
       counted(made.achievements, tr("medals and records")),
       counted(made.waiting_runs,
               tr(plural("{n} waiting run", "{n} waiting runs", made.waiting_runs))),
       counted(made.replays, tr(plural("{n} replay", "{n} replays", made.replays))),
       counted(made.levels, tr(plural("{n} level", "{n} levels", made.levels))),
       counted(made.drafts, tr(plural("{n} unsaved level", "{n} unsaved levels", made.drafts))),
       new_settings ? tr("options") : Text()});
  news = news.empty() ? tr("Nothing in it was new here.")
                      : tr("New here: {things}", {{"things", news}});
  if (made.outranked == 0) return news;
  return news.append("\n").append(
      tr(plural("{n} score has no place in a top ten now. It is kept with its replay.",
                "{n} scores have no place in a top ten now. They are kept with their replays.",
                made.outranked)));
}

// The profile takes it in as it does the work of another copy of the game.
void import_now(Context& context, UnpackedProfile theirs) {
  Profile& profile = context.profile;
  profile.finish_saving();
  const Loaded<Imported> made =
      import_profile(std::move(theirs), import_target(context.launch, profile.settings));
  profile.catch_up();
  if (!made.value) {
    return tell_of_transfer(
        context, tr("Not all imported"),
        tr("Nothing is lost, and importing it again will add the rest.\n{cause}",
           {{"cause", summarise(made.problems)}}));
  }
  const bool new_settings =
      std::exchange(profile.settings, made.value->settings) != made.value->settings;
  tell_of_transfer(context, tr("Imported"), imported_text(*made.value, new_settings));
}

void export_now(Context& context) {
  context.profile.finish_saving();
  const std::int64_t now = context.starter.now();
  std::string clock = utc_clock(now);
  std::erase(clock, ':');
  const std::string name = fmt::format("planetary-defense-{}-{}.zip", utc_date(now), clock);
  const std::filesystem::path path = exports_folder(context.launch) / name;
  const Loaded<std::string> bytes =
      pack_profile(*disk_storage(context.launch.data_dir.value_or("")), name);
  if (!bytes.value) return tell_of_transfer(context, tr("Not exported"), summarise(bytes.problems));
  if (context.launch.in_page) {
    offer_download(name, *bytes.value);
    return context.feedback.notices.post(tr("Your profile is on its way to your downloads."));
  }
  if (const auto failure = write_file(path, *bytes.value))
    return tell_of_transfer(context, tr("Not exported"), describe(*failure));
  const auto copy = [&context, path] { context.feedback.requests.copy = to_utf8(path); };
  ask(context, {tr("Exported"),
                tr("Keep this file somewhere safe, or import it on another device.\n{path}",
                   {{"path", printable(to_utf8(path))}}),
                {{tr("Copy its path"), copy}, {tr("Done"), {}}}});
}

class TransferScreen final : public Screen {
 public:
  using Screen::Screen;

  std::string_view name() const override { return "profile"; }
  void update() override;
  void draw(Canvas& canvas) override { menu_.draw(canvas); }

 private:
  void choose_import();

  Menu menu_{input, feedback};
};

void TransferScreen::update() {
  menu_.begin();
  const Rect body = menu_.page(tr("Profile"));
  menu_.list(middle_of(body, input.space(1100, 1700), body.height));
  if (context.launch.saves_may_not_last()) {
    menu_.paragraph(tr("This browser may clear your saves, so export them now and then."));
  }
  const bool can_save = profile.can_save();
  if (menu_.enabled_if(can_save).button(tr("Export"))) export_now(context);
  menu_.focus_by_default();
  menu_.paragraph(
      tr("One file holds your scores, medals, waiting runs, replays, levels and options."));
  if (menu_.enabled_if(can_save).button(tr("Import"))) choose_import();
  menu_.paragraph(
      tr("Adds such a file, from a browser or a computer, to what is here. Nothing is lost on "
         "either side."));
  if (menu_.back()) screens.close();
  menu_.end();
}

// A desktop has no picker, so a player with only a pad is offered the folder's newest.
void TransferScreen::choose_import() {
  if (context.launch.in_page) return pick_file();
  std::error_code ignored;
  std::optional<std::filesystem::path> newest;
  for (const std::filesystem::path& path : list_folder(exports_folder(context.launch))) {
    if (is_zip_file(path) &&
        (!newest || last_write_time(path, ignored) >= last_write_time(*newest, ignored)))
      newest = path;
  }
  Question question{tr("Import"),
                    tr("Drop the file on this window, or put it in this folder:\n{folder}",
                       {{"folder", printable(to_utf8(exports_folder(context.launch)))}}),
                    {}};
  if (newest)
    question.answers.push_back(
        {tr("Take the newest there"), [this, newest] { ask_to_import(context, *newest); }});
  question.answers.push_back({tr("Cancel"), {}});
  ask(context, std::move(question));
}

}  // namespace

void ask_to_import(Context& context, const std::filesystem::path& file) {
  const std::string name = to_utf8(file.filename());
  const Loaded<std::string> bytes = read_file(file, max_zip_bytes);
  Loaded<UnpackedProfile> theirs{std::nullopt, bytes.problems};
  if (bytes.value) theirs = unpack_profile(*bytes.value, name);
  if (!theirs.value) {
    theirs.problems.front().file = name;
    context.feedback.audio.play(InterfaceSound::refuse);
    return tell_of_transfer(context, tr("Not imported"), summarise(theirs.problems));
  }
  if (!context.profile.can_save())
    return tell_of_transfer(context, tr("Not imported"), tr("The game has nowhere to save."));
  const auto unpacked = std::make_shared<UnpackedProfile>(std::move(*theirs.value));
  ask(context,
      {tr("Import this profile?"),
       tr("{file}\nIt is added to what is here, and nothing is lost.", {{"file", printable(name)}}),
       {{tr("Import it"), [&context, unpacked] { import_now(context, std::move(*unpacked)); }},
        {tr("Cancel"), {}}}});
}

void offer_to_back_up(Context& context, Menu& menu) {
  if (context.launch.kiosk || !context.profile.can_save() ||
      context.profile.achievements().bests.empty() || !context.launch.saves_may_not_last()) {
    return;
  }
  if (menu.button(tr("Export saves"))) export_now(context);
  menu.hint(tr("This browser may clear your saves. Keep a copy as a file."));
}

std::unique_ptr<Screen> make_transfer_screen(Context& context) {
  return std::make_unique<TransferScreen>(context);
}

}  // namespace pd
