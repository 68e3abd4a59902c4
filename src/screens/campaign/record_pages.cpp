#include "screens/campaign/record_pages.hpp"

#include <algorithm>

#include "art/medal.hpp"
#include "art/module_icons.hpp"
#include "levels/module_words.hpp"
#include "profile/open_satellites.hpp"
#include "profile/run_words.hpp"
#include "screens/campaign/held_modules.hpp"
#include "screens/campaign/journey_view.hpp"
#include "screens/campaign/satellites.hpp"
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

// With the words of each level that the player has reached.
RecordTile module_tile(const Module& module, std::int32_t reached) {
  Text text = description_text(module);
  for (std::int32_t level = 2; level <= reached; ++level) {
    text = tr("{earlier} Level {level}: {effect}",
              {{"earlier", text}, {"level", level}, {"effect", description_text(module, level)}});
  }
  return {tr_name(module), text, true,
          [&module, reached](Canvas& canvas, Vec2 at, double radius, double /*seconds*/) {
            const double pips = module.top_level() > 1 ? 0.34 * radius : 0;
            draw_module_icon(canvas, module.icon, at - Vec2{0, 0.6 * pips}, radius - 0.5 * pips);
            draw_level_pips(canvas, module, reached, {at.x, at.y + radius - 0.7 * pips, 0, pips},
                            Align::centre);
          }};
}

RecordPage module_page(const Achievements& achievements, const Campaign& campaign) {
  RecordPage page{8};
  for (const Module& module : campaign.modules) {
    if (module.is_fusion()) continue;
    const std::int64_t best = achievements.best(achieved::module, module.id);
    const auto reached =
        static_cast<std::int32_t>(std::min<std::int64_t>(best - 1, module.top_level()));
    page.tiles.push_back(best > 0
                             ? module_tile(module, reached)
                             : RecordTile{.text = tr("You have not been offered this one yet.")});
  }
  return page;
}

// One that is yet to be found gives away those of its parts that have been met.
RecordTile fusion_tile(const Achievements& achievements, const Campaign& campaign,
                       const Module& fusion) {
  std::vector<const Module*> known;
  const bool found = achievements.best(achieved::module, fusion.id) > 0;
  for (const std::string& id : fusion.parts) {
    if (found || achievements.best(achieved::module, id) > 0)
      known.push_back(&campaign.modules[find_module(campaign, id).value_or(0)]);
  }
  if (known.empty()) return {.text = tr("You have not been offered either of its modules yet.")};
  const Text first = tr_name(*known.front());
  const Text second = tr_name(*known.back());
  if (found) {
    return {tr_name(fusion),
            tr("{first} + {second}: {effect}",
               {{"first", first}, {"second", second}, {"effect", description_text(fusion)}}),
            true, [&fusion](Canvas& canvas, Vec2 at, double radius, double /*seconds*/) {
              draw_module_icon(canvas, fusion.icon, at, radius);
            }};
  }
  return {
      .text =
          tr(known.size() > 1
                 ? phrase("Raise both {first} and {second} to level {level} in one run.")
                 : phrase("It is made of {first} and a module that you have not been offered yet."),
             {{"first", first}, {"second", second}, {"level", fusing_level}}),
      .draw = [known](Canvas& canvas, Vec2 at, double radius, double /*seconds*/) {
        const auto faint = canvas.with_opacity(0.55);
        const Vec2 aside{0.62 * radius, 0};
        draw_module_icon(canvas, known.front()->icon, at - aside, 0.55 * radius);
        if (known.size() > 1)
          return draw_module_icon(canvas, known.back()->icon, at + aside, 0.55 * radius);
        canvas.dashed_ring(at + aside, 0.45 * radius, {.color = canvas.palette().text_dim}, 10);
      }};
}

RecordPage fusion_page(const Achievements& achievements, const Campaign& campaign) {
  RecordPage page{6};
  for (const Module& module : campaign.modules) {
    if (module.is_fusion()) page.tiles.push_back(fusion_tile(achievements, campaign, module));
  }
  return page;
}

RecordPage satellite_page(const Achievements& achievements, const Campaign& campaign) {
  RecordPage page{5};
  for (const Module& satellite : campaign.satellites) {
    const bool open = is_open(achievements, satellite);
    Text text = tr_description(satellite);
    if (!open) text.append("\n").append(feat_text(achievements, satellite));
    page.tiles.push_back(
        {tr_name(satellite), text, open,
         [&satellite, open, best = best_toward(achievements, satellite)](
             Canvas& canvas, Vec2 at, double radius, double /*seconds*/) {
           if (!open)
             canvas.text(tr("{found} of {all}", {{"found", best}, {"all", satellite.feat_count}}),
                         at + Vec2{0, radius + 6},
                         {.size = 28,
                          .color = canvas.palette().gold,
                          .bold = true,
                          .align = Align::centre});
           const auto locked = canvas.with_opacity(open ? 1 : 0.3);
           draw_module_icon(canvas, satellite.icon, at - Vec2{0, 0.1 * radius}, 0.8 * radius);
         }});
  }
  return page;
}

}  // namespace

std::array<RecordPage, 6> record_pages(const Context& context, const RunPlan& campaign) {
  const Achievements& achievements = context.profile.achievements();
  return {rank_page(context, campaign),
          medal_page(context, *campaign.campaign),
          enemy_page(achievements),
          module_page(achievements, *campaign.campaign),
          fusion_page(achievements, *campaign.campaign),
          satellite_page(achievements, *campaign.campaign)};
}

}  // namespace pd
