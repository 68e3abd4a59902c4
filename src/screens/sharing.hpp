#pragma once

// What a player in a browser can pass on. docs/browser.md gives the form of a link.

#include <optional>
#include <string>
#include <vector>

#include "levels/catalogue.hpp"
#include "replay/recorder.hpp"

namespace pd {

class Menu;
struct Context;

// Which leaves 100 characters for the page's own address, in a link of under 500.
inline constexpr std::size_t max_query_characters = 398;

struct Link {
  std::string query;
  std::string level_text;  // unless everyone has the level
};

// What --level calls the plan's one level, if it is the game's own but for modules and satellite.
// `listed` is from `list_levels`.
std::optional<std::string> shipped_name_of(const Context& context, const RunPlan& plan,
                                           const std::vector<LevelEntry>& listed);

// To the same levels, seed, difficulty and players, with this run to race.
Link link_to(const Context& context, const Run& run, RunMode mode);

// Only in a page, and not for the daily run, which alone has its twist.
bool has_link(const Context& context, const Run& run);

void download_replay(const Replay& replay);

// These are menu items in a page, and nothing on a desktop.
void offer_link(const Context& context, Menu& menu, const Recorder& recorder);
void offer_file_picker(Menu& menu);

// Over whatever is open, for a run that has just been ended.
void ask_about_link(Context& context, const Recorder& recorder);

}  // namespace pd
