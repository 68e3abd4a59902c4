#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "sim/rules/level.hpp"
#include "text/phrase.hpp"

// What can be dragged on the field, in field space.
namespace pd {

enum class Selectable : std::uint8_t { planet, satellite, arena, belt, moon, turret, wave };

struct Selection {
  Selectable kind = Selectable::wave;
  std::size_t turret = 0;

  bool operator==(const Selection&) const = default;
};

enum class Grip : std::uint8_t {
  body,
  twin,
  size,
  keep_out,
  orbit,
  bearing,
  spread,
  low_point,
  high_point,
  lobe
};

struct Handle {
  Selection owner;
  Grip grip = Grip::body;
  Vec2 centre{0, 0};
  double radius = 0;
  const void* member = nullptr;  // of the level, as a Flaw names it
  Phrase hint;

  // A ring is grabbed by its line, and anything else anywhere inside.
  bool is_ring() const {
    return grip == Grip::size || grip == Grip::keep_out || grip == Grip::orbit;
  }
  bool is(const Handle& other) const { return owner == other.owner && grip == other.grip; }
};

// The moment that the field shows.
struct Moment {
  std::size_t wave = 0;
  double seconds = 0;  // since the wave's rest began

  bool operator==(const Moment&) const = default;
};

inline constexpr double wave_arc_radius = 500;

// Of the satellite's track, which the moon may carry.
Vec2 track_centre(const Level& level, Moment moment);

// Sizes and keep-out circles are offered only for what is selected.
std::vector<Handle> handles_of(const Level& level, Moment moment, Selection selected);

// A finger needs more reach than a pointer.
std::optional<Handle> handle_at(const std::vector<Handle>& handles, Vec2 point,
                                double least_reach = 0);

// `to` is a ring's new edge or a body's new centre. Values snap to round numbers unless `fine`.
void drag_handle(Level& level, Moment moment, const Handle& handle, Vec2 to, bool fine);

}  // namespace pd
