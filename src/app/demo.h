// The game that plays itself on the attract screen. It runs for most of the kiosk's life, so it
// leaves the engine asleep: taking corners and otherwise moving at random looks just as good.
#pragma once

#include "base/micros.h"
#include "base/random.h"
#include "rules/game.h"

// Set `random` once, then call demo_start().
typedef struct {
    Random random;
    Game game;
    Micros started_at;
    Micros moved_at;
    Micros next_move_at;
} Demo;

void demo_start(Demo *demo, Micros now);
void demo_advance(Demo *demo, Micros now);
