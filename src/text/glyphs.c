#include "text/glyphs.h"

#include <stdlib.h>
#include <string.h>

#include "base/alloc.h"
#include "base/hash.h"

#include FT_OUTLINE_H

enum { BUDGET = 640 << 10, PEN_STEP = SUBPIXELS / 4 };

typedef struct {
    Rect rect; // about the pixel that the pen is in
    uint8_t coverage[];
} Glyph;

Cache *glyphs_create_cache(void)
{
    return cache_create(BUDGET, free);
}

// Unhinted, so that text keeps its proportions on any panel. A damaged glyph comes out blank.
static Glyph *render(FT_Face face, int size, unsigned index, Point within_pixel)
{
    if (face->size->metrics.y_ppem != size)
        FT_Set_Pixel_Sizes(face, 0, (FT_UInt)size);
    if (FT_Load_Glyph(face, index, FT_LOAD_NO_HINTING | FT_LOAD_NO_BITMAP))
        return xcalloc(1, sizeof(Glyph));
    FT_GlyphSlot slot = face->glyph;
    FT_Outline_Translate(&slot->outline, within_pixel.x, -within_pixel.y);
    if (FT_Render_Glyph(slot, FT_RENDER_MODE_NORMAL))
        return xcalloc(1, sizeof(Glyph));

    const FT_Bitmap *bitmap = &slot->bitmap;
    Glyph *glyph = xcalloc(1, sizeof *glyph + (size_t)bitmap->width * bitmap->rows);
    glyph->rect =
        (Rect){slot->bitmap_left, -slot->bitmap_top, (int)bitmap->width, (int)bitmap->rows};
    for (ptrdiff_t y = 0; y < glyph->rect.height && glyph->rect.width > 0; y++)
        memcpy(glyph->coverage + y * glyph->rect.width, bitmap->buffer + y * bitmap->pitch,
               bitmap->width);
    return glyph;
}

static void add_coverage(Image *mask, const Glyph *glyph, Point pixel)
{
    Rect whole = rect_moved(glyph->rect, pixel.x, pixel.y);
    Rect area = rect_intersection(whole, rect_of_size(mask->size));
    for (int y = area.y; y < rect_bottom(area); y++) {
        const uint8_t *from = glyph->coverage + (ptrdiff_t)(y - whole.y) * whole.width;
        uint8_t *to = image_row(mask, y);
        for (int x = area.x; x < rect_right(area); x++)
            to[x] = (uint8_t)MIN(to[x] + from[x - whole.x], 0xff);
    }
}

void glyph_draw(Cache *glyphs, const Face *face, int size, unsigned index, Image *mask, Point pen)
{
    pen = (Point){(pen.x + PEN_STEP / 2) & -PEN_STEP, (pen.y + PEN_STEP / 2) & -PEN_STEP};
    Point within = {pen.x & (SUBPIXELS - 1), pen.y & (SUBPIXELS - 1)};
    uint64_t key = CACHE_KEY(HASH_START, (intptr_t)face, size, index, within.x, within.y);
    Glyph *glyph = cache_find(glyphs, key);
    if (!glyph) {
        glyph = render(face->outlines, size, index, within);
        cache_add(glyphs, key, glyph, (size_t)rect_area(glyph->rect));
    }
    add_coverage(mask, glyph,
                 (Point){(pen.x - within.x) / SUBPIXELS, (pen.y - within.y) / SUBPIXELS});
}
