#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "replay/replay.hpp"

// The replays that the game keeps in a data directory.
namespace pd {

inline constexpr std::size_t kept_replays = 50;

// Saves a run in replays/ and gives its file name. Then removes the runs it saved earlier that are
// neither among the newest 50 nor behind a high score. Files under other names are left alone.
Loaded<std::string> store_replay(const std::filesystem::path& data_dir, const Replay& replay);

std::filesystem::path stored_replay_path(const std::filesystem::path& data_dir,
                                         const std::string& name);

// The game's runs, newest first, then any other replays put in the folder.
std::vector<std::filesystem::path> stored_replays(const std::filesystem::path& data_dir);

// Keeps the run that Continue goes on with. Another run kept there moves to replays/.
[[nodiscard]] std::optional<Problem> save_unfinished_run(const std::filesystem::path& data_dir,
                                                         const Replay& replay);

bool has_unfinished_run(const std::filesystem::path& data_dir);

// No value and no problem if there is none. A damaged one is kept aside and named.
Loaded<Replay> load_unfinished_run(const std::filesystem::path& data_dir);

// Forgets the unfinished run if `finished` is that run played on.
void forget_unfinished_run(const std::filesystem::path& data_dir, const Replay& finished);

}  // namespace pd
