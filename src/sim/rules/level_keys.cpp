#include "sim/rules/level_keys.hpp"

#include <utility>

#include "sim/abilities/abilities.hpp"
#include "sim/arena/layout.hpp"
#include "sim/enemies/enemy_table.hpp"

namespace pd {
namespace {

Key number(std::string_view name, double& value, double min, double max, std::string_view unit,
           std::string_view meaning) {
  return {name, NumberKey{&value, min, max}, unit, meaning};
}

Key whole(std::string_view name, std::int32_t& value, std::int32_t min, std::int32_t max,
          std::string_view meaning) {
  return {name, WholeKey{&value, min, max}, "", meaning};
}

Key points(std::string_view name, std::int32_t& value, std::string_view meaning) {
  return {name, WholeKey{&value, 0, 1'000'000}, "points", meaning};
}

std::vector<Key> count_keys(Wave& wave) {
  std::vector<Key> keys;
  for (const EnemyInfo& info : enemy_table()) {
    const WaveCount& count = info.count;
    if (count.value == nullptr) continue;
    keys.push_back(whole(count.key, wave.*count.value, 0, count.max, count.meaning));
  }
  return keys;
}

std::vector<Key> joined(std::initializer_list<std::vector<Key>> lists) {
  std::vector<Key> keys;
  for (const std::vector<Key>& list : lists) keys.insert(keys.end(), list.begin(), list.end());
  return keys;
}

// One key a line, as a table.
// clang-format off

std::vector<Key> keys_of(Level& l) {
  return {
    {"name", TextKey{&l.name, 200}, "", "Shown in menus and in play."},
    {"description", TextKey{&l.description, 500}, "", "A line for level select."},
    whole("rating", l.rating, 0, 5, "Difficulty shown in level select; 0 shows none."),
    {"clear_score", WholeKey{&l.clear_score, 0, 1'000'000'000}, "points", "Waves repeat until the level's score reaches this."},
    {"endless", FlagKey{&l.endless}, "", "Waves repeat, and score, for ever."},
    {"tutorial", FlagKey{&l.tutorial}, "", "Prompts teach a new player to aim and fire."},
  };
}

std::vector<Key> keys_of(PlanetRules& p) {
  return {
    number("radius", p.radius, 10, 400, "units", "Size of the planet."),
    number("keep_out", p.keep_out, 11, 500, "units", "Radius that missiles never enter."),
    whole("health", p.health, 1, 9999, "Bombs that end the run by landing."),
    whole("low_health", p.low_health, 0, 9999, "Health at which the alarm sounds."),
    whole("shield_segments", p.shield_segments, 0, 360, "Segments in the shield; each stops one bomb."),
    number("shield_height", p.shield_height, 0.1, 0.95, "share", "Place of the shield, from the surface (0) to the keep-out circle (1)."),
    whole("shield_repair", p.shield_repair, 0, 360, "Segments that return after each wave."),
  };
}

std::vector<Key> keys_of(ArenaRules& a) {
  return {
    word_key("track", a.track, {"circle", "ellipse", "eight"}, "The shape that the satellite flies. An eight goes round twin planets."),
    number("eccentricity", a.eccentricity, 0, 0.7, "share", "How far an ellipse's low and high points are from its orbit_radius."),
    number("lobe_width", a.lobe_width, least_lobe_width, 0.7, "share", "How far an eight swings to each side, against its orbit_radius."),
    number("twin_distance", a.twin_distance, 0, 500, "units", "Distance from the middle to each of two planets, which share their health; 0 gives one planet."),
    number("tilt_degrees", a.tilt_degrees, -360, 360, "degrees", "Direction of an ellipse's low point, of an eight's length, and of the first twin."),
  };
}

std::vector<Key> keys_of(BeltRules& b) {
  return {
    whole("rocks", b.rocks, 0, max_rocks, "Rocks that stop shots, bombs and missiles, and that a shell's burst breaks; 0 gives no belt."),
    number("rock_radius", b.rock_radius, 8, 60, "units", "Size of the largest."),
    number("orbit_radius", b.orbit_radius, 20, 800, "units", "Distance from the middle of the field."),
    number("width", b.width, 0, 400, "units", "Width of the band that they are strewn across."),
    whole("clumps", b.clumps, 1, 12, "Evenly spaced groups that they fly in."),
    number("fill", b.fill, 0.05, 1, "share", "Part of the lap that the clumps take up."),
    number("degrees_per_second", b.degrees_per_second, -90, 90, "degrees/s", "Steady rate; negative is clockwise."),
    number("start_degrees", b.start_degrees, -360, 360, "degrees", "Where the first clump starts."),
    number("blast_radius", b.blast_radius, 0, 300, "units", "Reach of a broken rock's blast, which harms only the enemy's side."),
    number("reform_seconds", b.reform_seconds, 0, 600, "seconds", "Time until a broken rock forms again; 0 never."),
  };
}

std::vector<Key> keys_of(SatelliteRules& s) {
  return {
    word_key("orbits", s.orbits, {"planet", "moon"}, "The body it circles."),
    number("orbit_radius", s.orbit_radius, 10, 530, "units", "Distance from that body's centre; half the length of an ellipse or an eight."),
    {"degrees_per_second", NumberKey{&s.degrees_per_second, 1, 360, true}, "degrees/s", "Cruising rate against the stars, where a lap is 360; negative is clockwise."},
    number("start_degrees", s.start_degrees, -360, 360, "degrees", "Where on its orbit it starts."),
    number("radius", s.radius, 4, 60, "units", "Size for collisions."),
    whole("hull", s.hull, 1, 9999, "Hits that end the run."),
    number("boost", s.boost, 1, 4, "times", "Rate under boost."),
    number("brake", s.brake, 0.05, 1, "times", "Rate under brake."),
    number("ramp_seconds", s.ramp_seconds, 0.05, 5, "seconds", "Time from full brake to full boost."),
    number("invulnerable_seconds", s.invulnerable_seconds, 0, 60, "seconds", "Safety after losing hull."),
    {"cue", FlagKey{&s.cue}, "", "The marks that show which throttle is safe may be used."},
    {"reverses", FlagKey{&s.reverses}, "", "Under brake it flies backwards, at the `brake` rate."},
    word_key("shape", s.shape, {"sentinel", "matador", "javelin", "pendulum", "cricket"}, "How it looks."),
    whole("fittings", s.fittings, 0, 99, "How much gear it is drawn with. Each level of a module adds one."),
  };
}

std::vector<Key> keys_of(GunRules& g) {
  return {
    number("shot_speed", g.shot_speed, 50, 20000, "units/s", "Speed of the player's shots."),
    number("shot_radius", g.shot_radius, 1, 40, "units", "Size of a shot."),
    whole("shots_in_flight", g.shots_in_flight, 1, 64, "Most shots in flight at once."),
    number("reload_seconds", g.reload_seconds, 0.02, 10, "seconds", "Least time between shots."),
    whole("pierce", g.pierce, 0, 16, "Further hits that a shot has in it, for armour or for what lies behind."),
    whole("splinters", g.splinters, 0, 8, "Short-lived shots that fan out from a hit."),
    number("fuse_distance", g.fuse_distance, 0, 200, "units", "A shot that misses by no more than this bursts; 0 never."),
    whole("ricochets", g.ricochets, 0, 8, "Times that a kill sends a led shot on to the next target."),
    number("ricochet_range", g.ricochet_range, 50, 2000, "units", "How far off that target may be."),
    number("curve_degrees", g.curve_degrees, 0, 45, "degrees", "A shot aimed this near a target, or at the planet in front of one, steers to it as a missile does; 0 never."),
    number("charge_seconds", g.charge_seconds, 0, 30, "seconds", "A pause this long makes the next shot wide and piercing; 0 never."),
    whole("power", g.power, 1, 99, "Hits that one of the satellite's own shots, or the burst of a thrown ghost, counts as."),
  };
}

std::vector<Key> keys_of(EngineRules& e) {
  return {
    number("wake_seconds", e.wake_seconds, 0, 10, "seconds", "How long the embers that boost leaves burn what touches them; 0 leaves none."),
    whole("mines", e.bomblets, 0, 16, "Bomblets that braking keeps on the orbit, for each player."),
    {"ram", FlagKey{&e.ram}, "", "Under boost, what the satellite flies into is destroyed and costs no hull."},
    whole("arcs", e.arcs, 0, max_arcs, "Bolts of lightning that braking throws at what is nearest."),
    number("arc_range", e.arc_range, 50, 1000, "units", "Their reach."),
    number("shock_radius", e.shock_radius, 0, 600, "units", "Reach of the ring that a long boost throws; 0 throws none."),
    number("shock_boost_seconds", e.shock_boost_seconds, 0.05, 10, "seconds", "How long that boost is."),
    number("recharge_seconds", e.recharge_seconds, 0.1, 60, "seconds", "Time off its throttle before the lightning or the ring is ready again."),
  };
}

std::vector<Key> keys_of(TrickRules& t) {
  return {
    whole("reflect_hits", t.reflect_hits, 0, 16, "A graze sends the shot back at its gun in a blast, with this many hits in it, and silences a turret; 0 never."),
    number("jam_seconds", t.jam_seconds, 0, 60, "seconds", "How long a graze leaves guns with `line` aim and missiles with `tangent` guidance."),
    number("bait_reach", t.bait_reach, 0, 200, "units", "The enemy's shots destroy bombs that they miss by this much, and its shells, unless a boss is there, reach half as much farther."),
    whole("turncoat_hits", t.turncoat_hits, 0, 16, "A missile or dart that is shot down hunts its own side for this many hits."),
    whole("drone_hits", t.drone_hits, 0, 99, "Hits that load one shot for a drone that leads its targets; 0 gives no drone."),
  };
}

std::vector<Key> keys_of(GroundRules& g) {
  return {
    whole("gun_hits", g.gun_hits, 0, 99, "Hits that load one shot for a gun on the planet; 0 gives no gun."),
    whole("mend_links", g.mend_links, 0, 999, "Links of chains, within 5 s of a hit, that mend a shield segment; 0 never."),
    whole("salvage_links", g.salvage_links, 0, 999, "Such links that mend a hull; 0 never."),
    number("thorns_radius", g.thorns_radius, 0, 600, "units", "Reach of the blast from a segment that breaks within 5 s of a hit; 0 gives none."),
    number("moonlet_seconds", g.moonlet_seconds, 0, 600, "seconds", "Time, within 5 s of hits, that a moonlet takes to form again after it smashes a bomb; 0 gives no moonlet."),
  };
}

std::vector<Key> keys_of(DecoyRules& d) {
  return {
    whole("meter", d.meter, 0, 99, "Charge that one decoy takes; 0 gives no decoy."),
    number("start", d.start, 0, 1, "share", "How full the meter starts."),
    whole("graze", d.graze, 0, 99, "Charge for a graze."),
    whole("bait", d.bait, 0, 99, "Charge for an enemy destroyed by its own side."),
    number("spring", d.spring, 60, 400, "units", "How far ahead of the satellite the ghost appears."),
    number("seconds", d.seconds, 0.5, 30, "seconds", "How long the ghost draws the enemy's aim."),
    number("safe_seconds", d.safe_seconds, 0, 5, "seconds", "Safety on releasing it."),
    number("blast_radius", d.blast_radius, 0, 600, "units", "Reach of the ghost's blasts, as it appears and as it fades; 0 gives none."),
    whole("rounds", d.rounds, 0, 99, "Led shots that the ghost fires."),
    number("recharge_seconds", d.recharge_seconds, 0, 60, "seconds", "The meter gains a charge this often by itself; 0 never."),
    number("throw_radius", d.throw_radius, 0, 400, "units", "Above 0 the satellite has no gun. It throws its ghost at what it aims at, in a burst of this reach, and the ghost stands there. It does not fool a boss."),
    number("hop", d.hop, 0, 120, "units", "Above 0 the satellite has no ghost, and hops between its orbit and one this much lower, or higher where there is no room."),
  };
}

std::vector<Key> keys_of(BombRules& b) {
  return {
    number("warning_seconds", b.warning_seconds, 0, 10, "seconds", "How long a marker announces a bomb."),
    number("radius", b.radius, 4, 80, "units", "Size of a plain bomb."),
    number("dart_radius", b.dart_radius, 4, 80, "units", "Size of a dart."),
    number("dart_speed", b.dart_speed, 0.1, 5, "times", "A dart's speed against the wave's."),
    number("armoured_radius", b.armoured_radius, 4, 80, "units", "Size of an armoured bomb."),
    number("armoured_speed", b.armoured_speed, 0.1, 5, "times", "An armoured bomb's speed against the wave's."),
    whole("armoured_hits", b.armoured_hits, 1, 20, "Shots or blasts that destroy an armoured bomb."),
    number("cluster_radius", b.cluster_radius, 4, 80, "units", "Size of a cluster."),
    number("cluster_speed", b.cluster_speed, 0.1, 5, "times", "Speed of a cluster and its pieces against the wave's."),
    whole("cluster_pieces", b.cluster_pieces, 1, 8, "Pieces that a destroyed cluster leaves."),
    number("piece_radius", b.piece_radius, 4, 80, "units", "Size of a piece."),
    number("piece_spread", b.piece_spread, 0, 200, "units", "How far the blast throws the pieces before they fall."),
    number("blast_radius", b.blast_radius, 0, 300, "units", "Reach of a destroyed bomb's blast."),
    number("blast_seconds", b.blast_seconds, 0.05, 3, "seconds", "How long a blast lasts."),
    number("blast_pull", b.blast_pull, 0, 1000, "units/s", "Speed at which a blast draws in the bombs round it."),
  };
}

std::vector<Key> keys_of(ShellRules& s) {
  return {
    number("speed", s.speed, 200, 5000, "units/s", "Speed of a shell across the field."),
    number("lob_seconds", s.lob_seconds, 0, 5, "seconds", "Time that its climb adds to its flight."),
    number("warning_seconds", s.warning_seconds, 0.6, 10, "seconds", "How long its mark shows before the gun fires."),
    number("reload_seconds", s.reload_seconds, 0.6, 600, "seconds", "Time between a gun's shells."),
    number("radius", s.radius, 1, 40, "units", "Size of the mark's centre, which costs hull."),
    number("burst_radius", s.burst_radius, 20, 400, "units", "Reach of its ring, which harms only the enemy's side."),
  };
}

std::vector<Key> keys_of(MissileRules& m) {
  return {
    number("speed", m.speed, 20, 2000, "units/s", "Constant speed."),
    number("turn_degrees_per_second", m.turn_degrees_per_second, 10, 1440, "degrees/s", "Turn limit."),
    number("fuel_seconds", m.fuel_seconds, 0.1, 120, "seconds", "Flight time before it bursts harmlessly."),
    number("knockout_seconds", m.knockout_seconds, 0, 120, "seconds", "How long a hit stops the gun."),
    number("grace_seconds", m.grace_seconds, 0, 120, "seconds", "How long a gun that has come back cannot be stopped again."),
    word_key("guidance", m.guidance, {"tangent", "lead"}, "Chase the satellite, or steer for the meeting point."),
    number("radius", m.radius, 2, 40, "units", "Size against shots, bombs and the satellite."),
    number("warning_seconds", m.warning_seconds, 0, 10, "seconds", "How long a marker announces a missile."),
    number("closing_distance", m.closing_distance, 0, 2000, "units", "Distance from the satellite at which the alarm sounds."),
    {"costs_hull", FlagKey{&m.costs_hull}, "", "A hit costs hull, and leaves the gun alone."},
    number("fuse_distance", m.fuse_distance, 0, 200, "units", "It bursts when it passes this near a hulk or a mote; 0 never."),
    number("burst_radius", m.burst_radius, 20, 400, "units", "Reach of that burst, which harms only the enemy's side."),
  };
}

std::vector<Key> keys_of(SkimmerRules& s) {
  return {
    number("radius", s.radius, 4, 80, "units", "Size of a skimmer."),
    number("speed", s.speed, 0.1, 8, "times", "Its speed against the wave's."),
    number("sink", s.sink, 0.05, 1, "share", "Part of that speed that brings it down as it spirals."),
    points("points", s.points, "For a skimmer."),
  };
}

std::vector<Key> keys_of(WarshipRules& c) {
  return {
    number("radius", c.radius, 8, 80, "units", "Its size."),
    whole("hits", c.hits, 1, 99, "Shots or blasts that destroy it."),
    points("points", c.points, "For destroying it."),
    number("speed", c.speed, 20, 1000, "units/s", "Its speed."),
    number("orbit_x", c.orbit_x, 450, 920, "units", "How far its orbit reaches to each side."),
    number("orbit_y", c.orbit_y, 450, 520, "units", "How far its orbit reaches up and down."),
  };
}

std::vector<Key> mounted_gun_keys(TurretRules& g) {
  return {
    number("shot_speed", g.shot_speed, 20, 20000, "units/s", "Speed of its shots."),
    number("reload_seconds", g.reload_seconds, 0.1, 600, "seconds", "Least time between shots."),
    number("warning_seconds", g.warning_seconds, 0, 10, "seconds", "How long the marker shows before a shot."),
    number("fair_seconds", g.fair_seconds, 0, 3, "seconds", "Reaction time that its shots allow."),
    word_key("ammo", g.ammo, {"shot", "shell"}, "Shots, or shells by the rules of [shell]."),
  };
}

std::vector<Key> keys_of(GunshipRules& g) {
  return joined({keys_of(g.warship), mounted_gun_keys(g.gun), {
    word_key("fairness", g.gun.fairness, {"one_shot", "all_shots", "any_change"}, "As a fair turret's."),
    {"bracket", FlagKey{&g.gun.bracket}, "", "Fires at two throttles at once and shows the third."},
  }});
}

std::vector<Key> keys_of(BatteryRules& b) {
  return joined({keys_of(b.warship), mounted_gun_keys(b.gun), {
    number("open_seconds", b.open_seconds, 0, 600, "seconds", "How long its armour stays open to shots after a volley."),
    {"anchors_high", FlagKey{&b.anchors_high}, "", "It anchors only in the upper corners, clear of the thumbs on a phone."},
  }});
}

std::vector<Key> keys_of(MinelayerRules& m) {
  return joined({keys_of(m.warship), {
    whole("mines", m.mines, 1, 99, "Mines that it throws before it leaves."),
    number("reload_seconds", m.reload_seconds, 0.2, 600, "seconds", "Least time between mines."),
    number("throw_seconds", m.throw_seconds, 0.5, 10, "seconds", "A mine's harmless flight to its mark."),
    number("lead_seconds", m.lead_seconds, 0, 10, "seconds", "How far ahead of a cruising satellite it lands."),
    number("mine_seconds", m.mine_seconds, 0.5, 60, "seconds", "How long it then lasts."),
    number("mine_radius", m.mine_radius, 4, 60, "units", "Size of a mine."),
    points("mine_points", m.mine_points, "For a mine."),
    {"fair", FlagKey{&m.fair}, "", "Waits to throw a mine that each player can outlast by some throttle."},
  }});
}

std::vector<Key> keys_of(WardenRules& w) {
  return {
    number("radius", w.radius, 8, 100, "units", "Size of a warden and its shield."),
    number("speed", w.speed, 0.1, 5, "times", "Its speed, and its bombs', against the wave's."),
    whole("hits", w.hits, 1, 20, "Blasts, or shots past the shield, that destroy it."),
    points("points", w.points, "For a warden."),
    whole("bombs", w.bombs, 0, 12, "Bombs in the column behind it."),
    number("shield_degrees", w.shield_degrees, 0, 360, "degrees", "Width of its shield."),
    number("turn_degrees_per_second", w.turn_degrees_per_second, 0, 1440, "degrees/s", "How fast the shield turns to the nearest satellite."),
  };
}

std::vector<Key> keys_of(HulkRules& h) {
  return {
    number("radius", h.radius, 10, 80, "units", "Size of a hulk."),
    number("hang_seconds", h.hang_seconds, 1, 120, "seconds", "How long it hangs within reach of a shell before it plunges."),
    whole("chances", h.chances, 0, 9, "Shells or missiles that some throttle could land on it, for which it waits up to 15 s longer. Guns fire shells while it does."),
    whole("hits", h.hits, 1, 999, "Shots or blasts that wear it down. The enemy's own fire breaks it at once."),
    whole("damage", h.damage, 1, 99, "Health that it costs by landing. The shield does not stop it."),
    number("blast_radius", h.blast_radius, 10, 600, "units", "Reach of its blast."),
    points("points", h.points, "For a hulk."),
    whole("baits", h.baits, 1, 99, "Baits that it counts as, when the enemy's own fire breaks it."),
  };
}

std::vector<Key> keys_of(MoteRules& m) {
  return {
    whole("flock", m.flock, 1, 80, "Motes in a flock."),
    number("flock_radius", m.flock_radius, 10, 200, "units", "Size of a flock."),
    number("radius", m.radius, 2, 20, "units", "Size of a mote."),
    number("speed", m.speed, 2, 200, "units/s", "How fast a flock sinks, once it is within reach of a shell."),
    number("wheel_degrees_per_second", m.wheel_degrees_per_second, 0, 90, "degrees/s", "How fast it wheels round the planet. It keeps pace with a moon that the satellite circles."),
    whole("per_health", m.per_health, 1, 999, "Motes that cost one health by landing."),
    whole("per_bait", m.per_bait, 1, 999, "Motes that count as one bait."),
    points("points", m.points, "For a mote."),
  };
}

std::vector<Key> boss_keys(BossRules& b) {
  return {
    whole("core_hits", b.core_hits, 1, 999, "Hits that break one core."),
    number("open_seconds", b.open_seconds, 1, 600, "seconds", "How long a core stays open to shots."),
    points("points", b.points, "For destroying it."),
    number("hint_seconds", b.hint_seconds, 0, 3600, "seconds", "Time without progress after which its trick is shown."),
    number("shot_speed", b.gun.shot_speed, 20, 20000, "units/s", "Speed of its side guns' shots."),
    number("reload_seconds", b.gun.reload_seconds, 0.1, 600, "seconds", "Least time between a side gun's shots."),
    number("warning_seconds", b.gun.warning_seconds, 0.6, 10, "seconds", "How long the marker shows before one."),
    {"bracket", FlagKey{&b.gun.bracket}, "", "Its side guns fire at two throttles at once and show the third."},
  };
}

std::vector<Key> keys_of(FortressRules& f) {
  return joined({boss_keys(f), {
    number("cannon_shot_speed", f.cannon.shot_speed, 20, 20000, "units/s", "Speed of the cannon's shots."),
    number("cannon_reload_seconds", f.cannon.reload_seconds, 0.1, 600, "seconds", "Least time between them."),
    number("cannon_warning_seconds", f.cannon.warning_seconds, 0.6, 10, "seconds", "How long its mark shows before one."),
    number("generator_radius", f.generator_radius, 8, 80, "units", "Size of a shield generator."),
  }});
}

std::vector<Key> keys_of(CarrierRules& c) {
  return joined({boss_keys(c), {
    number("charge_seconds", c.charge_seconds, 0.6, 10, "seconds", "How long it warns of a beam."),
    number("beam_seconds", c.beam_seconds, 0.2, 10, "seconds", "How long a beam burns in the first phase."),
    number("rest_seconds", c.rest_seconds, 0, 600, "seconds", "Least time before the next warning."),
  }});
}

std::vector<Key> keys_of(HiveRules& h) {
  return joined({boss_keys(h), {
    whole("swarm", h.swarm, 1, 20, "Missiles in a swarm; each later phase adds one. They follow [missile]."),
    number("swarm_warning_seconds", h.swarm_warning_seconds, 0.6, 10, "seconds", "How long it warns of a swarm."),
    number("rest_seconds", h.rest_seconds, 0, 600, "seconds", "Least time from one swarm to the next warning."),
    number("engine_radius", h.intake_radius, 10, 100, "units", "Size of an intake."),
    whole("engine_hits", h.intake_hits, 1, 12, "Missiles that wreck an intake."),
    number("more_speed", h.more_speed, 0, 0.25, "share", "What each later phase adds to its missiles' speed and rate of turn."),
    {"one_hit", FlagKey{&h.one_hit}, "", "A swarm burns out as soon as its target loses hull."},
    number("leash", h.leash, 0, 1000, "units", "A swarm that is farther than this behind its target keeps out of the intakes; 0 never does."),
    number("patience_seconds", h.patience_seconds, 0.6, 60, "seconds", "After so long that far behind, it gives up the chase and cuts its target off."),
  }});
}

std::vector<Key> keys_of(DuellistRules& d) {
  return joined({boss_keys(d), {
    number("rapier_shot_speed", d.rapier.shot_speed, 20, 20000, "units/s", "Speed of the shots that can break a buckler."),
    number("rapier_reload_seconds", d.rapier.reload_seconds, 0.1, 600, "seconds", "Least time from one's shot to the other's."),
    number("rapier_warning_seconds", d.rapier.warning_seconds, 0.6, 10, "seconds", "How long the mark shows before one."),
    number("buckler_radius", d.buckler_radius, 30, 120, "units", "Size of a buckler."),
  }});
}

std::vector<Key> keys_of(SerpentRules& s) {
  return joined({boss_keys(s), {
    whole("segments", s.segments, 3, 24, "Its length in the first phase. Its shells follow [shell]."),
    whole("more_segments", s.more_segments, 0, 8, "What each later phase adds."),
    number("segment_radius", s.segment_radius, 10, 60, "units", "Size of a segment."),
    points("segment_points", s.segment_points, "For a segment."),
    number("degrees_per_second", s.degrees_per_second, 1, 90, "degrees/s", "How fast it swims round the planet."),
  }});
}

std::vector<Key> keys_of(OracleRules& o) {
  return joined({boss_keys(o), {
    number("eye_radius", o.eye_radius, 10, 80, "units", "Size of an eye. The shells that break one follow [shell]."),
  }});
}

std::vector<Key> keys_of(ScoreRules& s) {
  return {
    points("bomb", s.bomb, "For a plain bomb."),
    points("dart", s.dart, "For a dart."),
    points("armoured", s.armoured, "For an armoured bomb."),
    points("cluster", s.cluster, "For splitting a cluster."),
    points("piece", s.piece, "For a cluster's piece."),
    points("missile", s.missile, "For a missile."),
    points("turret", s.turret, "For silencing a turret within the wave's `seconds`."),
    points("boss_part", s.boss_part, "For a boss's generator, intake, buckler or eye."),
    points("boss_core", s.boss_core, "For a boss's core."),
    points("chain", s.chain, "Extra for each link of a chain before this kill."),
    points("graze", s.graze, "For a turret shot that narrowly misses within the wave's `seconds`."),
    number("graze_distance", s.graze_distance, 0, 200, "units", "The widest miss that is a graze."),
    points("bait", s.bait, "Extra for an enemy destroyed by a turret shot, a shell or a missile within the wave's `seconds`."),
    number("steered", s.steered, 1, 20, "times", "Points for each kill in a chain that the enemy's own fire began, within the wave's `seconds`."),
    whole("kills_per_multiplier", s.kills_per_multiplier, 1, 1000, "Kills that raise the multiplier by one."),
    whole("hits_per_multiplier", s.hits_per_multiplier, 0, 1000, "Hits in a row that raise it by one, in place of kills; 0 counts kills."),
    whole("risk_hits", s.risk_hits, 0, 1000, "Hits that a graze or a bait counts as, where hits raise the multiplier."),
    whole("misses_per_drop", s.misses_per_drop, 0, 1000, "Misses in a row that lower it by one; 0 never."),
    number("decay_seconds", s.decay_seconds, 0, 600, "seconds", "Time with enemies in the sky and no hit, graze or bait that lowers it by one; 0 never."),
    whole("max_multiplier", s.max_multiplier, 1, 99, "Highest multiplier."),
    points("time_bonus", s.time_bonus, "On clearing, for each second under par."),
    number("par_seconds", s.par_seconds, 0, 600, "seconds", "Par allows each wave this much beyond its rest and `seconds`."),
    points("health_bonus", s.health_bonus, "On clearing, times the share of planet health left."),
    points("hull_bonus", s.hull_bonus, "On clearing, times the share of hull left."),
    points("accuracy_bonus", s.accuracy_bonus, "On clearing, times the share of shots that hit."),
    number("silver", s.silver, 0, 1, "share", "Mean of those three shares that earns a silver medal."),
    number("gold", s.gold, 0, 1, "share", "Mean of those three shares that earns a gold medal."),
  };
}

std::vector<Key> keys_of(RepeatRules& r) {
  return {
    number("more_bombs", r.more_bombs, 0, 4, "share", "Bombs added each time the waves repeat."),
    number("faster_bombs", r.faster_bombs, 0, 2, "share", "Bomb speed added each time the waves repeat."),
    number("lap_speed", r.lap_speed, 0, 2, "share", "Bomb speed and turret pace added on each lap of Arcade."),
    number("lap_bombs", r.lap_bombs, 0, 2, "share", "Bombs added on each lap of Arcade."),
  };
}

std::vector<Key> keys_of(DifficultyRules& d) {
  return {
    number("bombs", d.bombs, 0.1, 4, "times", "Number of bombs."),
    number("bomb_speed", d.bomb_speed, 0.1, 4, "times", "Speed of bombs."),
    number("missiles", d.missiles, 0, 4, "times", "Number of missiles."),
    number("turret_reload", d.turret_reload, 0.1, 10, "times", "Time between turret shots."),
    number("knockout", d.knockout, 0, 4, "times", "Time that a missile stops the gun."),
    number("clear_score", d.clear_score, 0, 4, "times", "Score needed to clear."),
    whole("extra_hull", d.extra_hull, -99, 99, "Hull added; at least 1 remains."),
    whole("extra_health", d.extra_health, -99, 99, "Planet health added; at least 1 remains."),
    {"any_change", FlagKey{&d.any_change}, "", "If false, guns whose fairness is `any_change` keep only to `all_shots`."},
  };
}

std::vector<Key> keys_of(PairRules& p) {
  return {
    number("bombs", p.bombs, 0.1, 4, "times", "Number of bombs."),
    number("bomb_speed", p.bomb_speed, 0.1, 4, "times", "Speed of bombs."),
    number("missiles", p.missiles, 0, 4, "times", "Number of missiles."),
    number("turret_reload", p.turret_reload, 0.1, 10, "times", "Time between turret shots, which go to each player in turn."),
    number("revive_distance", p.revive_distance, 0, 1000, "units", "How near a partner must stay to revive a wreck."),
    number("revive_seconds", p.revive_seconds, 0.1, 60, "seconds", "For how long."),
  };
}

std::vector<Key> keys_of(LevelLook& l) {
  return {
    word_key("world", l.world, {"terra", "desert", "ice", "lava", "jungle", "gas"}, "The planet's surface and sky."),
    whole("seed", l.seed, 0, 1'000'000, "Varies the continents and the nebula."),
    word_key("music", l.music, {music_names.begin(), music_names.end()}, "The tune."),
  };
}

}  // namespace

KeyTable table_of(MoonRules& m) {
  return {"moon", {
    number("radius", m.radius, 4, 200, "units", "Size of the moon."),
    number("keep_out", m.keep_out, 5, 250, "units", "Radius that missiles never enter."),
    number("orbit_radius", m.orbit_radius, 20, 530, "units", "Distance from the planet's centre."),
    number("degrees_per_second", m.degrees_per_second, -180, 180, "degrees/s", "Steady rate; negative is clockwise."),
    number("start_degrees", m.start_degrees, -360, 360, "degrees", "Where on its orbit it starts."),
  }};
}

KeyTable table_of(TurretRules& t) {
  return {"turret", {
    {"position", PointKey{&t.position}, "units", "Where it stands."},
    number("shot_speed", t.shot_speed, 20, 20000, "units/s", "Speed of its shots."),
    number("reload_seconds", t.reload_seconds, 0.1, 600, "seconds", "Least time between shots."),
    word_key("ammo", t.ammo, {"shot", "shell"}, "Shots, or shells by the rules of [shell]."),
    word_key("aim", t.aim, {"line", "orbit"}, "Lead along the present velocity, or along the true path."),
    word_key("root", t.root, {"earliest", "latest"}, "Which of two meetings line aim takes."),
    {"fair", FlagKey{&t.fair}, "", "Waits for a shot that the throttle can still dodge."},
    number("fair_seconds", t.fair_seconds, 0, 3, "seconds", "Reaction time that a fair shot allows."),
    word_key("fairness", t.fairness, {"one_shot", "all_shots", "any_change"}, "What `fair` promises: some throttle escapes this shot; or every shot in flight; or that, and boost and brake each escape it."),
    {"bracket", FlagKey{&t.bracket}, "", "Fires at two throttles at once and shows the third, which escapes every shot in flight."},
    number("start_seconds", t.start_seconds, 0, 3600, "seconds", "Quiet time at the start of the level."),
    number("warning_seconds", t.warning_seconds, 0, 10, "seconds", "How long the marker shows before a shot."),
    number("max_flight_seconds", t.max_flight_seconds, 0.1, 60, "seconds", "Longest flight that it will aim for."),
    number("radius", t.radius, 8, 100, "units", "Size against the player's shots."),
    number("shot_radius", t.shot_radius, 1, 30, "units", "Size of a shot."),
    whole("hits", t.hits, 1, 999, "Hits that silence it."),
    number("silence_seconds", t.silence_seconds, 0.1, 120, "seconds", "How long it stays silent."),
  }};
}

KeyTable table_of(ReactionRules& r) {
  return {"reaction", {
    word_key("when", r.when, {"hit", "chain", "boost", "brake", "decoy", "graze", "bait", "burst", "hulk", "shield", "charge", "fuse", "mine", "ram", "shock", "drone", "ground_gun", "moonlet"}, "What sets it off."),
    word_key("does", r.does, {"ring", "splinters", "seekers", "bolts", "beam", "shells", "mines", "fire", "frost", "well", "orbiters", "scrap", "mend", "decoy"}, "What follows."),
    word_key("from", r.from, {"there", "satellite", "planet"}, "Where that starts: where it was set off, at the satellite, or at the planet."),
    whole("count", r.count, 1, 32, "How many it makes."),
    number("size", r.size, 5, 1200, "units", "Its reach, or a beam's width."),
    number("seconds", r.seconds, 0.1, 60, "seconds", "How long what it leaves lasts, or its shells fly."),
    number("blast_radius", r.blast_radius, 0, 600, "units", "Reach of the blast that each thing it leaves ends in; 0 gives none."),
    number("wait_seconds", r.wait_seconds, 0.1, 60, "seconds", "Least time before it is set off again."),
    {"grand", FlagKey{&r.grand}, "", "It looks and sounds as a fusion does."},
  }};
}

KeyTable table_of(Wave& w) {
  KeyTable table{"wave", {
    number("seconds", w.seconds, 0.1, 36000, "seconds", "Its enemies enter over this time, and it lasts at least as long."),
    number("rest_seconds", w.rest_seconds, 0, 600, "seconds", "Pause before the wave."),
    number("bomb_speed", w.bomb_speed, 5, 5000, "units/s", "Speed of a plain bomb."),
    word_key("pattern", w.pattern, {"scatter", "stream", "fan", "pincer", "spiral"}, "How the bombs enter."),
    whole("group", w.group, 1, 200, "Bombs in one stream, fan or pincer; a spiral's bombs for each `spread_degrees`."),
    number("spread_degrees", w.spread_degrees, 0, 360, "degrees", "Width of a fan; turn of a spiral over one group."),
    number("gap_seconds", w.gap_seconds, 0, 60, "seconds", "Time between bombs in a stream, or pairs in a pincer."),
    number("from_degrees", w.from_degrees, -360, 360, "degrees", "Middle of the arc that the wave comes from."),
    number("arc_degrees", w.arc_degrees, 0, 360, "degrees", "Width of that arc; 360 is anywhere."),
    word_key("ammo", w.ammo, {"own", "shot", "shell"}, "Overrides the ammo of every [[turret]]."),
    word_key("aim", w.aim, {"own", "line", "orbit"}, "Overrides every turret's aim."),
    word_key("guidance", w.guidance, {"own", "tangent", "lead"}, "Overrides the missiles' guidance."),
    number("turret_reload", w.turret_reload, 0.1, 100, "times", "Time between turret shots in this wave."),
    {"banner", TextKey{&w.banner, 200}, "", "Shown as the wave begins."},
  }};
  const std::vector<Key> counts = count_keys(w);
  table.keys.insert(table.keys.begin() + 2, counts.begin(), counts.end());  // after the two times
  return table;
}

// clang-format on

std::vector<KeyTable> tables_of(Level& level) {
  std::vector<KeyTable> tables = fixed_tables(level);
  if (level.moon) tables.push_back(table_of(*level.moon));
  for (ReactionRules& reaction : level.reactions) tables.push_back(table_of(reaction));
  for (TurretRules& turret : level.turrets) tables.push_back(table_of(turret));
  for (Wave& wave : level.waves) tables.push_back(table_of(wave));
  return tables;
}

std::vector<KeyTable> fixed_tables(Level& level) {
  return {
      {"", keys_of(level)},
      {"planet", keys_of(level.planet)},
      {"satellite", keys_of(level.satellite)},
      {"arena", keys_of(level.arena)},
      {"belt", keys_of(level.belt)},
      {"gun", keys_of(level.gun)},
      {"engine", keys_of(level.engine)},
      {"tricks", keys_of(level.tricks)},
      {"ground", keys_of(level.ground)},
      {"decoy", keys_of(level.decoy)},
      {"bomb", keys_of(level.bomb)},
      {"shell", keys_of(level.shell)},
      {"missile", keys_of(level.missile)},
      {"skimmer", keys_of(level.skimmer)},
      {"gunship", keys_of(level.gunship)},
      {"battery", keys_of(level.battery)},
      {"minelayer", keys_of(level.minelayer)},
      {"warden", keys_of(level.warden)},
      {"hulk", keys_of(level.hulk)},
      {"mote", keys_of(level.mote)},
      {"fortress", keys_of(level.fortress)},
      {"carrier", keys_of(level.carrier)},
      {"hive", keys_of(level.hive)},
      {"duellists", keys_of(level.duellists)},
      {"serpent", keys_of(level.serpent)},
      {"oracle", keys_of(level.oracle)},
      {"score", keys_of(level.score)},
      {"repeat", keys_of(level.repeat)},
      {"easy", keys_of(level.easy)},
      {"hard", keys_of(level.hard)},
      {"two_players", keys_of(level.two_players)},
      {"look", keys_of(level.look)},
  };
}

}  // namespace pd
