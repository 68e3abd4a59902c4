#pragma once

#include <initializer_list>
#include <string_view>
#include <vector>

#include "patch.hpp"

namespace pd {

struct Effect {
  std::string_view name;  // of the game's event, enemy sound or interface sound
  double decibels = -20;  // its loudest tenth of a second; the game plays the music at -21
  double reverb = 0;
  std::vector<Layers> pieces;
};

// Mono, at the level it has in the game.
Track render(const Effect& effect);

std::vector<Effect> battle_effects();
std::vector<Effect> build_effects();
std::vector<Effect> enemy_effects();
std::vector<Effect> shell_effects();
std::vector<Effect> signal_effects();

std::vector<Effect> joined(std::initializer_list<std::vector<Effect>> groups);

// The pieces that effects are made of. Most fade away over `seconds`.

// A sine that falls two octaves to `hz`: the weight of a blow.
Layers thump(double hz, double seconds);
// Noise whose filter closes from five times `hz`: the body of an explosion.
Layers blast(double hz, double seconds);
// A band of noise that swells, then fades, as it moves from one pitch to another.
Layers whoosh(double from_hz, double to_hz, double seconds);
// Sparks or debris.
Layers sparks(double per_second, double hz, double seconds);
// A struck thing. A whole `ratio` rings like a bell, any other like metal.
Layers ring(double hz, double ratio, double seconds);
// A tone that slides from one pitch to another.
Layers slide(Wave wave, double from_hz, double to_hz, double seconds);
// A level tone, cut off at the end.
Layers beep(double hz, double seconds);
// The hum of a machine spinning down.
Layers power_down(double from_hz, double seconds);

// Note names separated by spaces, `spacing` seconds apart and each `seconds` long.
Layers tune(const Layers& instrument, std::string_view notes, double spacing, double seconds);

Layers repeated(int count, double spacing, const Layers& layers);
Layers after(double seconds, Layers layers);
Layers operator*(double gain, Layers layers);

}  // namespace pd
