// The built-in typeface, through FreeType and HarfBuzz: shapes one line, and draws it.
// FreeType faces are not thread-safe, so a Fonts stays on the thread that draws.
#pragma once

#include "gfx/image.h"

typedef struct Fonts Fonts;

typedef enum { WEIGHT_MEDIUM, WEIGHT_SEMIBOLD, WEIGHT_BOLD, WEIGHT_COUNT } Weight;

typedef struct {
    Weight weight;
    int size; // of the em, in pixels
    bool tabular_digits;
} Font;

// Part of a UTF-8 string.
typedef struct {
    const char *start;
    int bytes;
} Span;

typedef struct {
    int width;
    bool lacks_glyph;
} SpanMetrics;

// Inter's capitals, as a share of its em.
#define FONT_CAP_HEIGHT 0.727

Fonts *fonts_create(void);
void fonts_destroy(Fonts *fonts);

SpanMetrics fonts_measure(Fonts *fonts, Font font, Span span);

// `origin` is the left end of the baseline.
void fonts_draw(Fonts *fonts, Font font, Span span, Image *mask, Point origin);
