#pragma once

// Making a level from a link, a file or a replay one of the player's own.

#include "campaign/run.hpp"

namespace pd {

class Menu;
class Session;
struct Context;

// It reads the levels' files.
bool has_unlisted_level(const Context& context, const RunPlan& plan);

// A button in the footer, if the session is keepable.
void offer_to_keep(Context& context, Menu& menu, const Session& session);

}  // namespace pd
