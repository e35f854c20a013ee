#include "input/hold.h"

#define RIPE_AFTER SECONDS(3)
#define STUCK_AFTER SECONDS(10)

void hold_press(Hold *hold, int64_t holder, bool counts, Micros now)
{
    *hold = (Hold){.held = counts, .holder = holder, .since = now};
}

void hold_cancel(Hold *hold, int64_t holder)
{
    if (hold->holder == holder)
        *hold = (Hold){0};
}

bool hold_release(Hold *hold, int64_t holder)
{
    bool asks = hold->ripe && hold->holder == holder;
    hold_cancel(hold, holder);
    return asks;
}

void hold_advance(Hold *hold, Micros now)
{
    hold->held &= now < hold->since + STUCK_AFTER;
    hold->ripe = hold->held && now >= hold->since + RIPE_AFTER;
}

Micros hold_deadline(const Hold *hold)
{
    if (!hold->held)
        return NEVER;
    return hold->since + (hold->ripe ? STUCK_AFTER : RIPE_AFTER);
}
