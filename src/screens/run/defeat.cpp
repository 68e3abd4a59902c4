#include "screens/run/defeat.hpp"

#include "sim/world.hpp"
#include "text/tr.hpp"

namespace pd {
namespace {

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

Phrase advice_on_landing(const World& world, const Harm& harm) {
  if (harm.kind == EnemyKind::hulk && loadout_of(world, 0).decoy.is_thrown())
    return phrase("Throw your decoy at a hulk, and their shells will burst on it.");
  if (harm.kind == EnemyKind::hulk)
    return phrase("Your gun cannot break a hulk. Steer a shell's mark onto it, then change speed.");
  if (harm.kind == EnemyKind::mote)
    return phrase("Motes are too many to shoot. One shell's burst can take the whole flock.");
  if (loadout_of(world, 0).decoy.is_thrown())
    return phrase("Throw your decoy at the lowest group of bombs. One burst sets off the rest.");
  if (harm.gun_was_out)
    return phrase("A missile had knocked out your gun. Shoot missiles first, or outlast them.");
  if (harm.kind == EnemyKind::skimmer)
    return phrase("Skimmers fly across your fire. Aim well ahead of them.");
  if (harm.kind == EnemyKind::dart)
    return phrase("Darts are fast. Shoot them before anything else.");
  if (harm.kind == EnemyKind::armoured)
    return phrase("Armour takes several hits. Start on it while it is far out.");
  if (world.score.shots_fired == 0) return phrase("Shoot the bombs before they land.");
  if (accuracy_of(world.score) < 0.5)
    return phrase(
        "Few shots fly at once, so a miss costs time. Aim just ahead of the nearest bomb.");
  return phrase(
      "Shoot the first of a group: its blast sets off the rest. Boost to reach the far side.");
}

Phrase advice_on_ramming(const Harm& harm, bool has_cue) {
  if (info_of(harm.kind).list != EnemyList::bombs && harm.kind != EnemyKind::skimmer &&
      !info_of(harm.kind).description.empty()) {
    return info_of(harm.kind).description;
  }
  if (harm.gun_was_out) return phrase("With your gun out, change speed to slip between the bombs.");
  return has_cue ? phrase(
                       "A ring and a warning sign mark what you will fly into. Shoot it, or change "
                       "speed.")
                 : phrase(
                       "Whatever falls must cross your orbit. Shoot what is ahead of you, or "
                       "change speed.");
}

Phrase advice_on_shot(const World& world, const Harm& harm, bool has_cue) {
  const DecoyRules& decoy = loadout_of(world, 0).decoy;
  const std::int32_t meter = decoy.is_thrown() ? 0 : decoy.meter;
  if (meter > 0 && world.satellites.size() == 1 && world.satellites[0].decoy_charge >= meter) {
    if (decoy.hops()) return phrase("Your hop was ready. It takes you out from under any shot.");
    return phrase("Your decoy was ready. It draws their fire, and keeps you safe for a moment.");
  }
  if (harm.kind == EnemyKind::missile) return phrase("Boost to outrun them, or shoot them down.");
  return has_cue
             ? phrase("Once a gun has fired, hold a speed whose mark on the orbit is a disc.")
             : phrase("A shot lands on its marker. Change speed after it is fired, not before.");
}

}  // namespace

Defeat defeat_in(const World& world, bool has_cue) {
  const Harm harm = fatal_harm(world);
  const Text title = tr(info_of(harm.kind).title);
  const NamedValue enemy{"enemy", title};
  const Text loss = world.satellites.size() > 1 ? tr("Both satellites lost") : tr("Satellite lost");
  switch (harm.way) {
    case HarmWay::landed:
      return {harm.kind, tr("The planet fell"), tr("Last to land: {enemy}", {enemy}),
              tr(advice_on_landing(world, harm))};
    case HarmWay::rammed:
      return {harm.kind, loss, tr("You flew into: {enemy}", {enemy}),
              tr(advice_on_ramming(harm, has_cue))};
    case HarmWay::shot:
      return {harm.kind, loss,
              harm.kind == EnemyKind::missile ? tr("You were hit by a missile")
                                              : tr("Shot down by: {enemy}", {enemy}),
              tr(advice_on_shot(world, harm, has_cue))};
    case HarmWay::shelled:
      return {harm.kind, loss, tr("Shelled by: {enemy}", {enemy}),
              tr("A shell bursts on its mark. Change speed once it is fired, and you will not be "
                 "there.")};
    default:
      return {harm.kind, loss, tr("Caught by: {enemy}", {enemy}),
              tr(info_of(harm.kind).description)};
  }
}

}  // namespace pd
