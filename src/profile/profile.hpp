#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "profile/scores.hpp"
#include "profile/settings.hpp"

namespace pd {

// What a player owns.
class Profile {
 public:
  Profile(Settings chosen, std::optional<std::filesystem::path> folder);

  // Takes in what other copies of the game have saved. A lasting problem is given once.
  Problems reload_scores();

  Settings settings;                              // whoever runs the game applies and saves changes
  std::optional<std::filesystem::path> data_dir;  // none when there is nowhere to save
  ScoreBook scores;

 private:
  std::string scores_problem_;
};

}  // namespace pd
