#include "pilot/dodge.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "guidance/path.hpp"
#include "pilot/threats.hpp"
#include "sim/foresight/fairness.hpp"
#include "sim/foresight/forecast.hpp"

namespace pd {
namespace {

constexpr double comfortable_miss = 24;      // units
constexpr double shot_look_seconds = 2.2;    // past the delay
constexpr double bomb_look_seconds = 0.9;    // likewise: one that is farther off may yet be shot
constexpr double least_step_seconds = 0.03;  // bounds the work near a hit

// The cue is exact for a throttle that is being held. For another it is stale by the time the hand
// gets there, and is only weighed against the eye.
constexpr double certain_hit = -comfortable_miss;
constexpr double stale_cue_weight = 20;  // units

struct Prospect {
  double miss = comfortable_miss;  // the closest approach, up to a comfortable one
  double hit_seconds = never_seconds;
};

// Follows hazards along the path of one throttle.
class Judge {
 public:
  Judge(const Outlook& outlook, Throttle throttle)
      : outlook_(outlook),
        path_(outlook.path_on(throttle)),
        from_(std::max(0.0, to_seconds(outlook.satellite().invulnerable_ticks) - outlook.delay)),
        start_(path_.after(from_).position()) {}

  // Each step is too short to close the gap.
  void watch(const Threat& hazard, double look_seconds) {
    const double reach = hazard.radius + outlook_.loadout().satellite.radius;
    const double closing = max_speed(path_) + glm::length(hazard.velocity);
    Vec2 satellite = start_;
    for (double seconds = from_; seconds <= look_seconds;) {
      const double gap = glm::distance(satellite, hazard.after(outlook_.delay + seconds)) - reach;
      prospect_.miss = std::min(prospect_.miss, gap);
      if (gap < 0)
        prospect_.hit_seconds = std::min(prospect_.hit_seconds, outlook_.delay + seconds);
      seconds += std::max((gap - comfortable_miss) / closing, least_step_seconds);
      if (seconds <= look_seconds) satellite = path_.after(seconds).position();
    }
  }

  void watch(const Shell& shell) {
    const double seconds = to_seconds(shell.mark.ticks) - outlook_.delay;
    if (seconds < from_) return;
    OrbitPath then = path_.after(seconds);
    then.rider.angle += outlook_.eye.error_at(shell.id);
    const double gap = glm::distance(then.position(), shell.mark.point) -
                       outlook_.world.level->shell.radius - outlook_.loadout().satellite.radius;
    prospect_.miss = std::min(prospect_.miss, gap);
    if (gap < 0) prospect_.hit_seconds = std::min(prospect_.hit_seconds, outlook_.delay + seconds);
  }

  const Prospect& prospect() const { return prospect_; }

 private:
  const Outlook& outlook_;
  OrbitPath path_;
  double from_;
  Vec2 start_;
  Prospect prospect_;
};

// A throttle that is shown as open is trusted against every shot.
Prospect by_eye(const Outlook& outlook, Throttle throttle, bool is_open) {
  const World& world = outlook.world;
  Judge judge(outlook, throttle);
  for (const TurretShot& shot : world.turret_shots) {
    if (is_open) break;
    const Vec2 velocity = rotated(shot.velocity, unit_at(outlook.eye.error_at(shot.id)));
    judge.watch({shot.id, shot.motion.to, velocity, shot.radius}, shot_look_seconds);
  }
  for (const Shell& shell : world.shells) judge.watch(shell);
  for (const Bomb& bomb : world.bombs) {
    if (!bomb.tamed)
      judge.watch({bomb.id, bomb.motion.to, bomb.velocity, bomb.radius}, bomb_look_seconds);
  }
  for (const Enemy& enemy : world.enemies) {
    if (info_of(enemy.kind).avoid)
      judge.watch(threat_of({world, outlook.player}, enemy), bomb_look_seconds);
  }
  return judge.prospect();
}

Prospect with_cue(Prospect seen, const Danger& danger, double delay, bool is_held) {
  const bool pressing = danger.exists() && (danger.way != HarmWay::rammed ||
                                            danger.seconds < delay + bomb_look_seconds);

  if (is_held) return pressing ? Prospect{certain_hit, danger.seconds} : Prospect{};
  if (!pressing) return seen;
  seen.miss -= stale_cue_weight;
  if (seen.miss < 0) seen.hit_seconds = std::min(seen.hit_seconds, danger.seconds);
  return seen;
}

}  // namespace

Dodge choose_dodge(const Outlook& outlook, Throttle wanted) {
  const World& world = outlook.world;
  const auto open = open_throttle(world, outlook.player);
  const bool has_cue = outlook.loadout().satellite.cue;
  const Forecast cue = has_cue ? forecast(world, outlook.player) : Forecast{};
  const auto judged = [&](Throttle throttle) {
    const Prospect seen = by_eye(outlook, throttle, throttle == open);
    const bool is_held = outlook.steady && throttle == outlook.throttle;
    return has_cue ? with_cue(seen, cue.on(throttle), outlook.delay, is_held) : seen;
  };

  // The present throttle goes before the rest, so that a dodge once begun is carried through.
  Dodge best;
  double best_miss = -never_seconds;
  std::array<bool, all_throttles.size()> tried{};
  for (const Throttle throttle : {open.value_or(wanted), outlook.throttle, Throttle::boost,
                                  Throttle::brake, Throttle::cruise}) {
    if (best_miss >= comfortable_miss) break;
    if (std::exchange(tried[static_cast<std::size_t>(throttle)], true)) continue;
    const Prospect prospect = judged(throttle);
    if (prospect.miss <= best_miss) continue;
    best = {throttle, prospect.hit_seconds};
    best_miss = prospect.miss;
  }
  return best;
}

}  // namespace pd
