#include "ui/label.h"

#include "app/action.h"
#include "base/hash.h"
#include "ui/art.h"
#include "ui/layout.h"

static Font font_of(const Canvas *canvas, Weight weight, int size)
{
    return (Font){weight, size, .script = canvas->script};
}

TextStyle style_heading(const Canvas *canvas, double ems)
{
    return (TextStyle){font_of(canvas, WEIGHT_BOLD, em(canvas, ems)), canvas->metrics.least_text,
                       canvas->theme->text};
}

TextStyle style_body(const Canvas *canvas)
{
    return (TextStyle){font_of(canvas, WEIGHT_MEDIUM, canvas->metrics.text),
                       canvas->metrics.least_text, canvas->theme->text};
}

TextStyle style_caption(const Canvas *canvas)
{
    return (TextStyle){font_of(canvas, WEIGHT_MEDIUM, canvas->metrics.caption),
                       canvas->metrics.least_caption, canvas->theme->quiet_text};
}

static TextMetrics measure(Canvas *canvas, const char *text, TextStyle style, int width)
{
    return typesetter_measure(canvas->typesetter, text, style.font, MAX(width, 1));
}

int text_width(Canvas *canvas, const char *text, TextStyle style)
{
    return measure(canvas, text, style, NO_WRAP).size.width;
}

static bool shrink(TextStyle *style)
{
    if (style->font.size <= style->least_size)
        return false;
    style->font.size = MAX(style->least_size, style->font.size * 15 / 16);
    return true;
}

// The spacing above the first line and below the last may overhang; the letters may not.
static bool overflows(TextMetrics text, TextStyle style, Size room)
{
    return text.size.height - style.font.size / 4 > room.height || text.size.width > room.width;
}

// Returns whether it had to be cut off or lacks a glyph, and leaves the size used in `style`.
static bool set_text(Canvas *canvas, Rect rect, const char *text, TextStyle *style)
{
    TextMetrics metrics;
    do
        metrics = measure(canvas, text, *style, rect.width);
    while ((overflows(metrics, *style, rect_size(rect)) || metrics.splits_word) && shrink(style));

    bool cut_off = overflows(metrics, *style, rect_size(rect));
    Rect place = rect_centred_in(rect, metrics.size);
    if (style->align != ALIGN_CENTRE)
        place.x = style->align == ALIGN_START ? rect.x : rect_right(rect) - place.width;
    if (cut_off)
        place.y = rect.y;
    TextImage image =
        typesetter_render(canvas->typesetter, text, style->font, MAX(rect.width, 1), style->align);
    Layer layer = layer_begin(canvas);
    draw_image(canvas, image.mask, place, style->color);
    if (cut_off)
        layer_clip(canvas, layer, rect);
    return cut_off || metrics.lacks_glyph;
}

void draw_lettering(Canvas *canvas, Rect rect, const char *text, TextStyle style)
{
    set_text(canvas, rect, text, &style);
}

void draw_text(Canvas *canvas, Rect rect, const char *text, TextStyle style)
{
    if (!*text)
        return;
    Node *node = scene_newest_node(canvas->scene);
    node->clipped |= set_text(canvas, rect, text, &style);
    if (node->text_size == 0 || style.font.size < node->text_size)
        node->text_size = style.font.size;
    node_append_text(node, text);
}

void draw_label(Canvas *canvas, NodeId id, Rect rect, const char *text, TextStyle style)
{
    scene_add_node(canvas->scene, id, rect);
    draw_text(canvas, rect, text, style);
}

Passage passage_of(const Canvas *canvas, const char *heading, const char *body, Align align)
{
    bool compact = canvas->metrics.compact;
    return (Passage){heading, body,
                     style_aligned(style_heading(canvas, compact ? 1.15 : 1.3), align),
                     style_aligned(style_body(canvas), align)};
}

typedef struct {
    int heading, gap, body;
} Heights;

static int total(Heights heights)
{
    return heights.heading + heights.gap + heights.body;
}

