#include "screens/sharing.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "levels/level_file.hpp"
#include "platform/page.hpp"
#include "profile/settings_keys.hpp"
#include "text/tr.hpp"
#include "ui/menu.hpp"

namespace pd {

Link link_to(const Run& run, const RunStarter& starter) {
  const RunPlan& plan = run.plan;
  Link link{fmt::format("seed={}&difficulty={}", plan.seed,
                        difficulty_words[static_cast<std::size_t>(plan.difficulty)])};
  if (plan.first_wave == 0 && run.world.satellites.size() == 1)
    link.query += fmt::format("&beat={}", score_of(run));
  // A single level has its modules and its satellite in its own text.
  if ((plan.campaign || plan.arcade) && !plan.modules.empty()) {
    link.query += fmt::format("&modules={}", fmt::join(plan.modules, ","));
  }
  if ((plan.campaign || plan.arcade) && !plan.satellites.front().empty())
    link.query += "&satellite=" + plan.satellites.front();
  if (plan.campaign) return {fmt::format("campaign&rank={}&{}", plan.rank, link.query)};
  if (plan.arcade) return {"arcade&" + link.query};

  const std::uint64_t played = fingerprint_of(*plan.levels.front());
  for (std::size_t i = 0; i < starter.arcade_levels.size(); ++i) {
    if (fingerprint_of(*starter.arcade_levels[i].level) == played) {
      return {fmt::format("level={}&{}", i + 1, link.query)};
    }
  }
  link.level_text = write_level(*plan.levels.front());
  return link;
}

void download_replay(const Replay& replay) {
  offer_download(fmt::format("{} {}{}", title_of(replay), replay.score, replay_extension),
                 encode_replay(replay));
}

void offer_link(Menu& menu, const Run& run, const RunStarter& starter) {
  if (!is_in_page()) return;
  if (run.journey && run.journey->twist != nullptr) return;  // only the daily run has its twist
  if (menu.in_footer().button(tr("Copy link"))) {
    const Link link = link_to(run, starter);
    copy_link(link.query, link.level_text);
  }
  menu.hint(tr("Whoever opens it gets the same waves, and your score to beat."));
}

void offer_file_picker(Menu& menu) {
  if (!is_in_page()) return;
  if (menu.in_footer().button(tr("Open a file"))) pick_file();
  menu.hint(tr("Plays a level or a replay that is on this device."));
}

}  // namespace pd
