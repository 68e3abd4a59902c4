// Edits, undo, and the text that they make.

#include <gmock/gmock.h>

#include "editor/edits.hpp"
#include "editor/handles.hpp"
#include "editor/history.hpp"
#include "editor/key_editing.hpp"
#include "io/disk.hpp"
#include "io/toml_sections.hpp"
#include "levels/level_file.hpp"
#include "levels/level_flaws.hpp"
#include "levels/level_tables.hpp"
#include "levels/module_file.hpp"
#include "math/random.hpp"
#include "sim/arena/layout.hpp"
#include "support/paths.hpp"

namespace pd::test {
namespace {

using testing::HasSubstr;

Draft draft_of(const std::string& text) {
  const Loaded<Draft> draft = draft_from(text, "a.toml");
  EXPECT_EQ(describe(draft.problems), "");
  return draft.value.value_or(new_draft());
}

std::string saved(const Draft& draft) {
  return text_of(draft).value_or("refused");
}

template <class List>
auto& one_of(Random& random, List& list) {
  return list[random.below(static_cast<std::int32_t>(list.size()))];
}

void change_any_key(Random& random, Level& level) {
  const std::vector<KeyTable> tables = tables_of(level);
  const KeyTable& table = random.chance(0.5) ? tables.back() : one_of(random, tables);
  const Key& key = one_of(random, table.keys);
  if (random.chance(0.25)) return copy_value(usual_key(table.name, key.name), key);
  if (const auto* flag = std::get_if<FlagKey>(&key.slot)) *flag->value = !*flag->value;
  if (const auto* text = std::get_if<TextKey>(&key.slot)) *text->value = "\u6708 \"\\ # [[wave]]";
  if (const auto* word = std::get_if<WordKey>(&key.slot)) word->set(word->words.size() - 1);
  step_number(key, random.below(9) - 4);
}

void edit_at_random(Random& random, Draft& draft) {
  Level& level = draft.level;
  const auto below = [&](std::size_t count) -> std::size_t {
    return random.below(static_cast<std::int32_t>(count));
  };
  draft.wave = below(level.waves.size());
  const std::vector<Handle> handles = handles_of(level, {draft.wave, 3}, {});
  const Vec2 point{random.between(-1000, 1000), random.between(-600, 600)};
  const std::int32_t pick = random.below(16);
  if (pick == 0) add_wave(draft);
  if (pick == 1) copy_wave(draft);
  if (pick == 2) delete_wave(draft);
  if (pick == 3) move_wave(draft, below(level.waves.size()));
  if (pick == 4) add_turret(draft);
  if (pick == 5 && !level.turrets.empty()) copy_turret(draft, below(level.turrets.size()));
  if (pick == 6 && !level.turrets.empty()) delete_turret(draft, below(level.turrets.size()));
  if (pick == 7) level.moon ? delete_moon(level) : add_moon(level);
  if (pick == 8) drag_handle(level, {draft.wave, 3}, one_of(random, handles), point, false);
  if (pick > 8) change_any_key(random, level);
}

std::vector<std::string> texts_to_edit() {
  std::vector<std::string> texts{
      "\xEF\xBB\xBF# Mine\r\nname = 'A'\r\n\r\n# lone\r\n[turret] # one\r\nposition = [\r\n-700, # "
      "x\r\n"
      "0]\r\n\u00A0[[ 'wave' ]]\r\nbombs = 1\r\n[moon]\r\n[[wave]]\x1A",
      "name = 'A'\nplanet.health = 4\nmoon.radius = 20\nturret = {fair = True}\n"
      "wave = [{bombs = 1}, {}]"};
  for (const auto& entry : std::filesystem::recursive_directory_iterator(source_dir() / "levels")) {
    if (entry.is_regular_file() && load_level(entry.path()).value) {
      texts.push_back(bytes_at(entry.path()));
    }
  }
  return texts;
}

TEST(Draft, RandomEditsOfEveryLevelSaveAsTheyStandAndUndoToTheSameBytes) {
  const std::vector<std::string> texts = texts_to_edit();
  ASSERT_GE(texts.size(), 9U);
  Random random{17};
  for (const std::string& text : texts) {
    ASSERT_EQ(join_toml(split_toml(text)), text);
    History history(draft_of(text));
    for (int step = 1; step <= 12; ++step) {
      Draft draft = history.draft();
      edit_at_random(random, draft);
      history.change(draft);
      history.end_step();
      if (step % 6 != 0) continue;
      const std::string written = saved(draft);
      ASSERT_EQ(write_level(draft_of(written).level), write_level(draft.level)) << written;
      ASSERT_EQ(parse_level(written, "").value.has_value(), flaws_of(draft.level).empty());
    }
    const std::string last = saved(history.draft());
    while (history.can_undo()) history.undo();
    ASSERT_EQ(saved(history.draft()), text);
    while (history.can_redo()) history.redo();
    ASSERT_EQ(saved(history.draft()), last);
  }
}

TEST(Draft, OnlyWhatChangedIsTouchedAndCommentsGoWithTheirWave) {
  Draft draft = draft_of(R"(# By me.
name = 'A'

[gun]
shot_speed = 900

# The opening.
[[wave]]
seconds = 20.0   # as usual
bombs   = 8      # gentle

[[wave]]  # the end
darts = 2
)");
  draft.level.waves[0].bombs = 9;
  draft.level.waves[1].darts = 0;
  draft.level.waves[1].banner = "Go";
  draft.level.gun = {};
  draft.level.planet.health = 5;
  move_wave(draft, 1);
  add_wave(draft);
  add_turret(draft);
  EXPECT_EQ(saved(draft), R"(# By me.
name = 'A'

[planet]
health = 5

[[turret]]
fair = true
fairness = "any_change"

[[wave]]  # the end
banner = "Go"

# The opening.
[[wave]]
seconds = 20.0   # as usual
bombs   = 9      # gentle

[[wave]]
)");
}

TEST(Draft, NewLinesEndAsTheFilesDo) {
  Draft draft = draft_of("name = 'A'\r\n[[wave]]");
  draft.level.waves[0].darts = 1;
  add_moon(draft.level);
  EXPECT_EQ(saved(draft), "name = 'A'\r\n\r\n[moon]\r\n[[wave]]\r\ndarts = 1");
}

TEST(Draft, ANewLevelHasTodaysRulesAndNothingToWarnOf) {
  Problems warnings;
  const Level level = parse_level(saved(new_draft()), "", &warnings).value.value_or(Level{});
  EXPECT_EQ(describe(warnings), "");
  EXPECT_GT(level.decoy.meter, 0);
  EXPECT_GT(level.score.hits_per_multiplier, 0);
  EXPECT_EQ(level.turrets.at(0).fairness, Fairness::any_change);
}

TEST(Draft, WhatIsAddedGoesWhereThereIsRoom) {
  Draft draft = new_draft();
  draft.level.turrets[0].position = {-780, 230};
  copy_turret(draft, 0);
  EXPECT_EQ(draft.level.turrets[1].position, Vec2(780, -230));
  delete_turret(draft, 1);
  delete_turret(draft, 0);
  while (add_turret(draft)) {
  }
  EXPECT_EQ(draft.level.turrets.size(), max_turrets);
  draft.level.satellite.orbit_radius = 340;
  add_moon(draft.level);
  EXPECT_TRUE(flaws_of(draft.level).empty());
  draft.level.satellite.orbits = Centre::moon;
  fit_orbit(draft.level);
  EXPECT_TRUE(flaws_of(draft.level).empty());
  delete_moon(draft.level);
  EXPECT_TRUE(flaws_of(draft.level).empty());
  EXPECT_TRUE(oddities(draft.level).empty());
}

TEST(Draft, EveryModuleCanBeFittedAndTakenOffAgain) {
  for (const auto& path : list_folder(source_dir() / "levels/campaign/modules")) {
    const Module module = load_module(path).value.value_or(Module{});
    Draft draft = new_draft();
    const std::string before = saved(draft);
    EXPECT_FALSE(has_module(draft.level, module)) << path;
    add_module(draft.level, module);
    EXPECT_TRUE(has_module(draft.level, module)) << path;
    remove_module(draft.level, module);
    EXPECT_EQ(saved(draft), before) << path;
  }
}

TEST(History, ADragIsOneStepAndOneThatReturnsIsNone) {
  History history(new_draft());
  const auto drag = [&](std::initializer_list<int> healths) {
    for (const int health : healths) {
      Draft draft = history.draft();
      draft.level.planet.health = health;
      history.change(draft);
    }
    history.end_step();
  };
  drag({11, 12, 13});
  drag({14, 13});
  history.undo();
  EXPECT_EQ(history.draft().level.planet.health, 10);
  EXPECT_FALSE(history.can_undo());
  drag({20});
  EXPECT_FALSE(history.can_redo());
}

TEST(Handles, TheMoonLandsUnderThePointerAtAnyMoment) {
  Level level = new_draft().level;
  add_moon(level);
  const Moment moment{0, 10};
  const Vec2 moon{-119.7, 328.9};  // 350 out, at -30 + 14 * 10 degrees
  const Handle grabbed = handle_at(handles_of(level, moment, {}), moon).value_or(Handle{});
  drag_handle(level, moment, grabbed, {0, -402}, false);
  EXPECT_EQ(level.moon.value_or(MoonRules{}).orbit_radius, 400);
  EXPECT_EQ(level.moon.value_or(MoonRules{}).start_degrees, 130);
}

TEST(Handles, EachShapeOfArenaFitsAndFollowsThePointer) {
  Level level;
  level.waves.emplace_back();
  const auto drag = [&](Vec2 from, Vec2 to) {
    const auto grabbed = handle_at(handles_of(level, {}, {Selectable::belt}), from);
    ASSERT_TRUE(grabbed);
    drag_handle(level, {}, *grabbed, to, true);
    EXPECT_TRUE(geometry_flaws(level).empty());
  };
  const auto point_on_track = [&](double phase) { return satellite_track(level, phase).offset(); };
  const auto choose = [&](TrackShape shape) {
    fit_track(level, std::exchange(level.arena.track, shape));
    EXPECT_TRUE(geometry_flaws(level).empty());
  };

  choose(TrackShape::ellipse);
  const double low = glm::length(point_on_track(0));
  drag(point_on_track(pi), {400, 300});
  EXPECT_LT(glm::distance(point_on_track(pi), {400, 300}), 3);
  EXPECT_NEAR(glm::length(point_on_track(0)), low, 1);

  level.arena.tilt_degrees = 0;
  choose(TrackShape::eight);
  drag(point_on_track(pi / 4), {380, 265});
  EXPECT_NEAR(point_on_track(pi / 4).y, 265, 1);
  drag(planet_centre(level, 1), {-300, 53});
  EXPECT_LT(glm::distance(planet_centre(level, 1), {-300, 53}), 1);

  choose(TrackShape::circle);
  EXPECT_FALSE(has_twins(level));
  level.belt.rocks = 12;
  fit_belt(level);
  drag({0, level.belt.orbit_radius}, {0, 400});
  drag({0, 400 + level.belt.width / 2 + level.belt.rock_radius}, {0, 476});
  EXPECT_EQ(level.belt.orbit_radius, 400);
  EXPECT_EQ(level.belt.width, 100);
}

TEST(KeyEditing, StepsAreRoundAndTypingIsCheckedAsAFileIs) {
  Level level = new_draft().level;
  const KeyTable turret = table_of(level.turrets[0]);
  step_number(turret.keys[2], 3);
  EXPECT_EQ(typed_form(turret.keys[2]), "2.8");
  step_number(turret.keys[2], -99);
  EXPECT_EQ(typed_form(turret.keys[2]), "0.1");
  EXPECT_EQ(set_typed(turret.keys[0], "780, -230"), std::nullopt);
  EXPECT_EQ(level.turrets[0].position, Vec2(780, -230));
  EXPECT_THAT(set_typed(turret.keys[1], "5").value_or(""), HasSubstr("20 to 20000"));
  EXPECT_THAT(set_typed(turret.keys[1], "fast").value_or(""), HasSubstr("20 to 20000"));
}

// What the key then shows, or why the text was refused.
std::string typed_into(std::string_view table, std::string_view name, std::string_view typed) {
  Level level = level_with_every_table();
  for (const KeyTable& keys : tables_of(level)) {
    for (const Key& key : keys.keys) {
      if (keys.name != table || key.name != name) continue;
      const std::optional<std::string> refusal = set_typed(key, typed);
      return refusal.value_or(typed_form(key));
    }
  }
  return "no such key";
}

TEST(KeyEditing, NumbersAreReadAsPeopleWriteThemAndNeverAsAThousandth) {
  for (const char* typed :
       {"10000", "10.000", "10,000", "10 000", "10'000", "10\u202F000", " +010000 ", "10.000,0"}) {
    EXPECT_EQ(typed_into("", "clear_score", typed), "10000") << typed;
  }
  EXPECT_THAT(typed_into("wave", "bombs", "30.000"), HasSubstr("Bombs takes a whole number"));
  EXPECT_THAT(typed_into("", "clear_score", "10.00.0"), HasSubstr("takes"));
  EXPECT_THAT(typed_into("", "clear_score", "10,5"), HasSubstr("whole number"));
  EXPECT_EQ(typed_into("turret", "shot_speed", "1.200"), "1200");
  EXPECT_EQ(typed_into("turret", "shot_speed", "1,200.5"), "1200.5");
  EXPECT_EQ(typed_into("turret", "reload_seconds", "2,5"), "2.5");
  EXPECT_EQ(typed_into("turret", "reload_seconds", "2.500"), "2.5");
  EXPECT_EQ(typed_into("turret", "reload_seconds", ",5"), "0.5");
  EXPECT_THAT(typed_into("turret", "start_seconds", "1,500"), HasSubstr("1.5 or 1500"));
  for (const char* typed : {"700.5, -20", "700,5; -20", "700,5 \u221220", "[700.5,-20]"}) {
    EXPECT_EQ(typed_into("turret", "position", typed), "700.5, -20") << typed;
  }
}

}  // namespace
}  // namespace pd::test
