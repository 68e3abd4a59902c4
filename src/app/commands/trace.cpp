#include "app/commands/trace.hpp"

#include <array>
#include <nlohmann/json.hpp>

namespace pd {
namespace {

using Json = nlohmann::ordered_json;

constexpr std::array throttle_names{"cruise", "boost", "brake"};

Json body_json(Vec2 centre, double radius, double keep_out) {
  return {{"x", centre.x}, {"y", centre.y}, {"radius", radius}, {"keep_out", keep_out}};
}

Json bodies_json(const World& world) {
  const Level& level = *world.level;
  Json bodies = Json::array();
  bodies.push_back(body_json({0, 0}, level.planet.radius, level.planet.keep_out));
  if (world.moon) {
    bodies.push_back(body_json(world.moon->motion.to, level.moon->radius, level.moon->keep_out));
  }
  return bodies;
}

Json item_json(const Satellite& satellite) {
  return {{"x", satellite.motion.to.x},
          {"y", satellite.motion.to.y},
          {"gun_offline", satellite.gun_out_ticks > 0},
          {"hull", satellite.hull},
          {"decoy_charge", satellite.decoy_charge},
          {"throttle", throttle_names.at(static_cast<std::size_t>(satellite.throttle))}};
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

}  // namespace

std::string trace_line(const World& world) {
  return Json{{"tick", world.tick},
              {"wave", world.waves.index + 1},
              {"score", world.score.points},
              {"health", world.planet.health},
              {"satellite", item_json(world.satellites[0])},
              {"satellites", list_json(world.satellites)},
              {"bodies", bodies_json(world)},
              {"bombs", list_json(world.bombs)},
              {"shots", list_json(world.shots)},
              {"turret_shots", list_json(world.turret_shots)},
              {"missiles", list_json(world.missiles)},
              {"enemies", list_json(world.enemies)},
              {"events", list_json(world.events)}}
      .dump();
}

}  // namespace pd
