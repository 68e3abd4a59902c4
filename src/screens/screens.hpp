#pragma once

// The way in to each screen. A screen's class is private to its own file.

#include <filesystem>
#include <memory>
#include <string>

#include "levels/catalogue.hpp"
#include "replay/recorder.hpp"
#include "screens/screen.hpp"

namespace pd {

class Session;
struct Question;
struct ResumedRun;

// Opens it over the top screen. It closes at an answer, and then that answer acts.
void ask(Context& context, Question question);
std::unique_ptr<Screen> make_question_screen(Context& context, Question question);

std::unique_ptr<Screen> make_title_screen(Context& context);
std::unique_ptr<Screen> make_continue_screen(Context& context);
std::unique_ptr<Screen> make_attract_screen(Context& context);
std::unique_ptr<Screen> make_how_to_play_screen(Context& context);
std::unique_ptr<Screen> make_level_select_screen(Context& context);
std::unique_ptr<Screen> make_practice_screen(Context& context, const LevelEntry& entry);
std::unique_ptr<Screen> make_ranks_screen(Context& context, RunPlan plan);
std::unique_ptr<Screen> make_record_screen(Context& context, const RunPlan& campaign);
// Changes `build` in place, to anything that `satellite` can use. Reset gives `usual`.
std::unique_ptr<Screen> make_build_screen(Context& context, const Campaign& campaign,
                                          const Module* satellite, Build& build, Build usual);
std::unique_ptr<Screen> make_options_screen(Context& context);
std::unique_ptr<Screen> make_languages_screen(Context& context);
std::unique_ptr<Screen> make_transfer_screen(Context& context);
std::unique_ptr<Screen> make_controls_screen(Context& context, Player player = 0);
// Where a second player joins, changes device or leaves. `session` is null outside a run.
std::unique_ptr<Screen> make_players_screen(Context& context, Session* session);
std::unique_ptr<Screen> make_stick_setup_screen(Context& context);
std::unique_ptr<Screen> make_replay_list(Context& context);
std::unique_ptr<Screen> make_replay_viewer(Context& context, Replay replay);
// The end of a lost run in slow motion, under the words `cause`.
std::unique_ptr<Screen> make_last_moments_screen(Context& context, Replay replay,
                                                 std::string cause);

// With no file it starts a new level. See Document::open.
Loaded<std::unique_ptr<Screen>> make_editor_screen(Context& context,
                                                   const std::optional<std::filesystem::path>& file,
                                                   bool as_remix = false);
std::unique_ptr<Screen> make_try_out_screen(Context& context, RunPlan plan);

// Opens on the table that a run of this plan and mode would enter. With `just_scored`, that run has
// entered it and is marked.
std::unique_ptr<Screen> make_scores_screen(Context& context, const RunPlan& plan, RunMode mode,
                                           bool just_scored = false);
// Changes the initials of the entry that this replay is behind. `behind` may be null.
std::unique_ptr<Screen> make_initials_screen(Context& context, std::string table,
                                             const std::string& replay, Session* behind);

// A new run, on a fresh seed. If one of its mode is waiting, these two first ask about that.
std::unique_ptr<Screen> make_play_screen(Context& context, const RunPlan& plan, RunMode mode);
// A new run of a loaded level. One opened as a file is reloaded whenever it is saved.
std::unique_ptr<Screen> make_play_screen(Context& context, const LevelEntry& entry);
// A new run against a replay, on its seed and by its rules. One that does not verify is refused.
Loaded<std::unique_ptr<Screen>> make_race_screen(Context& context, const Replay& replay);
// A run under way, taken over or continued, after a short countdown.
std::unique_ptr<Screen> make_play_screen(Context& context, Recorder recorder);
std::unique_ptr<Screen> make_play_screen(Context& context, ResumedRun run);

// These go on top of the play screen that owns `session`.
std::unique_ptr<Screen> make_pause_screen(Context& context, Session& session);
std::unique_ptr<Screen> make_results_screen(Context& context, Session& session);
std::unique_ptr<Screen> make_victory_screen(Context& context, Session& session);
std::unique_ptr<Screen> make_offer_screen(Context& context, Session& session);
std::unique_ptr<Screen> make_ending_screen(Context& context, Session& session);

}  // namespace pd
