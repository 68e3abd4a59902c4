#include "screens/run/ways_out.hpp"

#include <string>
#include <utility>

#include "play/session.hpp"
#include "screens/campaign/report.hpp"
#include "screens/context.hpp"
#include "screens/screens.hpp"
#include "screens/sharing.hpp"
#include "text/format.hpp"
#include "text/tr.hpp"
#include "ui/question.hpp"

namespace pd {
namespace {

using Fate = RunKeeper::Fate;

Text fate_text(Fate fate) {
  switch (fate) {
    case Fate::waits:
      return tr("This run will wait under Continue.");
    case Fate::cannot_save:
      return tr("The game cannot save just now, so this run will not outlast quitting.");
    case Fate::not_begun:
    case Fate::none:
      break;
  }
  return {};
}

Text ending_text(const Session& session) {
  const Run& run = session.run();
  const Text played = duration_text(to_seconds(run.tick));
  const std::initializer_list<NamedValue> values{{"time", played}, {"score", score_of(run)}};
  return session.keeper().is_ranked()
             ? tr("You have played for {time}. The run ends for good, and its score of {score} "
                  "counts.",
                  values)
             : tr("You have played for {time}. The run ends for good, at a score of {score}.",
                  values);
}

void end_if_meant(Context& context, const Session& session, std::string title, Answer yes) {
  if (!is_costly_to_end(session.run())) return yes.act();
  ask(context, {std::move(title), ending_text(session), {std::move(yes), {tr("No, keep it"), {}}}});
}

// Asks for the initials of a run that is in the top ten, and then shows it there.
void open_high_score(Context& context, const Session& session, Session* behind) {
  const RunKeeper& keeper = session.keeper();
  RunPlan plan = session.run().plan;
  plan.players = static_cast<std::uint8_t>(session.world().satellites.size());
  context.screens.open(make_scores_screen(context, plan, session.recorder().mode(), true));
  context.screens.open(make_initials_screen(context, keeper.table(), keeper.name(), behind));
}

}  // namespace

bool is_costly_to_end(const Run& run) {
  const bool is_long = run.journey || run.plan.arcade || run.world.level->endless;
  return is_long && run.tick > 0 && !is_over(run);
}

void retry_run(Context& context, Session& session) {
  const auto retry = [&context, &session] {
    session.retry();
    context.screens.close();
  };
  end_if_meant(context, session, tr("Start again?"), {tr("Yes, start again"), retry});
}

void offer_end_run(Context& context, Menu& menu, Session& session) {
  const auto end = [&context, &session] {
    session.end();
    context.screens.close_all();
    if (session.keeper().place()) open_high_score(context, session, nullptr);
    const std::optional<Journey>& journey = session.run().journey;
    if (journey && !journey->route.empty())
      context.screens.open(make_parting_report_screen(context, session));
    if (score_of(session.run()) > 0) ask_about_link(context, session.recorder());
  };
  if (menu.button(tr("End run"))) {
    end_if_meant(context, session, tr("End this run?"), {tr("Yes, end it"), end});
  }
  menu.hint(tr("Stop here for good. The score counts."));
}

void offer_fly_on(Context& context, Menu& menu, Session& session) {
  if (!can_fly_on(session.run())) return;
  const bool chosen = menu.button(tr("Fly on"));
  menu.hint(
      tr("Take this build into laps that grow until it falls. The win stays yours, and the score "
         "can only rise."));
  if (!chosen) return;
  session.fly_on();
  context.screens.replace(make_offer_screen(context, session));
}

// After a campaign's win, this turns down the offer to fly on.
void offer_main_menu(Context& context, Menu& menu, Session& session) {
  const Fate fate = session.keeper().fate_if_left(session.run());
  const bool declines = can_fly_on(session.run());
  const bool chosen = menu.button(tr("Main menu"));
  menu.hint(declines ? tr("Stop here for good. The score counts.") : fate_text(fate));
  if (!chosen) return;
  if (declines) session.end();
  const auto leave = [&context] { context.screens.close_all(); };
  if (fate == Fate::waits || !is_costly_to_end(session.run())) return leave();
  ask(context, {tr("Leave this run?"),
                fate == Fate::none ? ending_text(session) : fate_text(fate),
                {{tr("Yes, leave it"), leave}, {tr("No, stay"), {}}}});
}

bool offer_initials(Context& context, Menu& menu, Session& session, bool& is_signed) {
  if (is_signed || !session.keeper().place()) return false;
  is_signed = menu.button(tr("Enter initials"));
  if (is_signed) open_high_score(context, session, &session);
  return true;
}

Text place_text(const Session& session) {
  const std::optional<std::size_t> place = session.keeper().place();
  if (!place) return {};
  return *place == 0 ? tr("New best score")
                     : tr("High score: number {place}", {{"place", *place + 1}});
}

}  // namespace pd
