#include "ui/play/arrangement.h"

#include "app/naming.h"
#include "app/play.h"
#include "ui/layout.h"
#include "ui/play/buttons.h"
#include "ui/widgets/qr_code.h"

typedef struct {
    Canvas *canvas;
    const App *app;
    PlayArrangement *parts;
    int gap, button;
    int qr_side; // the least; 0 until the game is over
    Rect score_row, far_seat;
} Plan;

static void fold_links(Plan *plan, int width, bool to_icons)
{
    PlayArrangement *parts = plan->parts;
    const ButtonList all = parts->links;
    if (!to_icons && buttons_least_width(plan->canvas, &all) <= width)
        return;
    for (int kept = to_icons ? 1 : all.count - 1; kept > 0; kept--) {
        parts->links.count = kept;
        buttons_add(&parts->links, play_menu_button());
        if (buttons_least_width(plan->canvas, &parts->links) <= width)
            break;
    }
    for (int i = 0; i < parts->links.count && to_icons; i++) {
        parts->links.items[i].icon_only = true;
        parts->links.items[i].look = LOOK_RAISED;
    }
    // An icon explains nothing, so the menu repeats it with its label.
    for (int i = to_icons ? 0 : parts->links.count - 1; i < all.count; i++)
        buttons_add(&parts->folded, all.items[i]);
}

static void fit_actions(Plan *plan, int width, bool has_menu)
{
    PlayArrangement *parts = plan->parts;
    if (plan->qr_side && has_menu && buttons_row_count(plan->canvas, &parts->actions, width) > 1) {
        const ButtonList all = parts->actions;
        parts->actions.count = 0;
        for (int i = 0; i < all.count; i++)
            buttons_add(all.items[i].command.verb == ACTION_HINT ? &parts->folded : &parts->actions,
                        all.items[i]);
    }
    parts->action_rows = buttons_row_count(plan->canvas, &parts->actions, width);
}

static bool fit_levels(Plan *plan, int width)
{
    PlayArrangement *parts = plan->parts;
    if (buttons_least_width(plan->canvas, &parts->levels) <= width)
        return true;
    parts->folded_levels = parts->levels;
    parts->levels.count = 0;
    return false;
}

static bool is_teaching(const Plan *plan)
{
    return plan->app->turn.advice.square != NO_SQUARE;
}

static int icons_width(const Plan *plan)
{
    return 2 * plan->button + plan->gap;
}

static StackRow score_row(Plan *plan, Rect *rect, bool shown)
{
    double ideal = plan->parts->across_table ? 3.2 : 4.3;
    return (StackRow){rect, shown ? em(plan->canvas, 2.35) : 0, em(plan->canvas, ideal)};
}

static StackRow stats_row(Plan *plan, bool beside_icons)
{
    return (StackRow){&plan->parts->stats, beside_icons ? plan->button : em(plan->canvas, 2),
                      em(plan->canvas, 2.6)};
}

static StackRow action_row(Plan *plan)
{
    int rows = plan->parts->action_rows;
    int least = rows * (plan->button + plan->gap) - plan->gap;
    bool tall = rows == 1 && !plan->canvas->metrics.compact;
    return (StackRow){&plan->parts->action_bar, least, tall ? em(plan->canvas, 4.3) : least};
}

static StackRow link_row(Plan *plan, bool shown)
{
    return (StackRow){&plan->parts->link_bar, shown ? plan->button : 0, em(plan->canvas, 3.6)};
}

// Beside the speech, where there is no room for a row of its own.
static void place_qr_code_by_speech(Plan *plan)
{
    Rect *speech = &plan->parts->speech;
    int side = MAX(plan->qr_side, MIN(speech->height, speech->width / 5));
    plan->parts->qr_code = layout_square(take_right(speech, side, plan->gap));
}

static void arrange_side_column(Plan *plan, Rect column, bool with_links)
{
    Canvas *canvas = plan->canvas;
    PlayArrangement *parts = plan->parts;
    fit_actions(plan, column.width, parts->folded.count > 0);
    bool has_strip = plan->qr_side && !parts->across_table;
    Rect strip = {0};
    const StackRow rows[] = {
        score_row(plan, parts->across_table ? &plan->far_seat : &plan->score_row, true),
        {&parts->speech, MAX(em(canvas, 4.4), has_strip ? 0 : plan->qr_side),
         em(canvas, has_strip ? 7.5 : 11.5)},
        {&strip, has_strip ? MAX(plan->qr_side, em(canvas, 4.1)) : 0,
         canvas->metrics.compact ? 0 : em(canvas, 5.6)},
        score_row(plan, &plan->score_row, parts->across_table),
        is_teaching(plan) && parts->across_table && canvas->metrics.compact
            ? (StackRow){0}
            : stats_row(plan, false),
        action_row(plan),
        link_row(plan, with_links),
    };
    stack_arrange(rows, COUNT_OF(rows), column, plan->gap);
    if (has_strip) {
        parts->qr_code = take_right(&strip, strip.height, plan->gap);
        parts->entry = strip;
    } else if (plan->qr_side) {
        place_qr_code_by_speech(plan);
    }
}

