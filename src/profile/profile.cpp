#include "profile/profile.hpp"

#include <utility>

namespace pd {

Profile::Profile(Settings chosen, std::optional<std::filesystem::path> folder)
    : settings(std::move(chosen)), data_dir(std::move(folder)), scores(data_dir) {}

Problems Profile::reload_scores() {
  const Problems problems = scores.reload();
  const std::string text = describe(problems);
  return std::exchange(scores_problem_, text) != text ? problems : Problems{};
}

}  // namespace pd
