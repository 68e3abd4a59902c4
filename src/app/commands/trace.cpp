#include "app/commands/trace.hpp"

#include <array>
#include <nlohmann/json.hpp>
#include <string_view>

#include "sim/foresight/catches.hpp"
#include "sim/foresight/fairness.hpp"

namespace pd {
namespace {

using Json = nlohmann::ordered_json;

// By BodyKind.
constexpr std::array<std::string_view, 3> body_names{"planet", "moon", "rock"};

Json bodies_json(const World& world) {
  Json bodies = Json::array();
  for (const Body& body : world.bodies) {
    if (!body.whole) continue;
    bodies.push_back({{"x", body.motion.to.x},
                      {"y", body.motion.to.y},
                      {"radius", body.radius},
                      {"keep_out", body.keep_out},
                      {"kind", body_names.at(static_cast<std::size_t>(body.kind))}});
  }
  return bodies;
}

Json throttle_json(Throttle throttle) {
  return throttle_names.at(static_cast<std::size_t>(throttle));
}

Json satellite_json(const World& world, const Satellite& satellite) {
  Json json{{"x", satellite.motion.to.x},
            {"y", satellite.motion.to.y},
            {"gun_offline", satellite.gun_out_ticks > 0},
            {"hull", satellite.hull},
            {"decoy_charge", satellite.decoy_charge},
            {"decoy_ready", can_drop_decoy(world, satellite.player)},
            {"throttle", throttle_json(satellite.throttle)}};
  if (const auto& decoy = satellite.decoy) {
    json["decoy"] = {{"x", decoy->motion.to.x}, {"y", decoy->motion.to.y}};
  }
  if (const auto open = open_throttle(world, satellite.player)) json["open"] = throttle_json(*open);
  return json;
}

Json mark_json(const World& world, const Mark& mark, Id mount) {
  Json lit = Json::array();
  for_each_catch(world, mark, mount, [&](const Catch& caught) { lit.push_back(caught.id); });
  return {{"x", mark.point.x}, {"y", mark.point.y}, {"radius", mark.radius}, {"lit", lit}};
}

Json turret_json(const World& world, const Turret& turret) {
  Json json{{"id", turret.id},
            {"x", turret.position.x},
            {"y", turret.position.y},
            {"kind", info_of(turret.kind).name},
            {"locked", turret.marker || turret.countdown}};
  if (!turret.countdown) return json;
  json["target"] = turret.target;
  json["countdown"] = turret.countdown->ticks_left;
  json["mark"] = mark_json(world, turret.countdown->mark, turret.mount);
  for (const Throttle throttle : all_throttles) {
    json["marks"][throttle_json(throttle).get<std::string>()] =
        mark_json(world, mark_of(world, turret, throttle), turret.mount);
  }
  return json;
}

Json shell_json(const World& world, const Shell& shell) {
  return {{"id", shell.id},
          {"x", shell.position().x},
          {"y", shell.position().y},
          {"mark", mark_json(world, shell.mark, shell.mount)}};
}

Json list_json(const World& world, const auto& items, auto json_of) {
  Json list = Json::array();
  for (const auto& item : items) list.push_back(json_of(world, item));
  return list;
}

Json place_json(const auto& object) {
  return {{"id", object.id}, {"x", object.motion.to.x}, {"y", object.motion.to.y}};
}

Json item_json(const auto& object) {
  return place_json(object);
}

Json item_json(const Bomb& bomb) {
  Json json = place_json(bomb);
  json["kind"] = info_of(bomb.kind).name;
  return json;
}

Json item_json(const Enemy& enemy) {
  Json json = place_json(enemy);
  json["kind"] = info_of(enemy.kind).name;
  return json;
}

Json item_json(const Event& event) {
  return {{"type", name_of(event.type)}, {"id", event.id},       {"x", event.position.x},
          {"y", event.position.y},       {"value", event.value}, {"points", event.points},
          {"player", event.player}};
}

Json list_json(const auto& items) {
  Json list = Json::array();
  for (const auto& item : items) list.push_back(item_json(item));
  return list;
}

Json offer_json(const Journey& journey) {
  Json offer = Json::array();
  for (const Choice& choice : journey.offer) {
    offer.push_back({{"name", name_of(journey, choice)},
                     {"kind", name_of(choice.kind)},
                     {"points", choice.reward.points},
                     {"hull", choice.reward.hull},
                     {"health", choice.reward.health},
                     {"picks", choice.reward.picks},
                     {"rerolls", choice.reward.rerolls}});
    if (choice.kind == ChoiceKind::module)
      offer.back()["level"] = level_held(journey.modules, choice.index) + 1;
  }
  return offer;
}

}  // namespace

std::string trace_line(const Run& run) {
  const World& world = run.world;
  Json line{{"tick", run.tick},
            {"wave", world.waves.index + 1},
            {"score", score_of(run)},
            {"multiplier", world.score.multiplier},
            {"health", world.planet.health},
            {"satellite", satellite_json(world, world.satellites[0])},
            {"satellites", list_json(world, world.satellites, satellite_json)},
            {"bodies", bodies_json(world)},
            {"bombs", list_json(world.bombs)},
            {"shots", list_json(world.shots)},
            {"turret_shots", list_json(world.turret_shots)},
            {"shells", list_json(world, world.shells, shell_json)},
            {"missiles", list_json(world.missiles)},
            {"enemies", list_json(world.enemies)},
            {"turrets", list_json(world, world.turrets, turret_json)},
            {"events", list_json(world.events)}};
  if (run.journey) line["stage"] = run.stage + 1;
  if (run.journey && is_choosing(run)) {
    line["offer"] = offer_json(*run.journey);
    line["modules"] = names_of(*run.journey->campaign, run.journey->modules);
  }
  return line.dump();
}

}  // namespace pd
