#include "screens/run/ways_out.hpp"

#include <fmt/format.h>

#include "play/session.hpp"
#include "screens/context.hpp"
#include "screens/screens.hpp"
#include "ui/menu.hpp"

namespace pd {
namespace {

std::string_view fate_text(RunKeeper::Fate fate) {
  switch (fate) {
    case RunKeeper::Fate::waits:
      return "This run will wait under Continue.";
    case RunKeeper::Fate::replaces_another:
      return "This run will wait under Continue. This mode's last one ends, and its score counts.";
    case RunKeeper::Fate::yields_to_another:
      return "This run has hardly begun, so it ends. The longer one stays under Continue.";
    case RunKeeper::Fate::cannot_save:
      return "The game cannot save just now, so this run will not outlast quitting.";
    case RunKeeper::Fate::not_begun:
    case RunKeeper::Fate::none:
      break;
  }
  return {};
}

}  // namespace

void offer_end_run(Context& context, Menu& menu, Session& session) {
  if (menu.button("End run")) {
    session.end();
    context.screens.close_all();
    if (session.keeper().place()) open_high_score(context, session, nullptr);
  }
  menu.hint("Stop here for good. The score counts.");
}

void offer_main_menu(Context& context, Menu& menu, const Session& session) {
  if (menu.button("Main menu")) context.screens.close_all();
  menu.hint(fate_text(session.keeper().fate_if_left(session.run())));
}

void open_high_score(Context& context, const Session& session, Session* behind) {
  const RunKeeper& keeper = session.keeper();
  RunPlan plan = session.run().plan;
  plan.players = static_cast<std::uint8_t>(session.world().satellites.size());
  context.screens.open(make_scores_screen(context, plan, session.recorder().mode(), true));
  context.screens.open(make_initials_screen(context, keeper.table(), keeper.name(), behind));
}

std::string place_text(const Session& session) {
  const std::optional<std::size_t> place = session.keeper().place();
  if (!place) return {};
  return *place == 0 ? "NEW BEST SCORE" : fmt::format("HIGH SCORE: NUMBER {}", *place + 1);
}

}  // namespace pd
