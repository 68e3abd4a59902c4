#pragma once

// The ways to leave a run, and what they lead to. None ends a long run on one press.

#include "campaign/run.hpp"
#include "text/text.hpp"

namespace pd {

class Menu;
class Session;
struct Context;

// A campaign, an Arcade run or an endless level, begun and not over.
bool is_costly_to_end(const Run& run);

// From a screen that lies over the play screen, which it closes. It asks first if that is costly.
void retry_run(Context& context, Session& session);

// Each is the menu's next item.
void offer_end_run(Context& context, Menu& menu, Session& session);
void offer_fly_on(Context& context, Menu& menu, Session& session);  // only after a win
void offer_main_menu(Context& context, Menu& menu, Session& session);
// Only for a run in the top ten, and only once. False if it added no item.
bool offer_initials(Context& context, Menu& menu, Session& session, bool& is_signed);

// "New best score", "High score: number 4", or nothing.
Text place_text(const Session& session);

}  // namespace pd
