#pragma once

// Where a missile will go, in strides long enough to work out every frame. It leaves out the guard,
// so it is right to a few units and not to the bit.

#include "sim/world.hpp"

namespace pd {

class MissileCourse {
 public:
  static constexpr double stride_seconds = 1.0 / 15;

  MissileCourse(const World& world, const Missile& missile);

  // One stride after a target that is on `target` as the stride begins. Returns the move.
  Motion advance(const OrbitPath& target);
  double seconds() const { return strides_ * stride_seconds; }
  bool is_spent() const { return seconds() >= fuel_seconds_; }

 private:
  const World* world_;
  Airframe airframe_;
  Pose pose_;
  double reach_;
  bool leads_;
  double fuel_seconds_;
  std::int32_t strides_ = 0;
};

// When the missile will strike its target, should that keep to `path`, if it does within `until`.
double seconds_to_missile(const World& world, const Missile& missile, const OrbitPath& path,
                          double until);

}  // namespace pd
