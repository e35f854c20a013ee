// The endgame search over the last ten empty squares, where nearly all of its nodes are. It never
// guesses, and orders moves without the evaluation. See endgame.h for scores and pivots.
#pragma once

#include "engine/search.h"
#include "engine/stability.h"

enum { LATE_EMPTIES = 10, NO_SCORE = -SQUARE_COUNT - 2 };

// `moves` are the mover's legal moves, of which there may be none.
int late_test(Search *search, Position position, Bitboard moves, int pivot) PER_KERNEL(late_test);

// The most that the mover can score, given the opponent's stable discs; or simply the most there
// is, where they are unlikely to bring it below `pivot`.
ALWAYS_INLINE int score_ceiling(Position position, int empties, int pivot)
{
    int if_all_were_stable = SQUARE_COUNT - 2 * bitboard_count(position.opponent);
    if (pivot < 2 * empties - 4 || pivot < if_all_were_stable + 16)
        return SQUARE_COUNT;
    Bitboard stable = stable_discs(position.opponent, position_empties(position));
    return SQUARE_COUNT - 2 * bitboard_count(stable);
}