static Heights fit_passage(Canvas *canvas, Passage *passage, Size room)
{
    // A heading reads better a little smaller than on two lines.
    TextStyle one_line = passage->heading_style;
    one_line.least_size = MAX(one_line.least_size, one_line.font.size * 3 / 4);
    while (text_width(canvas, passage->heading, one_line) > room.width && shrink(&one_line))
        continue;
    if (text_width(canvas, passage->heading, one_line) <= room.width)
        passage->heading_style.font = one_line.font;

    for (;;) {
        TextMetrics heading = measure(canvas, passage->heading, passage->heading_style, room.width);
        TextMetrics body = measure(canvas, passage->body, passage->body_style, room.width);
        int spare = passage->heading_style.font.size - passage->heading_style.least_size;
        Heights heights = {heading.size.height, *passage->heading && *passage->body ? spare / 2 : 0,
                           body.size.height};
        if (total(heights) <= room.height && !heading.splits_word && !body.splits_word)
            return heights;
        bool heading_shrank = shrink(&passage->heading_style);
        if (!shrink(&passage->body_style) && !heading_shrank)
            return heights;
    }
}

int passage_height(Canvas *canvas, Passage passage, Size room)
{
    return total(fit_passage(canvas, &passage, room));
}

void draw_passage_text(Canvas *canvas, Rect rect, Passage passage)
{
    Heights heights = fit_passage(canvas, &passage, rect_size(rect));
    rect = rect_inset(rect, 0, MAX(rect.height - total(heights), 0) / 2);
    draw_text(canvas, rect_cut_top(&rect, heights.heading), passage.heading, passage.heading_style);
    rect_cut_top(&rect, heights.gap);
    draw_text(canvas, rect, passage.body, passage.body_style);
}

// A page of whole lines at a time. Its node turns to the next, and from the last to the first.
static void draw_passage_in_pages(Canvas *canvas, Rect rect, Passage passage)
{
    enum { MAX_PAGES = 64, TEXTS_TOLD_APART = 1 << 20 };
    passage.heading_style.font.size = passage.body_style.font.size = canvas->metrics.least_text;
    passage.heading_style.least_size = passage.body_style.least_size = canvas->metrics.least_text;
    Rect arrow = rect_cut_right(&rect, em(canvas, 0.9));
    int line = style_line_height(passage.body_style);
    int page_height = MAX(rect.height / line, 1) * line;
    int height = passage_height(canvas, passage, (Size){rect.width, 0});
    int pages = CLAMP((height + page_height - 1) / page_height, 1, MAX_PAGES);
    int text = (int)(hash_string(hash_string(HASH_START, passage.heading), passage.body) %
                     TEXTS_TOLD_APART);
    int page = canvas->text_mark / MAX_PAGES == text ? canvas->text_mark % MAX_PAGES % pages : 0;

    Rect window = layout_at_most(rect, (Size){rect.width, page_height});
    Layer layer = layer_begin(canvas);
    draw_passage_text(canvas, (Rect){rect.x, window.y - page * page_height, rect.width, height},
                      passage);
    layer_clip(canvas, layer, rect_inset(window, -rect.width, 0));
    draw_icon(canvas, page + 1 < pages ? "more" : "undo", rect_cut_bottom(&arrow, line),
              passage.body_style.color);

    Node *node = scene_newest_node(canvas->scene);
    node->role = ROLE_BUTTON;
    node->radius = canvas->metrics.gap;
    node->command = (Command){ACTION_SHOW_TEXT, text * MAX_PAGES + (page + 1) % pages};
}

void draw_passage(Canvas *canvas, NodeId id, Rect rect, Passage passage)
{
    scene_add_node(canvas->scene, id, rect);
    if (passage_height(canvas, passage, rect_size(rect)) <= rect.height)
        draw_passage_text(canvas, rect, passage);
    else
        draw_passage_in_pages(canvas, rect, passage);
}
