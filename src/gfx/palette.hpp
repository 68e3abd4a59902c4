#pragma once

#include "gfx/color.hpp"

namespace pd {

// Colours by meaning. No colour carries a meaning alone: each threat also has its own shape.
struct Palette {
  Color text;
  Color text_dim;
  Color accent;  // focus and selection
  Color panel;
  Color track;  // the empty part of a bar
  Color gold;   // points and the multiplier
  Color good;
  Color danger;

  Color player;
  Color partner;  // player two
  Color shot;
  Color shield;

  Color bomb;
  Color dart;
  Color armoured;
  Color cluster;
  Color turret;
  Color missile;

  bool colour_blind = false;

  // For a colour that only one file needs. The safe one keeps to yellows, oranges and creams.
  Color either(Color standard, Color safe) const { return colour_blind ? safe : standard; }
};

enum class EffectQuality { low, medium, high };

// What the player has chosen about the picture.
struct PictureOptions {
  bool colour_blind = false;
  bool high_contrast = false;  // a black sky, heavier outlines and brighter text
  double shake = 1;            // 0 to 1
  double flashes = 1;          // 0 to 1
  EffectQuality quality = EffectQuality::high;
  bool bloom = false;  // it needs a GPU
  bool cue = true;
  double least_text = 0;  // smaller text is drawn at this size
};

Palette palette_for(const PictureOptions& options);

}  // namespace pd
