#include "input/ghosts.h"

#include <stdlib.h>

#define LONGEST_PAUSE MILLIS(400)
#define GHOSTLY_AFTER SECONDS(60)
// A missed beat, or a stall of ours, must not give a ghost another minute.
#define GONE_AFTER SECONDS(5)

enum { SAME_PLACE = 12 };

// A new place takes over from the one that has been haunted for the shortest time.
static Haunt *haunt_at(Ghosts *ghosts, Point place, Micros now)
{
    Haunt *youngest = ghosts->haunts;
    for (Haunt *haunt = ghosts->haunts; haunt < ghosts->haunts + MAX_HAUNTS; haunt++) {
        if (now >= haunt->until)
            haunt->since = NEVER;
        else if (abs(haunt->place.x - place.x) + abs(haunt->place.y - place.y) <= SAME_PLACE)
            return haunt;
        if (haunt->since > youngest->since)
            youngest = haunt;
    }
    *youngest = (Haunt){place, now};
    return youngest;
}

bool ghosts_note_press(Ghosts *ghosts, Point place, Micros now)
{
    Haunt *haunt = haunt_at(ghosts, place, now);
    bool is_ghost = now - haunt->since >= GHOSTLY_AFTER;
    haunt->until = now + (is_ghost ? GONE_AFTER : LONGEST_PAUSE);
    return is_ghost;
}
