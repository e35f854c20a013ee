#include "ui/play/stats.h"

#include "app/play.h"
#include "ui/label.h"
#include "ui/layout.h"
#include "ui/words.h"

static Phrase read_clock(Canvas *canvas, const App *app)
{
    Micros elapsed = play_elapsed(app, canvas->now);
    Micros next_second = canvas->now + SECONDS(1) - elapsed % SECONDS(1);
    if (next_second <= play_clock_stops_at(app))
        canvas_changes_at(canvas, next_second);
    return words_duration(elapsed);
}

void draw_stats(Canvas *canvas, Rect rect, const App *app)
{
    const GameRecord *record = &app->visit.record;
    Tally tally = visit_tally(&app->visit);
    int best = tally.best[app_option(app, OPTION_LEVEL)];
    int moves = play_is_between_people(app) ? record->game.move_count
                                            : game_moves_by(&record->game, record->visitor);
    const struct {
        const char *id, *caption;
        Phrase value;
        int share; // of the row's width, in percent
        bool ticks;
    } stats[] = {
        {"moves", tr("Moves"), phrase_number(moves), 21},
        {"time", tr("Time"), read_clock(canvas, app), 23, true},
        {"won", tr("Won"),
         PHRASE(tr("{won} of {played}"), {"won", .number = tally.won},
                {"played", .number = tally.played}),
         27},
        {"best", tr("Best"), best ? words_margin(best) : phrase_of(tr("none yet")), 29},
    };

    TextStyle caption = style_caption(canvas);
    TextStyle value = style_body(canvas);
    value.font.weight = WEIGHT_SEMIBOLD;
    value.least_size = caption.least_size;
    int width = rect.width;
    rect =
        layout_at_most(rect, (Size){width, style_line_height(caption) + style_line_height(value)});
    for (int i = 0; i < COUNT_OF(stats); i++) {
        Rect cell = rect_cut_left(&rect, width * stats[i].share / 100);
        draw_label(canvas, node_id("caption.%s", stats[i].id),
                   rect_cut_top(&cell, cell.height * 42 / 100), stats[i].caption, caption);
        value.font.tabular_digits = stats[i].ticks;
        draw_label(canvas, node_id("stat.%s", stats[i].id), cell, stats[i].value.text, value);
    }
}
