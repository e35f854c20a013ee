#include "app/sleep.h"

#include "model/hours.h"

#define PATIENCE_WHEN_CLOSED MINUTES(2)

static Micros falls_asleep_at(const App *app)
{
    int minutes = app->settings.dim_minutes;
    Micros idle = minutes ? MAX(app->last_input, app->sleep.opened_at) + MINUTES(minutes) : NEVER;
    if (app->service.is_open)
        return NEVER;
    return earliest(idle, app->sleep.is_closed ? app->last_input + PATIENCE_WHEN_CLOSED : NEVER);
}

// The hours are read off the clock each minute, so that summer time and steps need no thought.
void sleep_pass_time(App *app, Micros now)
{
    Sleep *sleep = &app->sleep;
    bool keeps_hours = app->clock.source != CLOCK_UNTRUSTED && hours_are_set(&app->settings);
    bool is_closed = keeps_hours && !hours_are_open(&app->settings, wall_seconds(app->clock, now));
    if (sleep->is_closed && !is_closed)
        sleep->opened_at = now;
    sleep->is_closed = is_closed;
    sleep->looks_again_at =
        keeps_hours ? now + MINUTES(1) - MAX(now + app->clock.ahead, 0) % MINUTES(1) : NEVER;
    sleep->is_asleep = now >= falls_asleep_at(app);
}

Micros sleep_deadline(const App *app)
{
    return earliest(app->sleep.looks_again_at, app->sleep.is_asleep ? NEVER : falls_asleep_at(app));
}

Light sleep_light(const App *app)
{
    if (!app->sleep.is_asleep)
        return LIGHT_FULL;
    return app->settings.power_off ? LIGHT_OFF : LIGHT_DIM;
}

int sleep_brightness(const App *app)
{
    enum { LEAST_THAT_SHOWS = 8 };
    const Settings *settings = &app->settings;
    if (sleep_light(app) == LIGHT_DIM)
        return MAX(settings->brightness * settings->dim_percent / 100, LEAST_THAT_SHOWS);
    return sleep_light(app) == LIGHT_OFF ? 0 : settings->brightness;
}
