// The long press that asks for the service menu. It acts on release, so that a stuck contact or a
// jammed key never does.
//
//   held for 3 to 10 s, and released    asks
//   held for longer                     nothing
//   anything else is pressed meanwhile  nothing
//   slides away, or is cancelled        nothing
#pragma once

#include <stdbool.h>

#include "base/micros.h"

// Start with {0}. `holder` tells fingers and keys apart: any number.
typedef struct {
    bool held, ripe;
    int64_t holder;
    Micros since;
} Hold;

// Of every press. `counts` if it is in the right place.
void hold_press(Hold *hold, int64_t holder, bool counts, Micros now);
void hold_cancel(Hold *hold, int64_t holder);

// Returns whether it asks.
bool hold_release(Hold *hold, int64_t holder);

void hold_advance(Hold *hold, Micros now);
Micros hold_deadline(const Hold *hold);
