#pragma once

// Puts what is stored about a run into the player's language.

#include <filesystem>
#include <string_view>

#include "profile/run_progress.hpp"
#include "profile/score_tables.hpp"
#include "text/text.hpp"

namespace pd {

// "Lap 2 · Moon · wave 3"
Text reached_text(const RunProgress& progress);

// "Arcade", "Campaign", "Daily run" or the level's name.
Text run_title(const RunPlan& plan, RunMode mode);

// "Orbit" or "Campaign · rank 2 · two players". `stored_title` is that of one of its entries.
Text table_title(const ScoreTableId& table, std::string_view stored_title);

// Tells tr_content() of every word in the shipped levels and the campaign.
void mark_shipped_words(const std::filesystem::path& resource_dir);

}  // namespace pd
