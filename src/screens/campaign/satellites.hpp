#pragma once

// Choosing a satellite, and the words for earning one.

#include <functional>
#include <memory>
#include <string_view>

#include "campaign/journey.hpp"
#include "profile/achievements.hpp"
#include "text/text.hpp"

namespace pd {

class Menu;
class Screen;
struct Context;

// What this player would fly in a new run: the one named at launch, or else their last choice. Null
// if the campaign has none.
const Module* satellite_of(const Context& context, const Campaign& campaign, Player player);

// "Beat 2 bosses in one run. Best so far: 1."
Text feat_text(const Achievements& achievements, const Module& satellite);

// The menu's next item: a satellite's icon and name under a caption. True if it was pressed.
bool offer_satellite(Menu& menu, std::string_view caption, const Module& satellite);

// `choose` is called whenever another that is open takes the place of `chosen`.
std::unique_ptr<Screen> make_satellites_screen(Context& context,
                                               std::shared_ptr<const Campaign> campaign,
                                               const Module& chosen, const Text& subtitle,
                                               std::function<void(const Module&)> choose);

}  // namespace pd
