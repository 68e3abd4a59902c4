#include "screens/run/keep_level.hpp"

#include <algorithm>
#include <utility>

#include "io/disk.hpp"
#include "levels/level_file.hpp"
#include "levels/own_levels.hpp"
#include "play/session.hpp"
#include "screens/context.hpp"
#include "screens/screens.hpp"
#include "screens/sharing.hpp"
#include "text/tr.hpp"
#include "ui/question.hpp"

namespace pd {
namespace {

// Its own file has its maker's comments.
std::optional<std::filesystem::path> keep_level_of(Context& context, const Session& session) {
  const Level& level = *session.run().plan.levels.front();
  const std::optional<std::string> text = read_file(session.watched_file(), max_level_bytes).value;
  const bool is_sound = text && parse_level(*text, "").value;
  const Loaded<std::filesystem::path> kept = keep_level(
      context.launch.data_dir.value_or(""), level.name, is_sound ? *text : write_level(level));
  context.feedback.notices.post(kept.problems);
  return kept.value;
}

}  // namespace

bool has_unlisted_level(const Context& context, const RunPlan& plan) {
  if (plan.campaign || plan.levels.size() > 1) return false;
  const std::uint64_t played = fingerprint_of(*plan.levels.front());
  const auto is_it = [played](const LevelEntry& entry) {
    return entry.level && fingerprint_of(*entry.level) == played;
  };
  const std::vector<LevelEntry> listed =
      list_levels(context.launch.resource_dir, context.launch.data_dir);
  return std::ranges::none_of(listed, is_it) && !shipped_name_of(context, plan, listed);
}

void offer_to_keep(Context& context, Menu& menu, const Session& session) {
  if (!session.is_keepable() || !context.launch.data_dir || context.launch.kiosk) return;
  const bool pressed = menu.in_footer().button(tr("Keep level"));
  menu.hint(tr("Add it to your own."));
  if (!pressed) return;
  const std::optional<std::filesystem::path> kept = keep_level_of(context, session);
  if (!kept) return;
  const auto editing = [&context, kept](bool as_remix) {
    return [&context, kept, as_remix] {
      Loaded<std::unique_ptr<Screen>> editor = make_editor_screen(context, kept, as_remix);
      context.feedback.notices.post(editor.problems);
      if (editor.value) context.screens.open(std::move(*editor.value));
    };
  };
  Question question{
      tr("It is yours"), tr("This level is now in Level select, under More levels."), {}};
  if (context.input.has_room_for_editor && !context.input.one_button) {
    question.answers = {{tr("Edit it"), editing(false)}, {tr("Remix a copy"), editing(true)}};
  }
  question.answers.push_back({tr("Done"), {}});
  ask(context, std::move(question));
}

}  // namespace pd
