// Makes a sprite smaller by averaging all the pixels under each new one. pixman's box filter gives
// the same, but was a third of the time that a new screen takes to appear.
#pragma once

#include "gfx/image.h"

// `size` is not empty, and no larger than the sprite either way. The caller owns the result.
Image *sprite_shrunk(const Image *sprite, Size size);
