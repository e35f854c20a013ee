#include "text/font.h"

#include <ft2build.h>
#include <hb.h>
#include <stdlib.h>
#include FT_FREETYPE_H
#include FT_OUTLINE_H

#include "base/alloc.h"
#include "base/asset.h"
#include "base/log.h"

// Both libraries count in 64ths of a pixel.
enum { SUBPIXELS = 64 };

extern const Asset FONT_ASSETS[];

static const char *const FILES[WEIGHT_COUNT] = {
    [WEIGHT_MEDIUM] = "Inter-Medium.otf",
    [WEIGHT_SEMIBOLD] = "Inter-SemiBold.otf",
    [WEIGHT_BOLD] = "Inter-Bold.otf",
};

typedef struct {
    FT_Face outlines;
    hb_font_t *shaper;
} Face;

struct Fonts {
    FT_Library library;
    Face faces[WEIGHT_COUNT];
    hb_buffer_t *buffer;
};

typedef struct {
    unsigned count;
    const hb_glyph_info_t *glyphs;
    const hb_glyph_position_t *positions;
} Run;

static Face open_face(FT_Library library, const char *name)
{
    const Asset *file = asset_find(FONT_ASSETS, name);
    Face face;
    if (!file ||
        FT_New_Memory_Face(library, file->begin, (FT_Long)asset_size(file), 0, &face.outlines))
        log_fatal("the built-in font %s is missing or damaged", name);

    hb_blob_t *blob = hb_blob_create((const char *)file->begin, (unsigned)asset_size(file),
                                     HB_MEMORY_MODE_READONLY, NULL, NULL);
    hb_face_t *tables = hb_face_create(blob, 0);
    face.shaper = hb_font_create(tables);
    hb_face_destroy(tables);
    hb_blob_destroy(blob);
    return face;
}

Fonts *fonts_create(void)
{
    Fonts *fonts = xcalloc(1, sizeof *fonts);
    if (FT_Init_FreeType(&fonts->library))
        log_fatal("cannot start FreeType");
    for (int i = 0; i < WEIGHT_COUNT; i++)
        fonts->faces[i] = open_face(fonts->library, FILES[i]);
    fonts->buffer = hb_buffer_create();
    return fonts;
}

void fonts_destroy(Fonts *fonts)
{
    if (!fonts)
        return;
    for (int i = 0; i < WEIGHT_COUNT; i++)
        hb_font_destroy(fonts->faces[i].shaper);
    hb_buffer_destroy(fonts->buffer);
    FT_Done_FreeType(fonts->library);
    free(fonts);
}

// Valid until the next call.
static Run shape(Fonts *fonts, Font font, Span span)
{
    hb_font_t *shaper = fonts->faces[font.weight].shaper;
    hb_font_set_scale(shaper, font.size * SUBPIXELS, font.size * SUBPIXELS);
    hb_buffer_clear_contents(fonts->buffer);
    hb_buffer_add_utf8(fonts->buffer, span.start, span.bytes, 0, span.bytes);
    hb_buffer_guess_segment_properties(fonts->buffer);
    const hb_feature_t digits = {HB_TAG('t', 'n', 'u', 'm'), font.tabular_digits,
                                 HB_FEATURE_GLOBAL_START, HB_FEATURE_GLOBAL_END};
    hb_shape(shaper, fonts->buffer, &digits, 1);

    Run run;
    run.glyphs = hb_buffer_get_glyph_infos(fonts->buffer, &run.count);
    run.positions = hb_buffer_get_glyph_positions(fonts->buffer, NULL);
    return run;
}

SpanMetrics fonts_measure(Fonts *fonts, Font font, Span span)
{
    Run run = shape(fonts, font, span);
    int advance = 0;
    bool lacks_glyph = false;
    for (unsigned i = 0; i < run.count; i++) {
        advance += run.positions[i].x_advance;
        lacks_glyph |= run.glyphs[i].codepoint == 0;
    }
    return (SpanMetrics){(advance + SUBPIXELS - 1) / SUBPIXELS, lacks_glyph};
}

static void draw_rendered_glyph(FT_GlyphSlot glyph, Image *mask, Point origin)
{
    const FT_Bitmap *bitmap = &glyph->bitmap;
    Rect whole = {origin.x + glyph->bitmap_left, origin.y - glyph->bitmap_top, (int)bitmap->width,
                  (int)bitmap->rows};
    Rect area = rect_intersection(whole, rect_of_size(mask->size));
    for (int y = area.y; y < rect_bottom(area); y++) {
        const uint8_t *from = bitmap->buffer + (ptrdiff_t)(y - whole.y) * bitmap->pitch;
        uint8_t *to = image_row(mask, y);
        for (int x = area.x; x < rect_right(area); x++)
            to[x] = (uint8_t)MIN(to[x] + from[x - whole.x], 0xff);
    }
}

// Unhinted and placed to a fraction of a pixel, so that text keeps its proportions on any panel.
void fonts_draw(Fonts *fonts, Font font, Span span, Image *mask, Point origin)
{
    FT_Face face = fonts->faces[font.weight].outlines;
    FT_Set_Pixel_Sizes(face, 0, (FT_UInt)font.size);
    Run run = shape(fonts, font, span);
    int pen = 0;
    for (unsigned i = 0; i < run.count; pen += run.positions[i++].x_advance) {
        if (FT_Load_Glyph(face, run.glyphs[i].codepoint, FT_LOAD_NO_HINTING | FT_LOAD_NO_BITMAP))
            continue;
        FT_Outline_Translate(&face->glyph->outline, pen + run.positions[i].x_offset,
                             run.positions[i].y_offset);
        if (FT_Render_Glyph(face->glyph, FT_RENDER_MODE_NORMAL) == 0)
            draw_rendered_glyph(face->glyph, mask, origin);
    }
}
