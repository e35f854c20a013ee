// What the game asks of the engine, and what comes back. Plain values, safe to pass between
// threads. The answer depends on nothing but the position, the level and the seed.
#pragma once

#include "rules/level.h"
#include "rules/position.h"

typedef struct {
    uint64_t generation; // echoed in the reply, so that a stale one can be told
    Position position;
    Level level;
    uint64_t seed;
} EngineRequest;

typedef struct {
    uint64_t generation;
    Square square;
} EngineReply;
