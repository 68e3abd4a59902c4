#pragma once

#include <string_view>

namespace pd::test {

// A level that uses every kind of table and value.
inline constexpr std::string_view example_level = R"(format = 1
name = "Example"
clear_score = 20000

[planet]
radius = 110
keep_out = 150
health = 10
shield_segments = 24

[moon]
radius = 34
keep_out = 56
orbit_radius = 350
degrees_per_second = 14

[satellite]
orbits = "moon"  # a comment
orbit_radius = 90
degrees_per_second = 90
hull = 3

[[turret]]
position = [-740, -190]
shot_speed = 520
reload_seconds = 2.5
aim = "orbit"
root = "earliest"

[missile]
speed = 300
turn_degrees_per_second = 140
fuel_seconds = 12
knockout_seconds = 4
guidance = "tangent"

[[wave]]
seconds = 30
bombs = 20
bomb_speed = 70
pattern = "scatter"
missiles = 3
)";

}  // namespace pd::test
