#include "profile/score_boards.hpp"

#include "support/stored_files.hpp"

namespace pd::test {
namespace {

TEST(ScoreBoards, ReachAndLabelEveryTable) {
  const PlayableRun level{lasting_plan(), RunMode::level};
  const PlayableRun today{lasting_plan(20261225), RunMode::daily};
  const std::string name = level.plan.levels[0]->name;
  Scores scores;
  const auto enter = [&](const ScoreTableId& table, const std::string& title, const char* date) {
    scores.enter(table, {.points = 1, .date = date, .title = title});
  };
  enter(score_table_for(level.plan, level.mode), "Its old name", "2026-12-01");
  enter("level-00000000000000aa-easy", name, "2026-10-01");
  enter("level-00000000000000aa-hard", name, "2026-10-02");
  enter("level-00000000000000bb-hard", name, "2026-11-01");
  enter("level-00000000000000cc-normal", "Deleted", "2026-09-01");
  enter(score_table_for(lasting_plan(20261224), RunMode::daily), "Daily run", "2026-12-25");
  enter("two_campaign-3-00000000000000dd-normal", "Campaign", "2026-08-01");
  enter("typed by hand", "", "");

  std::vector<std::string> listing;
  for (const ScoreBoard& board : score_boards(scores, std::array{level, today})) {
    for (const ScoreEdition& edition : board.editions) {
      listing.push_back(board.title + ": " + edition.label);
      for (const ScoreTableId& table : edition.tables) scores.tables.erase(table);
    }
  }
  EXPECT_THAT(scores.tables, testing::IsEmpty());
  EXPECT_THAT(listing,
              testing::ElementsAre(name + ": Current", name + ": Earlier, to 2026-11-01",
                                   name + ": Earlier, to 2026-10-02", "Daily run: 2026-12-25",
                                   "Daily run: 2026-12-24", "Deleted: Not installed, to 2026-09-01",
                                   "Campaign · rank 3 · two players: Not installed, to 2026-08-01",
                                   "typed by hand: Not installed"));
}

}  // namespace
}  // namespace pd::test