static void arrange_landscape(Plan *plan)
{
    Canvas *canvas = plan->canvas;
    PlayArrangement *parts = plan->parts;
    bool compact = canvas->metrics.compact;
    int gutter = compact ? canvas->metrics.margin : em(canvas, 1.2);
    Rect area = canvas_content(canvas);
    int side = MIN(area.height - plan->button - plan->gap,
                   area.width - gutter - em(canvas, compact ? 15.5 : 18.5));
    area = layout_at_most(area, (Size){side + gutter + em(canvas, 25),
                                       MAX(side + plan->button + plan->gap, em(canvas, 27))});

    bool bar_spans = compact || buttons_least_width(canvas, &parts->levels) > side;
    if (bar_spans) {
        Rect top = take_top(&area, plan->button, plan->gap);
        fold_links(plan, top.width, true);
        parts->link_bar = take_right(&top, icons_width(plan), plan->gap);
        if (fit_levels(plan, top.width))
            parts->level_bar = top;
    }
    Rect left = take_left(&area, side, gutter);
    if (!bar_spans) {
        left = layout_at_most(left, (Size){side, side + plan->button + plan->gap});
        parts->level_bar = take_top(&left, plan->button, plan->gap);
        fold_links(plan, area.width, false);
    }
    parts->board = left;
    arrange_side_column(plan, area, !bar_spans);
}

static void arrange_portrait(Plan *plan)
{
    Canvas *canvas = plan->canvas;
    PlayArrangement *parts = plan->parts;
    Rect area = canvas_content(canvas);
    bool has_levels = fit_levels(plan, area.width);
    bool icons = !has_levels || area.height < em(canvas, 40);
    fold_links(plan, area.width, icons);
    fit_actions(plan, area.width, icons);

    enum { BOARD_ROW = 3 };
    StackRow rows[] = {
        score_row(plan, parts->across_table ? &plan->far_seat : &plan->score_row, true),
        {&parts->speech, MAX(em(canvas, icons ? 4.4 : 5.7), plan->qr_side), em(canvas, 7.5)},
        {&parts->level_bar, has_levels ? plan->button : 0},
        [BOARD_ROW] = {&parts->board},
        score_row(plan, &plan->score_row, parts->across_table),
        {&parts->entry, naming_has_entry(plan->app) ? plan->button : 0, em(canvas, 2.9)},
        stats_row(plan, icons),
        action_row(plan),
        link_row(plan, !icons),
    };
    int others = stack_least_height(rows, COUNT_OF(rows), plan->gap) + plan->gap;
    rows[BOARD_ROW].least = MIN(area.width, area.height - others);
    area = layout_at_most(area, (Size){MAX(rows[BOARD_ROW].least, em(canvas, 28)), area.height});
    stack_arrange(rows, COUNT_OF(rows), area, plan->gap);
    if (icons)
        parts->link_bar = layout_at_most(take_right(&parts->stats, icons_width(plan), plan->gap),
                                         (Size){icons_width(plan), plan->button});
    if (plan->qr_side)
        place_qr_code_by_speech(plan);
    if (icons && has_levels && is_teaching(plan)) {
        parts->speech = rect_union(parts->speech, parts->level_bar);
        fit_levels(plan, 0);
    }
}

static void place_scores(Plan *plan)
{
    PlayArrangement *parts = plan->parts;
    if (parts->across_table) {
        parts->scores[SIDE_DARK] = plan->score_row;
        parts->scores[SIDE_LIGHT] = plan->far_seat;
        return;
    }
    Side first = play_is_between_people(plan->app) ? SIDE_DARK : plan->app->visit.record.visitor;
    parts->scores[first] = layout_column(plan->score_row, 0, 2, plan->gap);
    parts->scores[side_other(first)] = layout_column(plan->score_row, 1, 2, plan->gap);
}

// Out of the speech's room, so that nothing moves when the offer goes.
static void place_offer(Plan *plan)
{
    PlayArrangement *parts = plan->parts;
    if (parts->speech.height >= plan->button + em(plan->canvas, 4.2)) {
        Rect row = take_bottom(&parts->speech, plan->button, plan->gap);
        parts->offer = layout_at_most(row, (Size){em(plan->canvas, 16), row.height});
    } else {
        parts->offers.items[0].label = tr("Guide");
        parts->offer = take_right(&parts->speech, em(plan->canvas, 4.2), plan->gap);
        parts->offer = layout_square(parts->offer);
    }
}

void play_arrange(Canvas *canvas, const App *app, PlayArrangement *parts)
{
    *parts = (PlayArrangement){
        .levels = play_level_buttons(app),
        .actions = play_action_buttons(app),
        .links = play_link_buttons(app),
        .offers = play_offer_buttons(app),
        .across_table = play_is_between_people(app) && app_option(app, OPTION_TABLE),
    };
    Plan plan = {canvas, app, parts, canvas->metrics.gap, canvas->metrics.button};
    if (play_shows_result(app))
        plan.qr_side = qr_code_least_side(canvas, qr_code_contents(app).text);
    if (canvas->metrics.landscape)
        arrange_landscape(&plan);
    else
        arrange_portrait(&plan);
    place_scores(&plan);
    if (parts->offers.count > 0)
        place_offer(&plan);
}
