#include "profile/run_report.hpp"

namespace pd {

RunReport report_of(const Run& run) {
  if (!run.journey) return {};
  const Journey& journey = *run.journey;
  const Campaign& campaign = *journey.campaign;
  const Exploits exploits = exploits_of(run);
  RunReport report{.seed = std::to_string(run.plan.seed),
                   .modules = names_of(campaign, journey.modules),
                   .kills = {exploits.kills.begin(), exploits.kills.end()},
                   .best_burst = exploits.best_burst};
  for (const Satellite& satellite : run.world.satellites) {
    if (const Module* flown = journey.satellites[satellite.player])
      report.satellites.push_back(flown->id);
  }
  for (const std::size_t stage : journey.route) report.route.push_back(campaign.stages[stage].id);
  return report;
}

}  // namespace pd
