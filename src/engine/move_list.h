// A position's moves in the order worth trying: those that leave the fewest replies first,
// because they are usually good and always cheap to refute.
#pragma once

#include "rules/position.h"

typedef struct {
    Position after;
    Square square;
    int cost;
} Candidate;

typedef struct {
    int count;
    Candidate moves[SQUARE_COUNT];
} MoveList;

// Unsorted. `favourite` will sort first; it may be NO_SQUARE.
void move_list_fill(MoveList *list, Position position, Bitboard moves, Square favourite);

// Stable.
void move_list_sort(MoveList *list);

// Moves one entry to the front.
void move_list_promote(MoveList *list, int index);
