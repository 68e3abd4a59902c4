#include "gfx/palette.hpp"

namespace pd {
namespace {

// The player's side is cool and the enemy's is warm.
constexpr Palette standard{
    .text = rgb(0xf4f8ff),
    .text_dim = rgb(0x9aaccb),
    .accent = rgb(0x4fd8ff),
    .panel = rgb(0x080d1c, 0.84),
    .track = rgb(0x36446a),
    .gold = rgb(0xffe28a),
    .good = rgb(0x6cf0a6),
    .danger = rgb(0xff4d5e),
    .player = rgb(0x52dcff),
    .partner = rgb(0x5cffc0),
    .shot = rgb(0x9cecff),
    .shield = rgb(0x45b8ff),
    .bomb = rgb(0xffa126),
    .dart = rgb(0xfff04d),
    .armoured = rgb(0xff7038),
    .cluster = rgb(0xa8f03c),
    .turret = rgb(0xff3b5c),
    .missile = rgb(0xff52f0),
};

// Blue against yellow and orange, with the threats set apart by lightness, which every kind of
// colour blindness leaves alone.
void make_colour_blind_safe(Palette& palette) {
  palette.colour_blind = true;
  palette.accent = rgb(0x62b8ff);
  palette.good = rgb(0xdff2ff);
  palette.danger = rgb(0xff7a1f);
  palette.player = rgb(0x4aa8ff);
  palette.partner = rgb(0xc4f4ff);
  palette.shot = rgb(0x4aa8ff);
  palette.shield = rgb(0x3d94ff);
  palette.bomb = rgb(0xffc21a);
  palette.dart = rgb(0xfff76b);
  palette.armoured = rgb(0xffb878);
  palette.cluster = rgb(0xf0dc3c);
  palette.turret = rgb(0xff7f32);
  palette.missile = rgb(0xffe3ec);
}

void raise_contrast(Palette& palette) {
  palette.text = white;
  palette.text_dim = rgb(0xdde6f5);
  palette.panel = rgb(0x000000, 0.96);
  palette.track = rgb(0x4d5870);
}

}  // namespace

Palette palette_for(const PictureOptions& options) {
  Palette palette = standard;
  if (options.colour_blind) make_colour_blind_safe(palette);
  if (options.high_contrast) raise_contrast(palette);
  return palette;
}

}  // namespace pd
