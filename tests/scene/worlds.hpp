#pragma once

#include "gfx/screenshot.hpp"
#include "scene/scene.hpp"
#include "sim/world.hpp"

namespace pd::test {

// A turret, a moon and one long wave with nothing in it.
Level peaceful_level();
World world_of(Level level);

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

}  // namespace pd::test
