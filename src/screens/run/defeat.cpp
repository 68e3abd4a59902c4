#include "screens/run/defeat.hpp"

#include <cctype>

#include "sim/world.hpp"

namespace pd {
namespace {

// "a dart", "an armoured bomb", "the hive"
std::string one_of(EnemyKind kind) {
  std::string name{info_of(kind).title.english};
  if (kind == EnemyKind::armoured) name += " bomb";
  name[0] = static_cast<char>(std::tolower(name[0]));
  if (info_of(kind).is_boss()) return "the " + name;
  return (std::string_view{"aeiou"}.find(name[0]) == std::string_view::npos ? "a " : "an ") + name;
}

// The planet and a satellite can both be hit in the last tick, and only one of those was fatal.
Harm fatal_harm(const World& world) {
  Harm harm = world.last_harm;
  const bool planet_fell = world.planet.health <= 0;
  if (planet_fell == (harm.way == HarmWay::landed)) return harm;
  for (const Event& event : world.events) {
    if (event.type == (planet_fell ? EventType::planet_hit : EventType::satellite_hit))
      harm.kind = event.kind;
  }
  harm.way =
      planet_fell ? HarmWay::landed : (info_of(harm.kind).avoid ? HarmWay::rammed : HarmWay::shot);
  return harm;
}

std::string_view advice_on_landing(const World& world, const Harm& harm) {
  if (harm.gun_was_out)
    return "A missile had knocked out your gun. Shoot missiles first, or outlast them.";
  if (harm.kind == EnemyKind::skimmer)
    return "Skimmers fly across your fire. Aim well ahead of them.";
  if (harm.kind == EnemyKind::dart) return "Darts are fast. Shoot them before anything else.";
  if (harm.kind == EnemyKind::armoured)
    return "Armour takes several hits. Start on it while it is far out.";
  if (world.score.shots_fired == 0) return "Shoot the bombs before they land.";
  if (accuracy_of(world.score) < 0.5)
    return "Few shots fly at once, so a miss costs time. Aim just ahead of the nearest bomb.";
  return "Shoot the first of a group: its blast sets off the rest. Boost to reach the far side.";
}

std::string_view advice_on_ramming(const Harm& harm, bool has_cue) {
  if (info_of(harm.kind).list != EnemyList::bombs && harm.kind != EnemyKind::skimmer &&
      !info_of(harm.kind).description.empty()) {
    return info_of(harm.kind).description.english;
  }
  if (harm.gun_was_out) return "With your gun out, change speed to slip between the bombs.";
  return has_cue
             ? "A ring and a warning sign mark what you will fly into. Shoot it, or change speed."
             : "Whatever falls must cross your orbit. Shoot what is ahead of you, or change speed.";
}

std::string_view advice_on_shot(const World& world, const Harm& harm, bool has_cue) {
  const std::int32_t meter = world.level->decoy.meter;
  if (meter > 0 && world.satellites.size() == 1 && world.satellites[0].decoy_charge >= meter) {
    return "Your decoy was ready. It draws their fire, and keeps you safe for a moment.";
  }
  if (harm.kind == EnemyKind::missile) return "Boost to outrun them, or shoot them down.";
  return has_cue ? "Once a gun has fired, hold a speed whose mark on the orbit is a disc."
                 : "A shot lands on its marker. Change speed after it is fired, not before.";
}

}  // namespace

Defeat defeat_in(const World& world, bool has_cue) {
  const Harm harm = fatal_harm(world);
  const std::string culprit = one_of(harm.kind);
  const std::string_view loss =
      world.satellites.size() > 1 ? "BOTH SATELLITES LOST" : "SATELLITE LOST";
  switch (harm.way) {
    case HarmWay::landed:
      return {harm.kind, "THE PLANET FELL", "It took its last hit from " + culprit + ".",
              advice_on_landing(world, harm)};
    case HarmWay::rammed:
      return {harm.kind, loss, "You flew into " + culprit + ".", advice_on_ramming(harm, has_cue)};
    case HarmWay::shelled:
    case HarmWay::shot:
      return {harm.kind, loss,
              (harm.kind == EnemyKind::missile ? "You were hit by " : "You were shot by ") +
                  culprit + ".",
              advice_on_shot(world, harm, has_cue)};
    default:
      return {harm.kind, loss, "You were caught by " + culprit + ".",
              info_of(harm.kind).description.english};
  }
}

}  // namespace pd
