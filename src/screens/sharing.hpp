#pragma once

// What a player in a browser can pass on. docs/browser.md gives the form of a link.

#include <string>

#include "play/run_starter.hpp"

namespace pd {

class Menu;

struct Link {
  std::string query;
  std::string level_text;  // unless everyone has the level
};

// To the same levels, seed and difficulty, with this run's score to beat.
Link link_to(const Run& run, const RunStarter& starter);

void download_replay(const Replay& replay);

// These are menu items in a page, and nothing on a desktop.
void offer_link(Menu& menu, const Run& run, const RunStarter& starter);
void offer_file_picker(Menu& menu);

}  // namespace pd
