#pragma once

// Motes come in flocks, too many to pick off. They cost no hull and stop no shot, but enough of
// them landing cost health. A mote's `parent` names its flock.

#include <cstddef>

#include "sim/combat/contact.hpp"
#include "sim/world.hpp"

namespace pd {

std::size_t count_motes(const World& world);

// A shot takes the first mote that it meets before `contact`, and flies on through the rest.
void clip_mote(World& world, Shot& shot, const Contact& contact, const Hit& hit);

}  // namespace pd
