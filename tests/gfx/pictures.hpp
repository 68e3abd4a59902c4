#pragma once

#include <functional>

#include "gfx/screenshot.hpp"

namespace pd::test {

std::filesystem::path fonts_dir();

// A 480 x 270 screen with the default options, shared so that its sky is painted only once.
Offscreen& small_screen();

Screenshot picture_of(Offscreen& screen, const std::function<void(Canvas&)>& draw);

// The sum over all pixels of the mean channel, from 0 to 1 each.
double light_in(const Screenshot& picture);
double light_in(const Screenshot& picture, Rect pixels);

// Pixels that differ by more than a tenth in some channel.
int differing_pixels(const Screenshot& a, const Screenshot& b);

}  // namespace pd::test
