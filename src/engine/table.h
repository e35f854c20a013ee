// The transposition table: what one search has learnt about positions that it may meet again.
// Entries hold whole positions, so a hash collision can never make an exact score wrong.
#pragma once

#include <stddef.h>

#include "rules/position.h"

typedef struct Table Table;

typedef struct {
    int alpha, beta;
} Window;

Table *table_create(size_t bytes);
void table_destroy(Table *table);

// In constant time. Afterwards the table behaves exactly as a new one.
void table_forget(Table *table);

// Returns true if the table settles the score within `window`. Either way `best` is the move to
// try first, or NO_SQUARE.
bool table_probe(const Table *table, Position position, int depth, Window window, int *score,
                 Square *best);

// Records the result of a fail-soft search with `window`.
void table_store(Table *table, Position position, int depth, Window window, int score, Square best);
