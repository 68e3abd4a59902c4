#pragma once

// What the [gun] keys add to a shot: piercing, splinters, a fuse, ricochets, curving and charging.

#include "sim/combat/contact.hpp"

namespace pd {

// A shot with the gun's speed, piercing and ricochets. Allies fire these too.
Shot make_shot(const World& world, ShotKind kind, Vec2 from, Vec2 direction, Player owner);

// Adds a shot that hunts whatever is nearest to landing. Its `velocity` gives only its heading.
void launch_seeker_shot(World& world, Shot shot);

// Once a tick, and as the satellite's own shot leaves.
void charge_gun(const World& world, Satellite& satellite);
void prime_shot(World& world, Satellite& satellite, Shot& shot);

// From 0 to 1. At 1 the next shot is a charged one.
double gun_charge(const World& world, const Satellite& satellite);

// Turns those that seek, then moves them all.
void move_shots(World& world);

// After a shot has harmed something: it may split, ricochet, turn the wreck and fly on.
void follow_through(World& world, Shot& shot, const Contact& contact);

// For a shot that has touched nothing in this tick.
void check_fuse(World& world, Shot& shot);

// Draws bombs toward a blast for the next tick. Only during the collisions.
void pull_bombs(World& world, const Blast& blast);
double pull_reach(const Level& level);

// Sends a graze back at the gun that fired it.
void return_shot(World& world, TurretShot& shot);

}  // namespace pd
