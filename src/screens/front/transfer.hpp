#pragma once

// Exporting and importing the profile from within the game.

#include <filesystem>

namespace pd {

class Menu;
struct Context;

// Says why not, if the file is no profile.
void ask_to_import(Context& context, const std::filesystem::path& file);

// The menu's next item, but only where saves may not last and there is something to lose.
void offer_to_back_up(Context& context, Menu& menu);

}  // namespace pd
