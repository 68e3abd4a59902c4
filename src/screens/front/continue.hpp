#pragma once

// The runs that wait under Continue. None of them ends without a question that names it.

#include <functional>
#include <memory>
#include <vector>

#include "profile/run_log.hpp"
#include "text/text.hpp"
#include "ui/question.hpp"

namespace pd {

class Screen;
struct Context;

// Opens the run over the title, or says why it cannot go on.
void continue_run(Context& context, const LoggedRun& waiting);

// "Arcade · Moon · wave 2 · 48,250 points"
Text waiting_summary(const LoggedRun& waiting);

// Asks whether to end these, to make way for another in their mode. Its only answer is `yes`, which
// ends them before it acts.
Question make_way_question(Context& context, const std::vector<LoggedRun>& waiting, Answer yes);

// The screen that `start` makes for a new run, or first that question if a run of its mode waits.
std::unique_ptr<Screen> after_making_way(Context& context, const RunPlan& plan, RunMode mode,
                                         const std::function<std::unique_ptr<Screen>()>& start);

}  // namespace pd
