#pragma once

#include <cstddef>

#include "editor/draft.hpp"
#include "sim/rules/module.hpp"

// The edits that are more than one key's value. Each that can be refused says whether it was made.
namespace pd {

// These concern the chosen wave, and choose the one that they make.
bool add_wave(Draft& draft);  // a plain one at the same pace
bool copy_wave(Draft& draft);
bool delete_wave(Draft& draft);  // never the last one left
void move_wave(Draft& draft, std::size_t to);

// New things go where there is room for them.
bool add_turret(Draft& draft);
bool copy_turret(Draft& draft, std::size_t index);
void delete_turret(Draft& draft, std::size_t index);
void add_moon(Level& level);
void delete_moon(Level& level);

// After the track's shape has changed from `before`, gives it the twins and the size that it needs.
void fit_track(Level& level, TrackShape before);

// Moves a new belt to where there is room.
void fit_belt(Level& level);

// After the satellite has changed bodies: gives it that body, and an orbit that fits.
void fit_orbit(Level& level);

// A module is only changes to keys, so these read and write those.
bool has_module(const Level& level, const Module& module);
void add_module(Level& level, const Module& module);
void remove_module(Level& level, const Module& module);

}  // namespace pd
