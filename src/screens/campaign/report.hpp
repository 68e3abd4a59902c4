#pragma once

// The story of a campaign run on one page: its route, its kills and its build.

#include <memory>

#include "profile/scores.hpp"

namespace pd {

class Screen;
class Session;
struct Context;

// Of a run that is over, with the ways on from it. It goes on top of the play screen. `is_signed`
// says that the initials have been asked for.
std::unique_ptr<Screen> make_report_screen(Context& context, Session& session,
                                           bool is_signed = false);

// Of a run that has been ended, and whose session is about to go.
std::unique_ptr<Screen> make_parting_report_screen(Context& context, const Session& session);

// Of a score, with its ids put into words by `campaign`.
std::unique_ptr<Screen> make_report_screen(Context& context,
                                           std::shared_ptr<const Campaign> campaign,
                                           const ScoreTableId& table, const ScoreEntry& entry);

}  // namespace pd
