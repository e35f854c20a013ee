#include "app/counting.h"

static int64_t open_games(const Counts *counts)
{
    return counts->of[COUNT_STARTED] - counts->of[COUNT_FINISHED] - counts->of[COUNT_ABANDONED];
}

void counting_start(App *app)
{
    const Visit *visit = &app->visit;
    // A practice game is under way before anyone has moved in it.
    app->counted.started = visit->outcome.finished || (record_is_under_way(&visit->record) &&
                                                       open_games(&app->usage.total) > 0);
    app->counted.seconds = visit->outcome.finished ? visit->record.duration / SECONDS(1) : 0;
}

void count_visit(Effects *effects)
{
    effects->counts.of[COUNT_VISITS]++;
}

void count_move(App *app, Effects *effects)
{
    if (app->counted.started)
        return;
    app->counted.started = true;
    // A restart forgets a game that was undone to its start, and one that had to be set aside.
    effects->counts.of[COUNT_ABANDONED] +=
        MAX(open_games(&app->usage.total) + open_games(&effects->counts), 0);
    effects->counts.of[COUNT_STARTED]++;
    int language = app_option(app, OPTION_LANGUAGE);
    effects->counts.of[COUNT_IN_LANGUAGE + MIN(language, BUILT_IN_LANGUAGES)]++;
}

static void count_play_time(App *app, Effects *effects)
{
    int64_t more = MAX(app->visit.record.duration / SECONDS(1) - app->counted.seconds, 0);
    app->counted.seconds += more;
    effects->counts.of[COUNT_PLAY_SECONDS] += more;
}

static void count_outcome(Effects *effects, Outcome outcome, int sign)
{
    int64_t *counts = effects->counts.of;
    if (outcome.finished)
        counts[COUNT_FINISHED] += sign;
    if (outcome.counts)
        counts[COUNT_PLAYED + outcome.level] += sign;
    if (outcome.counts && outcome.margin > 0)
        counts[COUNT_WON + outcome.level] += sign;
}

void count_finish(App *app, Effects *effects)
{
    // The computer alone can finish a game that was taken up from a review.
    count_move(app, effects);
    count_outcome(effects, app->visit.outcome, -1);
    count_outcome(effects, record_outcome(&app->visit.record), 1);
    count_play_time(app, effects);
}

void count_clock_reset(App *app, Effects *effects)
{
    count_play_time(app, effects);
    app->counted.seconds = 0;
}

void count_leaving(App *app, Effects *effects)
{
    if (app->counted.started) {
        effects->counts.of[COUNT_ABANDONED] += !app->visit.outcome.finished;
        count_play_time(app, effects);
    }
    app->counted = (Counted){0};
}
