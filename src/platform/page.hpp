#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "io/write_back.hpp"

// The web page round the game. On a desktop there is none, and these do nothing.
namespace pd {

// A page has no threads, cannot quit, and gets its sounds after the game has started.
bool is_in_page();

// The next thing that the page has to tell the player, or nothing.
std::string take_page_notice();

WriteBack page_write_back();

// Whether the browser may clear the saves by itself, as Safari does after a week without a visit.
// It can turn false during play, when the browser grants lasting storage.
bool saves_may_not_last();

// Asks for a language's catalogue and font, and has the page speak it too once they are here. Call
// it until it is no longer under way; after a failure it starts again.
enum class Fetching : std::uint8_t { done, under_way, failed };
Fetching fetch_language(const std::string& code);

// While the editor is open, Ctrl+S and the like go to the game and not to the browser.
void claim_editing_keys(bool claimed);

// Asks for a level, a replay or a profile, which then arrives as if dropped on the window.
void pick_file();

void offer_download(std::string_view name, std::string_view bytes);

// Copies the page's address with this query, such as "level=3&seed=7", and a level's text if any.
void copy_link(std::string_view query, std::string_view level_text = {});

}  // namespace pd
