#include "screens/sharing.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "campaign/practice.hpp"
#include "io/disk.hpp"
#include "levels/level_file.hpp"
#include "platform/page.hpp"
#include "profile/settings_keys.hpp"
#include "screens/context.hpp"
#include "screens/screens.hpp"
#include "text/tr.hpp"
#include "ui/menu.hpp"
#include "ui/question.hpp"

namespace pd {

std::optional<std::string> shipped_name_of(const Context& context, const RunPlan& plan,
                                           const std::vector<LevelEntry>& listed) {
  const Level& played = *plan.levels.front();
  const auto is_played = [&played](const RunPlan& other) {
    return fingerprint_of(*other.levels.front()) == fingerprint_of(played);
  };
  const auto is_made_from = [&](const std::shared_ptr<const Level>& level) {
    return level && level->name == played.name &&
           is_played(context.starter.under({.modules = plan.modules, .satellites = plan.satellites},
                                           {.levels = {level}}));
  };
  for (std::size_t i = 0; i < listed.size(); ++i) {
    if (listed[i].source == LevelSource::user || !is_made_from(listed[i].level)) continue;
    return listed[i].source == LevelSource::shipped ? std::to_string(i + 1)
                                                    : to_utf8(listed[i].path.stem());
  }
  const std::optional<RunPlan> whole = context.starter.campaign_plan(plan.difficulty).value;
  if (!whole) return std::nullopt;
  const Campaign& campaign = *whole->campaign;
  for (const Stage& stage : campaign.stages) {
    if (stage.level->name != played.name) continue;
    const std::string& id = plan.satellites.front();
    const Module* satellite = id.empty() ? nullptr : find_satellite(campaign, id);
    if (is_made_from(stage.level) ||
        is_played(practice_plan(campaign, stage, build_named(campaign, plan.modules), satellite))) {
      return (stage.boss ? "bosses/" : "sectors/") + stage.id;
    }
  }
  return std::nullopt;
}

Link link_to(const Context& context, const Run& run, RunMode mode) {
  const RunPlan& plan = run.plan;
  Link link;
  std::string& query = link.query;
  if (plan.campaign) {
    query = fmt::format("campaign&rank={}&", plan.rank);
  } else if (plan.arcade) {
    query = "arcade&";
  } else if (const auto name = shipped_name_of(
                 context, plan, list_levels(context.launch.resource_dir, std::nullopt))) {
    query = fmt::format("level={}&", *name);
  } else {
    link.level_text = write_level(*plan.levels.front());  // with its modules and its satellite
  }
  query += fmt::format("seed={}&difficulty={}", plan.seed,
                       difficulty_words[static_cast<std::size_t>(plan.difficulty)]);

  const bool for_two = run.world.satellites.size() > 1;
  const auto& [first, second] = plan.satellites;
  if (for_two) query += "&players=2";
  if (link.level_text.empty() && !plan.modules.empty())
    query += fmt::format("&modules={}", fmt::join(plan.modules, ","));
  if (link.level_text.empty() && !first.empty()) {
    query +=
        "&satellite=" + first + (for_two && !second.empty() && second != first ? "," + second : "");
  }
  // A score with second tries in it is no fair challenge.
  if (plan.first_wave != 0 || can_rewind(mode)) return link;
  query += fmt::format("&beat={}", score_of(run));
  constexpr std::string_view splits_key = "&splits=";
  std::string splits;
  write_splits(
      splits, run.splits,
      max_query_characters - std::min(query.size() + splits_key.size(), max_query_characters));
  if (!splits.empty()) query.append(splits_key).append(splits);
  return link;
}

bool has_link(const Context& context, const Run& run) {
  return context.launch.in_page && !(run.journey && run.journey->twist != nullptr);
}

void download_replay(const Replay& replay) {
  offer_download(fmt::format("{} {}{}", title_of(replay), replay.score, replay_extension),
                 encode_replay(replay));
}

void offer_link(const Context& context, Menu& menu, const Recorder& recorder) {
  if (!has_link(context, recorder.run())) return;
  if (menu.in_footer().button(tr("Copy link"))) {
    const Link link = link_to(context, recorder.run(), recorder.mode());
    copy_link(link.query, link.level_text);
  }
  menu.hint(tr("A friend can race this run."));
}

void ask_about_link(Context& context, const Recorder& recorder) {
  if (!has_link(context, recorder.run())) return;
  const Link link = link_to(context, recorder.run(), recorder.mode());
  ask(context,
      {tr("The run has ended"),
       tr("Whoever opens its link gets the same waves, and races your {score} points.",
          {{"score", score_of(recorder.run())}}),
       {{tr("Copy link"), [link] { copy_link(link.query, link.level_text); }}, {tr("Done"), {}}}});
}

void offer_file_picker(Menu& menu) {
  if (!is_in_page()) return;
  if (menu.in_footer().button(tr("Open a file"))) pick_file();
  menu.hint(tr("Plays a level or a replay that is on this device."));
}

}  // namespace pd
