#include "sweeps/flights.hpp"

#include <algorithm>
#include <cmath>
#include <deque>
#include <utility>

#include "guidance/steering.hpp"
#include "sweeps/oracle.hpp"

namespace pd::sweep {
namespace {

constexpr int ticks_between_launches = 31;

double hit_reach(const Level& level) {
  return level.missile.radius + level.satellite.radius;
}

// The bodies as the last tick began, and as it ended.
struct Sky {
  std::vector<oracle::Disc> before;
  std::vector<oracle::Disc> after;
};

// Sees only where a missile is after each tick.
class Judge {
 public:
  Judge(const World& world, const Pose& start)
      : position_(start.position),
        heading_(start.heading),
        launch_tick_(world.tick),
        ideal_seconds_(world.bodies.size() > 1 ? 0
                                               : oracle::ideal_missile_seconds(world, position_)) {}

  void see(const World& world, const Sky& sky, Vec2 position) {
    const MissileRules& rules = world.level->missile;
    const Vec2 move = position - position_;
    const double turn = std::atan2(cross(heading_, move), glm::dot(heading_, move));
    const double limit = to_radians(rules.turn_degrees_per_second) / 120;
    // Written so that NaN fails.
    off_limits_ |= !(std::abs(glm::length(move) - rules.speed / 120) < 1e-9);
    off_limits_ |= !(std::abs(turn) < limit + 1e-9);
    if (std::abs(turn) > limit / 4) see_swerve(world.tick, turn);
    see_move(sky, 1, position);
    heading_ = move;
  }

  // A flight's last tick ends early, at the satellite.
  void see_hit(const World& world, const Sky& sky, Vec2 point) {
    const double share = glm::distance(point, position_) / (world.level->missile.speed / 120);
    see_move(sky, share, point);
    hit_seconds_ = (static_cast<double>(world.tick - launch_tick_ - 1) + share) / 120;
  }

  void add_to(Flights& flights) const {
    ++flights.launched;
    flights.cuts += cut_ ? 1 : 0;
    flights.off_limits += off_limits_ ? 1 : 0;
    flights.shivers += shivered_ ? 1 : 0;
    if (!hit_seconds_) return;
    flights.hit_seconds.push_back(*hit_seconds_);
    if (ideal_seconds_ > 0) flights.hit_over_ideal.push_back(*hit_seconds_ / ideal_seconds_);
  }

 private:
  // The move took `share` of the tick.
  void see_move(const Sky& sky, double share, Vec2 position) {
    for (std::size_t i = 0; i < sky.after.size() && sky.after[i].keep_out > 0; ++i) {
      const Motion body{sky.before[i].centre, sky.after[i].centre};
      cut_ |= oracle::least_distance(position_ - body.from, position - body.at(share)) <
              sky.after[i].keep_out;
    }
    position_ = position;
  }

  void see_swerve(std::int64_t tick, double turn) {
    if (turn * last_swerve_ < 0) reversals_.push_back(tick);
    last_swerve_ = turn;
    while (!reversals_.empty() && reversals_.front() < tick - 12) reversals_.pop_front();
    shivered_ |= reversals_.size() >= 4;
  }

  Vec2 position_;
  Vec2 heading_;
  std::int64_t launch_tick_;
  double ideal_seconds_;
  double last_swerve_ = 0;
  std::deque<std::int64_t> reversals_;
  std::optional<double> hit_seconds_;
  bool cut_ = false;
  bool off_limits_ = false;
  bool shivered_ = false;
};

struct Watched {
  Id id;
  Judge judge;
  bool guarded = false;
};

struct Twin {
  Airframe airframe;
  Pose pose;
  std::int32_t fuel_ticks;
  Judge judge;
};

// Each of these returns whether the flight goes on.

bool watch(Watched& watched, const World& world, const Sky& sky) {
  for (const Missile& missile : world.missiles) {
    if (missile.id != watched.id) continue;
    watched.judge.see(world, sky, missile.motion.to);
    watched.guarded |= missile.seeker.overridden;
    return true;
  }
  for (const Event& event : world.events) {
    if (event.type == EventType::missile_hit && event.id == watched.id) {
      watched.judge.see_hit(world, sky, event.position);
    }
  }
  return false;
}

bool fly_twin(Twin& twin, const World& world, const Sky& sky) {
  if (twin.fuel_ticks-- == 0) return false;
  const Level& level = *world.level;
  const LastingBodies keep_outs = LastingBodies::keep_outs(world, -tick_seconds);
  const Steering steering = steer_tangent(twin.airframe, twin.pose, world.satellites[0].motion.to,
                                          hit_reach(level), keep_outs.all());
  const Pose next = advanced(twin.airframe, twin.pose.position, steering.heading);
  const Motion motion{twin.pose.position, next.position};
  twin.pose = next;
  if (const auto share = first_contact(motion, world.satellites[0].motion, hit_reach(level))) {
    twin.judge.see_hit(world, sky, motion.at(*share));
    return false;
  }
  twin.judge.see(world, sky, next.position);
  return true;
}

}  // namespace

void fly_salvo(Arena& arena, int count, const std::function<Vec2()>& launch_point, Flights& flights,
               Flights* unguarded) {
  World& world = arena.world;
  std::vector<Watched> watched;
  std::vector<Twin> twins;
  Sky sky{{}, oracle::bodies_at(world, 0)};
  while (count > 0 || !watched.empty() || !twins.empty()) {
    if (count > 0 && world.tick % ticks_between_launches == 0) {
      --count;
      if (launch_missile(world, next_id(world), launch_point())) {
        const Missile& missile = world.missiles.back();
        const Pose pose{missile.motion.to, missile.heading};
        const Judge judge(world, pose);
        watched.push_back({missile.id, judge});
        if (unguarded) twins.push_back({missile.seeker.airframe, pose, missile.fuel_ticks, judge});
      } else {
        ++flights.refused;
      }
    }
    arena.tick();
    sky = {std::move(sky.after), oracle::bodies_at(world, 0)};
    std::erase_if(watched, [&](Watched& flight) {
      if (watch(flight, world, sky)) return false;
      flight.judge.add_to(flights);
      flights.guarded += flight.guarded ? 1 : 0;
      return true;
    });
    std::erase_if(twins, [&](Twin& twin) {
      if (fly_twin(twin, world, sky)) return false;
      twin.judge.add_to(*unguarded);
      return true;
    });
  }
}

}  // namespace pd::sweep
