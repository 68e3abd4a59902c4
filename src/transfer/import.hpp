#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>

#include "profile/saver.hpp"
#include "profile/settings_file.hpp"
#include "transfer/archive.hpp"

namespace pd {

struct ImportTarget {
  std::shared_ptr<Storage> storage;
  std::filesystem::path data_dir;  // a draft is filed under its level's full path
  Settings settings;
  BindingRules binding_rules;
  KnownPlans known_plans = [] { return std::vector<RunPlan>(); };
};

// How much was new.
struct Imported {
  int scores = 0;
  int outranked = 0;  // scores of either side that were kept aside
  int achievements = 0;
  int waiting_runs = 0;
  int replays = 0;
  int levels = 0;
  int drafts = 0;
  int kept_aside = 0;  // files that the other profile had kept aside, or that clash with ours
  Settings settings;   // merged, for the caller to use and save
};

// Adds a profile to the target, as another copy of the game would: under the lock, and each file
// before any list that names it. After a failure the same call does the rest.
Loaded<Imported> import_profile(UnpackedProfile theirs, const ImportTarget& target);

}  // namespace pd
