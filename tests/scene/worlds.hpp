#pragma once

#include <string>
#include <string_view>
#include <vector>
#include "campaign/campaign.hpp"
#include "gfx/screenshot.hpp"
#include "scene/scene.hpp"
#include "sim/world.hpp"

namespace pd::test {

// A turret, a moon and one long wave with nothing in it.
Level peaceful_level();
World world_of(Level level);

// With the shipped modules and satellite of these names, but none of the vanes that they would add.
Level fitted(Level level, const std::vector<std::string>& modules, std::string_view satellite = {});
const Campaign& shipped_rules();

// A wave of nearly everything, with a gun of each sort. Nothing in it can be lost.
Level busy_level();

Screenshot show(Scene& scene, const World& world, const PictureOptions& options = {},
                const SceneView& view = {});
Screenshot show(const World& world, const PictureOptions& options = {});

// The pixels of those pictures that lie round a place in the field.
Rect pixels_round(Vec2 place, double radius);

// As if it had happened in the last tick.
void announce(Scene& scene, World& world, const Event& event);
void add_bomb(World& world, EnemyKind kind, Vec2 at);

// A fusion's, a little after it was made. Ids in a row give each kind of zone in turn.
Zone grand_zone(Id id, Vec2 at);

}  // namespace pd::test
