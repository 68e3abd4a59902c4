// An edit moves or removes only the comments that belong to what was edited.

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <algorithm>

#include "editor/edits.hpp"
#include "levels/level_file.hpp"
#include "math/random.hpp"
#include "support/rounds.hpp"

namespace pd::test {
namespace {

template <class Edit>
std::string after_editing(const std::string& text, std::size_t wave, Edit edit) {
  Draft draft = draft_from(text, "").value.value_or(new_draft());
  draft.wave = wave;
  edit(draft);
  return text_of(draft).value_or("refused");
}

TEST(Comments, NotesSurviveTheirWaveAndClosingNotesStayLast) {
  const std::string top = "name = 'A'\n\n";
  const std::string about = "# about one\n\n";
  const std::string one = "[[wave]] # first\n# why\nbombs = 11 # keep\n\n";
  const std::string two = "# ACT TWO\n\n[[wave]]\nbombs = 20\n# bombs = 30\n\n";
  const std::string three = "[[wave]] # third\n\n";
  const std::string end = "# Closing notes.\n";
  const std::string text = top + about + one + two + three + end;
  EXPECT_EQ(after_editing(text, 2, delete_wave), top + about + one + two + end);
  EXPECT_EQ(after_editing(text, 0, delete_wave), top + about + two + three + end);
  EXPECT_EQ(after_editing(text, 0, copy_wave), top + about + one + one + two + three + end);
  EXPECT_EQ(after_editing(text, 0, [](Draft& draft) { move_wave(draft, 2); }),
            top + two + three + about + one + end);
  EXPECT_EQ(after_editing(text, 2, add_wave),
            top + about + one + two + three + "[[wave]]\n\n" + end);
}

TEST(Comments, AListInBracesStaysOne) {
  const std::string top = "name = 'A'\n# waves follow\nwave = [\n";
  const std::string one = "  # gentle opener\n  { bombs = 11 }, # tuned\n";
  const std::string two = "  { bombs = 20 }, # the hard one\n";
  const std::string text = top + one + two + "]\n";
  EXPECT_EQ(after_editing(text, 1, copy_wave), top + one + two + two + "]\n");
  EXPECT_EQ(after_editing(text, 0, delete_wave), top + two + "]\n");
  EXPECT_EQ(after_editing("name = 'A'\nwave = [{bombs = 1}, {}] # all", 0, copy_wave),
            "name = 'A'\nwave = [\n  {bombs = 1},\n  {bombs = 1},\n  {},\n] # all");
}

// Each comment names its owner, and each wave and turret carries a number, so the judge needs no
// parser: it looks only at the order of these marks in the text.
class CommentedLevel {
 public:
  static constexpr int tables = 4;  // waves, numbered from 101, and as many turrets, from 201

  explicit CommentedLevel(Random& random) : random_(random) {
    const bool waves_in_braces = random.chance(0.4);
    const bool turrets_in_braces = random.chance(0.4);
    text = "# file-start\nname = 'A' # file-name\n";
    if (turrets_in_braces) add_list("turret", "shot_speed", 201);
    if (waves_in_braces) add_list("wave", "bombs", 101);
    text += "\n# file-moon\n\n[moon] # moon-own\n";
    for (int i = 0; i < tables; ++i) {
      if (!turrets_in_braces) add_table("turret", "shot_speed", 201 + i);
      if (!waves_in_braces) add_table("wave", "bombs", 101 + i);
    }
    text += "\n# file-end";
    if (random.chance(0.5)) return;
    for (std::size_t at = 0; (at = text.find('\n', at)) != std::string::npos; at += 2) {
      text.insert(at, "\r");
    }
  }

  std::string text;

 private:
  std::string sometimes(const std::string& part) { return random_.chance(0.6) ? part : ""; }

  void add_table(std::string_view name, std::string_view key, int id) {
    text += sometimes(fmt::format("\n# note-{}\n\n", id));
    text += sometimes("\n");
    text += sometimes(fmt::format("# above-{}\n", id));
    text += fmt::format("[[{}]] # heading-{}\n", name, id);
    text += sometimes(fmt::format("\n# inside-{}\n\n", id));
    text += fmt::format("{} = {} # beside-{}\n", key, id, id);
    text += sometimes(fmt::format("# below-{}\n\n", id));
  }

  void add_list(std::string_view name, std::string_view key, int first) {
    text += fmt::format("{0} = [ # file-{0}-opens\n", name);
    for (int id = first; id < first + tables; ++id) {
      text += sometimes(fmt::format("  # note-{}\n\n", id));
      text += sometimes(fmt::format("  # above-{}\n", id));
      const bool has_comma = id + 1 < first + tables || random_.chance(0.5);
      text += fmt::format("  {{ {} = {} }}{} # beside-{}\n", key, id, has_comma ? "," : "", id);
    }
    text += fmt::format("  # file-{0}-last\n] # file-{0}-closes\n", name);
  }

