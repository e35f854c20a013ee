// Counts usage into the effects. A game starts with a person's first move, and is then either
// finished or abandoned, once, whatever Undo does to it.
#pragma once

#include "app/app.h"

// Takes up the saved game, which was counted as far as it had got.
void counting_start(App *app);

void count_visit(Effects *effects);
void count_move(App *app, Effects *effects);

// Each of these is called before the visit changes.
void count_finish(App *app, Effects *effects);
void count_clock_reset(App *app, Effects *effects);
void count_leaving(App *app, Effects *effects);
