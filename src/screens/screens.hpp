#pragma once

// The way in to each screen. A screen's class is private to its own file.

#include <cstddef>
#include <memory>
#include <optional>

#include "levels/catalogue.hpp"
#include "replay/recorder.hpp"
#include "screens/screen.hpp"

namespace pd {

class Session;

std::unique_ptr<Screen> make_title_screen(Context& context);
std::unique_ptr<Screen> make_attract_screen(Context& context);
std::unique_ptr<Screen> make_how_to_play_screen(Context& context);
std::unique_ptr<Screen> make_level_select_screen(Context& context);
std::unique_ptr<Screen> make_practice_screen(Context& context, const LevelEntry& entry);
std::unique_ptr<Screen> make_options_screen(Context& context);
std::unique_ptr<Screen> make_controls_screen(Context& context);
std::unique_ptr<Screen> make_stick_setup_screen(Context& context);
std::unique_ptr<Screen> make_replay_list(Context& context);
std::unique_ptr<Screen> make_replay_viewer(Context& context, Replay replay);

// Opens on the table that a run of this plan and mode would enter.
std::unique_ptr<Screen> make_scores_screen(Context& context, const RunPlan& plan, RunMode mode,
                                           std::optional<std::size_t> marked_place = std::nullopt);

// A new run, on a fresh seed.
std::unique_ptr<Screen> make_play_screen(Context& context, RunPlan plan, RunMode mode);
// A new run of a loaded level. One opened as a file is reloaded whenever it is saved.
std::unique_ptr<Screen> make_play_screen(Context& context, const LevelEntry& entry);
// A run under way, continued or taken over, after a short countdown.
std::unique_ptr<Screen> make_play_screen(Context& context, Recorder recorder);

// These go on top of the play screen that owns `session`.
std::unique_ptr<Screen> make_pause_screen(Context& context, Session& session);
std::unique_ptr<Screen> make_results_screen(Context& context, Session& session);
std::unique_ptr<Screen> make_victory_screen(Context& context, Session& session);
std::unique_ptr<Screen> make_initials_screen(Context& context, Session& session);

}  // namespace pd
