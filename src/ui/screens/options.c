#include "ui/art.h"
#include "ui/layout.h"
#include "ui/screens/screens.h"
#include "ui/widgets/field.h"
#include "ui/widgets/page.h"
#include "ui/widgets/piece.h"

// The four pieces that a game starts with, in the theme that is on offer.
static void draw_swatch(Canvas canvas, Rect area, const Theme *theme)
{
    canvas.theme = theme;
    Rect frame = layout_square(area);
    int square = frame.width * 45 / 100;
    Rect field = rect_centred_in(frame, (Size){2 * square, 2 * square});
    draw_box(&canvas, frame, square / 5, theme->board.frame);
    draw_field(&canvas, field, 2);
    for (int i = 0; i < 4; i++) {
        Rect tile = field_tile(theme, layout_row(layout_column(field, i % 2, 2, 0), i / 2, 2, 0));
        draw_piece(&canvas, tile, i % 2 == i / 2 ? SIDE_LIGHT : SIDE_DARK, i);
    }
}

static void draw_theme_choice(Canvas *canvas, Rect rect, int index, bool chosen)
{
    const Metrics *metrics = &canvas->metrics;
    const Theme *theme = canvas->theme;
    draw_panel(canvas, rect, metrics->radius, chosen ? theme->paper : theme->card);
    button_node(canvas, rect, metrics->radius,
                &(ButtonSpec){node_id("theme.%s", THEME_NAMES[index]),
                              .command = {ACTION_SET_THEME, index}, .selected = chosen});
    TextStyle style = style_colored(style_body(canvas), chosen ? theme->on_paper : theme->text);
    style.font.weight = WEIGHT_SEMIBOLD;
    int padding = metrics->gap * 3 / 2;
    Rect inside = rect_inset(rect, padding, padding);
    Rect swatch;
    if (metrics->landscape) {
        Rect name = take_bottom(&inside, style_line_height(style), metrics->gap);
        swatch = inside;
        inside = name;
    } else {
        swatch = take_left(&inside, inside.height, em(canvas, 0.8));
        style.align = ALIGN_START;
    }
    draw_swatch(*canvas, swatch, &THEMES[index]);
    draw_text(canvas, inside, tr(THEMES[index].name), style);
}

typedef struct {
    const char *id, *title;
    ActionType verb;
    int value;
    const char *names[2], *labels[2];
} Switch;

static int switch_height(const Canvas *canvas)
{
    return canvas->metrics.button + (canvas->metrics.landscape ? 0 : em(canvas, 1.7));
}

static void draw_switch(Canvas *canvas, Rect row, const Switch *option)
{
    Rect title = canvas->metrics.landscape
                     ? rect_cut_left(&row, row.width * 2 / 5)
                     : rect_cut_top(&row, row.height - canvas->metrics.button);
    draw_label(canvas, node_id("%s.title", option->id), rect_inset(title, canvas->metrics.gap, 0),
               option->title, style_aligned(style_body(canvas), ALIGN_START));
    ButtonList choices = {0};
    for (int i = 0; i < 2; i++)
        buttons_add(&choices, (ButtonSpec){node_id("%s.%s", option->id, option->names[i]),
                                           option->labels[i], .command = {(int)option->verb, i},
                                           .look = LOOK_SEGMENT, .selected = i == option->value});
    draw_segments(canvas, row, &choices);
}

void draw_options_screen(Canvas *canvas, const App *app)
{
    const Metrics *metrics = &canvas->metrics;
    bool under_way = record_is_under_way(&app->visit.record);
    const Switch switches[] = {
        {"play",
         under_way ? tr("Next game, I play") : tr("I play"),
         ACTION_SET_PLAY_SECOND,
         app_option(app, OPTION_PLAY_SECOND),
         {"first", "second"},
         {tr("First"), tr("Second")}},
        {"seating",
         tr("Two players sit"),
         ACTION_SET_TABLE,
         app_option(app, OPTION_TABLE),
         {"beside", "table"},
         {tr("Side by side"), tr("Face to face")}},
    };
    int spacing = em(canvas, metrics->compact ? 0.6 : 1.2);
    int switches_height = COUNT_OF(switches) * (switch_height(canvas) + spacing);
    Rect area = layout_at_most(
        page_begin(canvas, tr("Options"), NULL),
        (Size){em(canvas, 38), switches_height + em(canvas, metrics->landscape ? 12 : 21)});

    Rect themes = rect_cut_top(&area, area.height - switches_height);
    for (int i = 0; i < THEME_COUNT; i++) {
        Rect rect = (metrics->landscape ? layout_column : layout_row)(themes, i, THEME_COUNT,
                                                                      metrics->gap * 3 / 2);
        draw_theme_choice(canvas, rect, i, i == app_option(app, OPTION_THEME));
    }
    for (int i = 0; i < COUNT_OF(switches); i++) {
        rect_cut_top(&area, spacing);
        draw_switch(canvas, rect_cut_top(&area, switch_height(canvas)), &switches[i]);
    }
}
