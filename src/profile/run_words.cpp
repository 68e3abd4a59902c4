#include "profile/run_words.hpp"

#include "levels/campaign_file.hpp"
#include "levels/catalogue.hpp"
#include "text/content.hpp"
#include "text/format.hpp"
#include "text/tr.hpp"

namespace pd {
namespace {

Text mode_title(RunMode mode) {
  if (mode == RunMode::daily) return tr("Daily run");
  return mode == RunMode::campaign ? tr("Campaign") : tr("Arcade");
}

void mark_level(const std::shared_ptr<const Level>& level) {
  mark_as_shipped(level->name, level->description);
  for (const Wave& wave : level->waves) mark_as_shipped(level->name, wave.banner);
  // A score has no description to tell its level from a namesake, but it has the rules.
  mark_as_shipped(level->name, rules_fingerprint({.levels = {level}}));
}

}  // namespace

Text reached_text(const RunProgress& progress) {
  const Text lap = progress.lap > 0 ? tr("Lap {lap}", {{"lap", progress.lap}}) : Text();
  if (progress.won) return facts_text({tr("Won"), lap});
  if (progress.wave == 0) return progress.act > 0 ? tr("Setting out") : Text(progress.english);
  Text place = progress.cleared ? tr("Cleared") : tr("Wave {wave}", {{"wave", progress.wave}});
  if (!progress.level.empty()) {
    place = tr(progress.cleared ? phrase("{level} · cleared") : phrase("{level} · wave {wave}"),
               {{"level", tr_content(progress.level)}, {"wave", progress.wave}});
  }
  return facts_text(
      {progress.act > 0 ? tr("Act {act}", {{"act", progress.act}}) : Text(), lap, place});
}

Text run_title(const RunPlan& plan, RunMode mode) {
  if (mode == RunMode::daily) return mode_title(mode);
  if (plan.campaign) return mode_title(RunMode::campaign);
  return plan.arcade ? mode_title(RunMode::arcade) : tr_name(*plan.levels.front());
}

Text table_title(const ScoreTableId& table, std::string_view stored_title) {
  const std::string_view name = stored_title.empty() ? table : stored_title;
  const std::optional<TableKey> key = parse_table_id(table);
  if (!key) return Text(name);
  return facts_text(
      {key->mode == RunMode::level ? tr_content(name, key->rules, name) : mode_title(key->mode),
       key->mode == RunMode::campaign ? tr("rank {rank}", {{"rank", key->rank}}) : Text(),
       key->for_two ? tr("two players") : Text()});
}

void mark_shipped_words(const std::filesystem::path& resource_dir) {
  for (const LevelEntry& entry : list_levels(resource_dir, std::nullopt)) {
    if (entry.level) mark_level(entry.level);
  }
  const auto plan = load_campaign(campaign_folder(resource_dir), Twists::included).value;
  if (!plan) return;
  const Campaign& campaign = *plan->campaign;
  mark_as_shipped(campaign.ending, {});
  for (const Act& act : campaign.acts) mark_as_shipped(act.name, {});
  for (const Stage& stage : campaign.stages) mark_level(stage.level);
  for (const auto* modules :
       {&campaign.modules, &campaign.satellites, &campaign.ranks, &campaign.twists}) {
    for (const Module& module : *modules) {
      mark_as_shipped(module.name, module.description);
      mark_as_shipped(module.name, module.numbers);
      for (const Upgrade& upgrade : module.upgrades) {
        mark_as_shipped(module.name, upgrade.description);
        mark_as_shipped(module.name, upgrade.numbers);
      }
    }
  }
}

}  // namespace pd
