// Changing a value with two buttons, since there is no keyboard.
#pragma once

#include "app/service/state.h"

typedef struct {
    int what; // an index into SETTINGS, or a DatePart
    int by;   // -1 or 1
} Step;

// As an action's value, and back.
static inline int step_value(Step step)
{
    return 2 * step.what + (step.by > 0);
}

static inline Step step_of(int value)
{
    return (Step){value / 2, value % 2 ? 1 : -1};
}

// Numbers go by round steps and stop at their ends; all else goes round.
bool setting_can_step(const Settings *settings, const Setting *setting, int by);

// Returns whether it changed.
bool setting_step(Settings *settings, const Setting *setting, int by);

// The year is kept believable, even by a step of 0.
void date_step(Date *date, Step step);
