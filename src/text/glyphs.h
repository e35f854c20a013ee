// Glyphs as masks. They are slow to render, so they are cached, and last as
// base/cache.h describes.
#pragma once

#include "base/cache.h"
#include "text/faces.h"

// FreeType and HarfBuzz both count in 64ths of a pixel.
enum { SUBPIXELS = 64 };

Cache *glyphs_create_cache(void);

// Adds the glyph's coverage to `mask`. `pen` is in subpixels, rightward and down, and is followed
// across to the nearest quarter of a pixel.
void glyph_draw(Cache *glyphs, const Face *face, int size, unsigned index, Image *mask, Point pen);
