#pragma once

// The buttons that leave a run, and what they lead to.

#include <string>

namespace pd {

class Menu;
class Session;
struct Context;

// Each is the menu's next item.
void offer_end_run(Context& context, Menu& menu, Session& session);
void offer_main_menu(Context& context, Menu& menu, const Session& session);

// Asks for the initials of a run that is in the top ten, and then shows it there.
void open_high_score(Context& context, const Session& session, Session* behind);

// "NEW BEST SCORE", "HIGH SCORE: NUMBER 4", or nothing.
std::string place_text(const Session& session);

}  // namespace pd