  Random& random_;
};

// The comments that start with one of these, and the numbers of the tables, in the text's order.
std::vector<std::string> marks_in(const std::string& text, const std::vector<std::string>& wanted) {
  std::vector<std::string> marks;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const auto starts_here = [&](const std::string& mark) {
      return text.compare(at, mark.size(), mark) == 0;
    };
    if (std::none_of(wanted.begin(), wanted.end(), starts_here)) continue;
    marks.push_back(text.substr(at, text.find_first_of(" ,\r\n", at + 2) - at));
  }
  return marks;
}

// `series` is 1 for waves and 2 for turrets.
std::vector<std::string> own_marks(const std::string& text, const std::string& series) {
  std::vector<std::string> wanted{"= " + series};
  for (const char* kind : {"above", "heading", "inside", "beside", "below"}) {
    wanted.push_back(fmt::format("# {}-{}", kind, series));
  }
  return marks_in(text, wanted);
}

void rearrange_at_random(Random& random, Draft& draft) {
  Level& level = draft.level;
  const auto below = [&](std::size_t count) -> std::size_t {
    return random.below(static_cast<std::int32_t>(count));
  };
  draft.wave = below(level.waves.size());
  const std::int32_t pick = random.below(9);
  if (pick == 0) add_wave(draft);
  if (pick == 1) copy_wave(draft);
  if (pick == 2) delete_wave(draft);
  if (pick == 3) move_wave(draft, below(level.waves.size()));
  if (pick == 4 && !level.turrets.empty()) copy_turret(draft, below(level.turrets.size()));
  if (pick == 5 && !level.turrets.empty()) delete_turret(draft, below(level.turrets.size()));
  while (pick == 6 && random.chance(0.7) && !level.turrets.empty()) delete_turret(draft, 0);
  if (pick == 7) delete_moon(level);
  if (pick == 8) level.planet.health = 5;
}

void expect_comments_in_place(const std::string& before, const std::string& after,
                              const Level& level) {
  std::vector<std::string> ids;
  for (const Wave& wave : level.waves) ids.push_back(std::to_string(wave.bombs));
  for (const TurretRules& turret : level.turrets)
    ids.push_back(fmt::format("{}", turret.shot_speed));
  for (const std::string series : {"10", "20"}) {
    std::vector<std::string> wanted;
    for (const std::string& id : ids) {
      if (id.size() != 3 || !id.starts_with(series)) continue;
      for (const std::string& mark : own_marks(before, id)) wanted.push_back(mark);
    }
    EXPECT_EQ(own_marks(after, series), wanted);
  }
  EXPECT_EQ(marks_in(after, {"# file-"}), marks_in(before, {"# file-"}));
  EXPECT_THAT(marks_in(after, {"# note-"}),
              testing::UnorderedElementsAreArray(marks_in(before, {"# note-"})));
  EXPECT_EQ(marks_in(after, {"# moon-"}).size(), level.moon ? 1U : 0U);
  EXPECT_THAT(after, testing::EndsWith("\n# file-end"));
}

// Of a table that is there once and was never copied, the notes are the last thing before it.
void expect_notes_above(const std::string& after, const Origins& origins, int first_id) {
  for (const std::optional<TableOrigin>& origin : origins) {
    if (!origin || origin->is_copy) continue;
    const std::size_t id = first_id + origin->nth;
    const std::vector<std::string> marks =
        marks_in(after, {fmt::format("# note-{}", id), "= 10", "= 20"});
    const auto note = std::find(marks.begin(), marks.end(), fmt::format("# note-{}", id));
    if (note == marks.end()) continue;
    EXPECT_EQ(note + 1 == marks.end() ? "" : note[1], fmt::format("= {}", id));
  }
}

TEST(Comments, RandomEditsOfRandomlyCommentedLevelsKeepEachWithItsOwner) {
  for (std::uint64_t seed = 0; seed < rounds(60) && !HasFailure(); ++seed) {
    Random random{seed};
    const std::string before = CommentedLevel(random).text;
    std::string after = before;
    // The second round starts from the saved text, where no comment may have changed hands.
    for (int round = 0; round < 2; ++round) {
      Draft draft = draft_from(after, "").value.value_or(new_draft());
      ASSERT_EQ(text_of(draft), after);
      for (int step = 0; step < 4; ++step) rearrange_at_random(random, draft);
      after = text_of(draft).value_or("refused");
      SCOPED_TRACE(fmt::format("seed {}:\n{}\n\nbecame\n\n{}", seed, before, after));
      ASSERT_EQ(write_level(draft_from(after, "").value.value_or(new_draft()).level),
                write_level(draft.level));
      expect_comments_in_place(before, after, draft.level);
      if (round > 0) continue;
      expect_notes_above(after, draft.wave_origins, 101);
      expect_notes_above(after, draft.turret_origins, 201);
    }
  }
}

}  // namespace
}  // namespace pd::test
