#include "screens/campaign/record_pages.hpp"
#include "text/tr.hpp"

#include "art/medal.hpp"
#include "art/module_icons.hpp"
#include "profile/run_words.hpp"
#include "screens/campaign/journey_view.hpp"
#include "screens/context.hpp"
#include "screens/wording.hpp"
#include "text/content.hpp"
#include "text/tr.hpp"

namespace pd {
namespace {

std::string best_text(const Profile& profile, RunPlan plan, RunMode mode) {
  plan.difficulty = profile.settings.difficulty;
  const ScoreEntry* best = profile.scores().best(score_table_for(plan, mode));
  const Text difficulty(difficulty_label(plan.difficulty));
  if (best == nullptr) return tr("No score yet on {difficulty}.", {{"difficulty", difficulty}});
  return tr("Best on {difficulty}: {score} by {initials} ({reached}).",
            {{"difficulty", difficulty},
             {"score", best->points},
             {"initials", best->initials},
             {"reached", reached_text(best->reached)}});
}

RecordPage rank_page(const Context& context, RunPlan plan) {
  const Profile& profile = context.profile;
  RecordPage page{3};
  const RunPlan arcade = context.starter.arcade_plan(profile.settings.difficulty);
  page.tiles.push_back(
      {tr("Arcade"), best_text(profile, arcade, RunMode::arcade),
       best_medal(profile.achievements(), *arcade.levels.back(), arcade.difficulty) != Medal::none,
       [](Canvas& canvas, Vec2 at, double radius, double seconds) {
         draw_figure(canvas, Figure::satellite, at, 0.7 * radius, seconds);
       }});
  for (std::size_t rank = 1; rank <= plan.campaign->ranks.size(); ++rank) {
    plan.rank = static_cast<std::uint8_t>(rank);
    const bool won = has_won_rank(profile.achievements(), plan.rank);
    const std::string best = best_text(profile, plan, RunMode::campaign);
    page.tiles.push_back(
        {tr("Rank {rank}: {name}",
            {{"rank", rank}, {"name", tr_name(plan.campaign->ranks[rank - 1])}}),
         won ? tr("Won. {best}", {{"best", best}}) : tr("Not won yet. {best}", {{"best", best}}),
         won, [=](Canvas& canvas, Vec2 at, double radius, double /*seconds*/) {
           draw_rank_badge(canvas, rank, at, radius,
                           won ? canvas.palette().gold : canvas.palette().text_dim);
         }});
  }
  return page;
}

RecordTile medal_tile(const Profile& profile, const Level& level) {
  const Medal medal = best_medal(profile.achievements(), level, profile.settings.difficulty);
  return {tr_name(level), tr_description(level), medal != Medal::none,
          [=](Canvas& canvas, Vec2 at, double radius, double seconds) {
            if (medal != Medal::none) return draw_medal(canvas, medal, at, 0.8 * radius, seconds);
            canvas.dashed_ring(at, 0.7 * radius, {.color = canvas.palette().text_dim}, 14);
          }};
}

RecordPage medal_page(const Context& context, const Campaign& campaign) {
  const Profile& profile = context.profile;
  RecordPage page{9};
  std::vector<std::string> earlier =
      names_with_medals(profile.achievements(), profile.settings.difficulty);
  for (const LevelEntry& entry : list_levels(context.launch.resource_dir, std::nullopt)) {
    std::erase(earlier, entry.name);
    if (entry.level && !entry.level->endless)
      page.tiles.push_back(medal_tile(profile, *entry.level));
  }
  for (const Stage* stage : stages_in_order(campaign)) {
    const bool has_medal = std::erase(earlier, stage->level->name) > 0;
    const bool reached = has_medal || profile.achievements().best(achieved::stage, stage->id) > 0;
    page.tiles.push_back(reached ? medal_tile(profile, *stage->level)
                                 : RecordTile{.text = tr("Somewhere in the campaign.")});
  }
  for (const std::string& name : earlier) {
    page.tiles.push_back(medal_tile(
        profile, {.name = name, .description = tr("Won with an earlier version of the game.")}));
  }
  return page;
}

RecordPage enemy_page(const Achievements& achievements) {
  RecordPage page{7};
  for (const EnemyInfo& info : enemy_table()) {
    if (info.count.value == nullptr && info.kind != EnemyKind::turret) continue;
    RecordTile tile{.text = tr("You have not met this one yet.")};
    if (achievements.best(achieved::enemy, std::string(info.name)) > 0) {
      tile = {tr(info.title), tr(info.description), true,
              [kind = info.kind](Canvas& canvas, Vec2 at, double radius, double seconds) {
                draw_figure(canvas, kind, at, 0.8 * radius, seconds);
              }};
    }
    page.tiles.push_back(tile);
  }
  return page;
}

RecordPage module_page(const Achievements& achievements, const Campaign& campaign) {
  RecordPage page{8};
  for (const Module& module : campaign.modules) {
    RecordTile tile{.text = tr("You have not been offered this one yet.")};
    if (achievements.best(achieved::module, module.id) > 0) {
      tile = {tr_name(module), tr_description(module), true,
              [icon = module.icon](Canvas& canvas, Vec2 at, double radius, double /*seconds*/) {
                draw_module_icon(canvas, icon, at, radius);
              }};
    }
    page.tiles.push_back(tile);
  }
  return page;
}

}  // namespace

std::array<RecordPage, 4> record_pages(const Context& context, const RunPlan& campaign) {
  const Achievements& achievements = context.profile.achievements();
  return {rank_page(context, campaign), medal_page(context, *campaign.campaign),
          enemy_page(achievements), module_page(achievements, *campaign.campaign)};
}

}  // namespace pd
