#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <tuple>
#include <utility>
#include <vector>

#include "pilot/pilot.hpp"
#include "sim/arena.hpp"

namespace pd::test {
namespace {

constexpr std::array skilled{PilotKind::novice, PilotKind::average, PilotKind::expert};

Level orbiting_level(bool cue = true) {
  Level level = quiet_level();
  level.satellite = {.cue = cue};
  return level;
}

// The throttle and the decoy alone, so that nothing is shot down.
void steer(Arena& arena, Pilot& pilot, double seconds) {
  for (std::int32_t left = to_ticks(seconds); left > 0; --left) {
    Input input = fly(pilot, arena.world);
    input.fire = false;
    arena.tick(input);
  }
}

Vec2 cruising_place(const World& world, double seconds) {
  return satellite_path(world, Throttle::cruise).after(seconds).position();
}

TEST(PilotLimits, StayAsTheyWereBeforeAnyLevelWasTuned) {
  const auto figures = [](PilotKind kind) {
    const Limits l = limits_of(kind);
    return std::tuple{l.reaction_seconds, l.error_degrees, l.aim_degrees_per_second,
                      l.looks_per_second};
  };
  EXPECT_EQ(figures(PilotKind::novice), std::tuple(0.45, 6.0, 300.0, 3));
  EXPECT_EQ(figures(PilotKind::average), std::tuple(0.28, 3.0, 480.0, 4));
  EXPECT_EQ(figures(PilotKind::expert), std::tuple(0.15, 1.0, 720.0, 6));
  EXPECT_EQ(figures(PilotKind::pointer), figures(PilotKind::average));
  EXPECT_EQ(figures(PilotKind::one_button), figures(PilotKind::average));
}

TEST(PilotLimits, AShotsDirectionIsMisjudgedByTheStatedError) {
  for (const PilotKind kind : skilled) {
    const Eye eye = make_pilot(kind, 1).eye;
    double squares = 0;
    for (Id id = 1; id <= 1000; ++id) {
      squares += std::pow(eye.error_at(id) * 180 / pi, 2);
    }
    EXPECT_NEAR(std::sqrt(squares / 1000) / limits_of(kind).error_degrees, 1, 0.08);
  }
}

TEST(PilotLimits, ABombInTheWayIsAnsweredAfterAReactionAndWithinOneMoreLook) {
  for (const PilotKind kind : skilled) {
    const Limits limits = limits_of(kind);
    double latest = 0;
    for (int phase = 1; phase < 40; phase += 3) {
      Arena arena(orbiting_level());
      Pilot pilot = make_pilot(kind, 1);
      steer(arena, pilot, to_seconds(phase));
      arena.drop(cruising_place(arena.world, limits.reaction_seconds + 0.95), 1e-6);
      double waited = 0;
      for (; arena.world.satellites[0].throttle == Throttle::cruise && waited < 2;
           waited += tick_seconds) {
        steer(arena, pilot, tick_seconds);
      }
      EXPECT_GE(waited, limits.reaction_seconds);
      latest = std::max(latest, waited);
    }
    EXPECT_NEAR(latest, limits.reaction_seconds + 1.0 / limits.looks_per_second, 0.04);
  }
}

TEST(PilotThrottle, TheCueMakesUpForABadEye) {
  const auto hits_taken = [](bool cue) {
    Level level = orbiting_level(cue);
    level.satellite.hull = 999;
    level.turrets.push_back({.fair = true, .fairness = Fairness::any_change});
    Arena arena(level);
    Pilot pilot = make_pilot(PilotKind::novice, 1);
    steer(arena, pilot, 600);
    EXPECT_GT(arena.count(EventType::turret_fired), 100);
    return arena.count(EventType::turret_shot_hit);
  };
  EXPECT_LT(hits_taken(true), hits_taken(false));
}

TEST(PilotThrottle, FollowsTheOpenThrottleOfABracketWithoutTheCue) {
  Level level = orbiting_level(false);
  level.satellite.hull = 99;
  level.turrets.push_back({.reload_seconds = 4, .bracket = true});
  Arena arena(level);
  Pilot pilot = make_pilot(PilotKind::novice, 1);
  steer(arena, pilot, 120);
  EXPECT_GT(arena.count(EventType::turret_fired), 20);
  EXPECT_EQ(arena.count(EventType::turret_shot_hit), 0);
}

TEST(PilotThrottle, DropsTheDecoyWhenEveryThrottleIsHit) {
  for (const PilotKind kind : {PilotKind::average, PilotKind::one_button}) {
    Level level = orbiting_level();
    level.decoy.meter = 3;
    Arena arena(level);
    for (double degrees = 90; degrees < 160; degrees += 4) {
      const Vec2 up = unit_at(to_radians(degrees));
      arena.send_turret_shot(up * 515.0, up * -500.0);
    }
    Pilot pilot = make_pilot(kind, 1);
    steer(arena, pilot, 1.5);
    EXPECT_EQ(arena.count(EventType::decoy_dropped), 1);
    EXPECT_EQ(arena.count(EventType::satellite_hit), 0);
  }
}

TEST(PilotThrottle, GoesToReviveAWreckedPartner) {
  for (const PilotKind kind : skilled) {
    Arena arena(orbiting_level(), {.players = 2});
    arena.world.satellites[0].hull = 0;
    Pilots pilots = make_pilots(kind, 1);
    for (int tick = 0; tick < to_ticks(10); ++tick) step(arena.world, fly(pilots, arena.world));
    EXPECT_EQ(arena.world.satellites[0].hull, 1);
  }
}

TEST(OneSwitchPilot, BrakesOnlyAfterATapAndNeverHoldsPastThreeSeconds) {
  Finger finger;
  std::vector<std::pair<Throttle, int>> spans;
  for (int tick = 0; tick < to_ticks(8); ++tick) {
    const Throttle throttle = work_finger(finger, Throttle::brake);
    if (spans.empty() || spans.back().first != throttle) spans.emplace_back(throttle, 0);
    ++spans.back().second;
  }
  int brakes = 0;
  for (std::size_t i = 0; i < spans.size(); ++i) {
    EXPECT_LE(spans[i].second, to_ticks(3));
    if (spans[i].first != Throttle::brake) continue;
    ++brakes;
    ASSERT_GE(i, 2U);
    EXPECT_EQ(spans[i - 1].first, Throttle::cruise);
    EXPECT_EQ(spans[i - 2].first, Throttle::boost);
  }
  EXPECT_EQ(brakes, 3);
}

}  // namespace
}  // namespace pd::test
