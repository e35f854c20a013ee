// Chooses moves and solves endings. An Engine belongs to one thread at a time. It remembers
// nothing from one call to the next, and its limits are depths and node counts, so a slow machine
// plays the same moves as a fast one.
#pragma once

#include <stddef.h>

#include "rules/level.h"
#include "rules/position.h"

typedef struct Engine Engine;

typedef enum {
    STYLE_CARELESS,   // likes turning discs, and sees no reply
    STYLE_BY_SQUARES, // knows which squares are good, and nothing else
    STYLE_POSITIONAL, // also counts choices, frontier and safe edges
} Style;

typedef struct {
    Style style;
    int depth;            // in plies; a pass is free
    int exact_empties;    // plays perfectly from this many empty squares on
    int noise;            // the most that chance adds to a move's score
    uint64_t node_budget; // stops deepening once it is spent; 0 for no limit
} Strength;

typedef struct {
    Square square; // NO_SQUARE: there is no legal move
    int score;     // exact from engine_solve(); otherwise in the evaluation's units
    uint64_t nodes;
} Choice;

// Called every thousand nodes or so. Returning false ends the search with its best move so far.
typedef bool (*KeepSearching)(void *context);

#define ENGINE_PLAY_MEMORY ((size_t)3 << 20)
#define ENGINE_SOLVE_MEMORY ((size_t)48 << 20)

// `keep_searching` may be NULL.
Engine *engine_create(size_t memory, KeepSearching keep_searching, void *context);
void engine_destroy(Engine *engine);

Strength engine_strength(Level level);
Choice engine_choose(Engine *engine, Position position, Strength strength, uint64_t seed);

// A best move and the final margin under perfect play, empty squares going to the winner.
Choice engine_solve(Engine *engine, Position position);
