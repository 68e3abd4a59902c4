#pragma once

namespace pd {

class Menu;
class Session;
struct Context;

// The menu's next item: Join, or Two players once there are. `session` is null outside a run.
void offer_join(Context& context, Menu& menu, Session* session);

// Pauses and opens the players' page if nobody can fly the second satellite. True if it did.
bool ask_for_partner(Context& context, Session& session);

}  // namespace pd
