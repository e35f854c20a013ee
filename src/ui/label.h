// Text in a box. It shrinks to fit, but never below what the panel's visitors can read; if it
// still does not fit it is cut off, and its node says so.
#pragma once

#include "i18n/phrase.h"
#include "ui/canvas.h"

typedef struct {
    Font font;
    int least_size;
    Color color;
    Align align;
} TextStyle;

// Centred, in the theme's colours. Callers adjust their copy.
TextStyle style_heading(const Canvas *canvas, double ems);
TextStyle style_body(const Canvas *canvas);
TextStyle style_caption(const Canvas *canvas);

static inline TextStyle style_aligned(TextStyle style, Align align)
{
    style.align = align;
    return style;
}

static inline TextStyle style_colored(TextStyle style, Color color)
{
    style.color = color;
    return style;
}

static inline int style_line_height(TextStyle style)
{
    return font_line_height(style.font);
}

// At the style's full size.
int text_width(Canvas *canvas, const char *text, TextStyle style);

// As mere decoration, which no node tells of.
void draw_lettering(Canvas *canvas, Rect rect, const char *text, TextStyle style);

// As part of the newest node, whose text it adds to.
void draw_text(Canvas *canvas, Rect rect, const char *text, TextStyle style);

// As a node of its own.
void draw_label(Canvas *canvas, NodeId id, Rect rect, const char *text, TextStyle style);

// A heading over a paragraph, which shrink together. Either may be empty.
typedef struct {
    const char *heading, *body;
    TextStyle heading_style, body_style;
} Passage;

Passage passage_of(const Canvas *canvas, const char *heading, const char *body, Align align);

// The height that it takes in `room`, which is more than the room's if it cannot fit.
int passage_height(Canvas *canvas, Passage passage, Size room);

// As part of the newest node; or as one of its own, which is paged if it does not fit.
void draw_passage_text(Canvas *canvas, Rect rect, Passage passage);
void draw_passage(Canvas *canvas, NodeId id, Rect rect, Passage passage);
