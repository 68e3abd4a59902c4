#include "transfer/merge_lists.hpp"

#include <algorithm>
#include <variant>

#include "profile/settings_keys.hpp"

namespace pd {
namespace {

// Its initials may have been changed on one side.
bool has_score(const Scores& scores, const ScoreTableId& table, const ScoreEntry& entry) {
  return std::ranges::any_of(scores.top(table), [&entry](const ScoreEntry& other) {
    return other.points == entry.points && other.replay == entry.replay &&
           (!entry.replay.empty() || other == entry);
  });
}

// One that ties with its own run's entry would take that one's place, and then give it back.
bool ties_with_its_run(const Scores& scores, const ScoreTableId& table, const ScoreEntry& entry) {
  return !entry.run.empty() &&
         std::ranges::any_of(scores.top(table), [&entry](const ScoreEntry& other) {
           return other.run == entry.run && other.points == entry.points;
         });
}

bool is_same_run(const LoggedRun& one, const LoggedRun& other) {
  return one.name() == other.name() || (!one.score.run.empty() && one.score.run == other.score.run);
}

// False if ours is the whole story.
bool give_way(RunLog& own, const LoggedRun& theirs, const LeadsTo& ours_leads_to_theirs,
              const LeadsTo& theirs_leads_to_ours) {
  for (LoggedRun& ours : own.runs) {
    if (!is_same_run(ours, theirs)) continue;
    if (theirs_leads_to_ours(theirs, ours)) return false;
    if (!ours.unfinished || !ours_leads_to_theirs(ours, theirs)) continue;
    ours.unfinished = false;
    ours.continued = true;
    ours.score.run.clear();
  }
  return true;
}

template <class Value>
void fill_setting(Settings& own, const Settings& theirs, Value Settings::*member) {
  if (own.*member == Settings{}.*member) own.*member = theirs.*member;
}

template <class Field>
void fill_setting(Settings& own, const Settings& theirs, const Field& field) {
  fill_setting(own, theirs, field.member);
}

}  // namespace

ScoreMerge merge_scores(Scores& own, const Scores& theirs) {
  const Scores before = own;
  for (const auto& [table, entries] : theirs.tables) {
    for (const ScoreEntry& entry : entries) {
      if (!has_score(own, table, entry) && !ties_with_its_run(own, table, entry))
        own.enter(table, entry);
    }
  }
  ScoreMerge merge;
  for (const Scores* side : {&before, &theirs}) {
    for (const auto& [table, entries] : side->tables) {
      for (const ScoreEntry& entry : entries) {
        if (!has_score(own, table, entry)) {
          merge.outranked.emplace_back(table, entry);
        } else if (!has_score(before, table, entry)) {
          ++merge.entered;
        }
      }
    }
  }
  return merge;
}

RunMerge merge_runs(RunLog& own, const RunLog& theirs, const LeadsTo& ours_leads_to_theirs,
                    const LeadsTo& theirs_leads_to_ours) {
  RunMerge merge;
  for (LoggedRun run : theirs.runs) {
    if (!give_way(own, run, ours_leads_to_theirs, theirs_leads_to_ours)) {
      merge.stale.insert(run.name());
      continue;
    }
    // A sitting that has grown under its old name must not be pruned as one that was continued.
    std::erase_if(own.runs, [&run](const LoggedRun& ours) {
      return ours.continued && ours.name() == run.name();
    });
    if (!run.unfinished || own.find(run.name()) != nullptr) continue;
    const auto has_its_id = [&run](const LoggedRun& ours) { return is_same_run(ours, run); };
    while (std::ranges::any_of(own.runs, has_its_id)) run.score.run += '+';
    own.runs.push_back(std::move(run));
    ++merge.waiting;
  }
  return merge;
}

Settings merged_settings(Settings own, const Settings& theirs, const BindingRules& rules) {
  const Settings before = own;
  for (const SettingKey& key : setting_keys()) {
    std::visit([&](const auto& field) { fill_setting(own, theirs, field); }, key.field);
  }
  own.fullscreen = before.fullscreen;
  own.window_width = before.window_width;
  own.window_height = before.window_height;
  own.monitor = before.monitor;

  // A player's bindings come whole or not at all, since a mixture could give one key two jobs.
  const auto is_default = [&rules](const auto& binding) {
    const auto usual = rules.defaults.find(binding.first);
    return usual != rules.defaults.end() && usual->second == binding.second;
  };
  for (const auto bindings : {&Settings::bindings, &Settings::bindings_2}) {
    if (std::ranges::all_of(own.*bindings, is_default) &&
        !std::ranges::all_of(theirs.*bindings, is_default)) {
      for (const auto& [action, places] : theirs.*bindings) (own.*bindings)[action] = places;
    }
  }
  own.sticks.insert(theirs.sticks.begin(), theirs.sticks.end());
  return own;
}

}  // namespace pd
