#pragma once

// Drawing on the processor, for renderers that cannot blend premultiplied colour. SDL's software
// renderer also snaps corners to whole pixels and does not filter, which breaks up every thin line.

#include "gfx/image.hpp"

namespace pd {

// Fills the pixels whose centres lie inside both the triangle and `clip`, which is within `target`.
// The texture must be at least two texels each way.
void fill_triangle(Image& target, PixelBox clip, const Image& texture, Vertex a, Vertex b,
                   Vertex c);

// Copies the opaque `source` over the top left of `target`.
void copy_image(Image& target, const Image& source, double brightness);

}  // namespace pd
