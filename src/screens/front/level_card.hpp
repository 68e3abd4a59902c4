#pragma once

#include <optional>

#include "levels/catalogue.hpp"
#include "play/demo.hpp"
#include "play/run_starter.hpp"
#include "profile/profile.hpp"

namespace pd {

// One level on show: a live preview, its name, how hard it is, its best score and medal. A broken
// level shows its problems instead.
class LevelCard {
 public:
  LevelCard(const Profile& profile, RunStarter& starter, LevelEntry entry, int number = 0);

  const LevelEntry& entry() const { return entry_; }
  const ScoreEntry* best();

  // The preview starts at the first call, so a long list costs nothing until it is looked at.
  void advance(double seconds);
  void stop_preview() { demo_.reset(); }

  // Cards that stand side by side give their descriptions the room of the longest.
  double description_height(const Ruler& ruler, Rect rect) const;
  void draw(Canvas& canvas, Rect rect, double focus, double least_description_height = 0);

 private:
  void draw_problems(Canvas& canvas, Rect rect) const;
  void draw_best_medal(Canvas& canvas, Rect window) const;
  void draw_name(Canvas& canvas, Rect rect) const;
  void draw_facts(Canvas& canvas, Rect rect);

  const Profile* profile_;
  RunStarter* starter_;
  LevelEntry entry_;
  MedalOwner medal_owner_ = medal_owner(entry_);
  int number_;
  std::optional<Demo> demo_;
  std::optional<Difficulty> table_difficulty_;
  ScoreTableId table_;
};

}  // namespace pd
