#pragma once

#include <span>
#include <string>

#include "profile/run_log.hpp"

namespace pd {

struct Context;

// Opens the run over the title, or says why it cannot go on.
void continue_run(Context& context, const LoggedRun& waiting);

// What Continue offers, in a few words.
std::string continue_summary(std::span<const LoggedRun> waiting);

}  // namespace pd
