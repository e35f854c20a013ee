#include "runtime/timekeeper.h"

#include <inttypes.h>
#include <stdio.h>

#include "base/log.h"
#include "base/parse.h"
#include "platform/system.h"
#include "runtime/notice.h"

#define NOTICE "clock"

// A clock whose battery has died starts from 1970 or 2000.
static const Date EARLIEST_BELIEVABLE = {2025, 1, 1};

static WallClock machine_clock(Micros now)
{
    return (WallClock){system_clock_is_synchronised() ? CLOCK_NETWORK : CLOCK_UNTRUSTED,
                       system_local_time() - now};
}

void timekeeper_start(Timekeeper *timekeeper, Micros now)
{
    timekeeper->pretended = (WallClock){CLOCK_UNTRUSTED, machine_clock(now).ahead};
    Notice notice;
    if (notice_read(timekeeper->directory, NOTICE, &notice) &&
        parse_integer(notice.text, -INT64_MAX / 2, INT64_MAX / 2, &timekeeper->by_hand.ahead))
        timekeeper->by_hand.source = CLOCK_BY_HAND;
}

WallClock timekeeper_read(const Timekeeper *timekeeper, const Settings *settings, Micros now)
{
    if (timekeeper->by_hand.source == CLOCK_BY_HAND)
        return timekeeper->by_hand;
    WallClock clock = timekeeper->is_virtual ? timekeeper->pretended : machine_clock(now);
    if (wall_seconds(clock, now) < date_to_seconds(EARLIEST_BELIEVABLE))
        clock.source = CLOCK_UNTRUSTED;
    else if (clock.source == CLOCK_UNTRUSTED && settings->trust_clock)
        clock.source = CLOCK_BATTERY;
    return clock;
}

void timekeeper_keep(Timekeeper *timekeeper, WallClock by_hand)
{
    timekeeper->by_hand = by_hand;
    char text[24];
    snprintf(text, sizeof text, "%" PRId64, by_hand.ahead);
    Error error;
    if (timekeeper->directory && !notice_write(timekeeper->directory, NOTICE, text, &error))
        log_warning("the time that was set will not outlast a restart: %s", error.message);
}
