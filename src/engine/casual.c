#include "engine/casual.h"

#include <limits.h>

#include "base/macros.h"
#include "base/random.h"

#define INNER_RING UINT64_C(0x003c424242423c00)

enum { WORTH_OF_WINNING = 10000 };

static int lead_on(Position position, Bitboard squares)
{
    return bitboard_count(position.mover & squares) - bitboard_count(position.opponent & squares);
}

static Bitboard touching(Bitboard squares)
{
    return bitboard_spread(squares) & ~squares;
}

// Corners are good, and the squares that lead to a corner or an edge are bad.
static int judge_by_squares(Position position)
{
    return 100 * lead_on(position, CORNERS) - 17 * lead_on(position, touching(CORNERS)) -
           2 * lead_on(position, INNER_RING);
}

// Plain minimax: two plies are a hundred positions.
static int look_ahead(Position position, int depth)
{
    Bitboard moves = position_moves(position);
    if (!moves && !position_moves(position_pass(position)))
        return WORTH_OF_WINNING * position_final_score(position);
    if (depth == 0)
        return judge_by_squares(position);
    if (!moves)
        return -look_ahead(position_pass(position), depth);

    int best = INT_MIN;
    FOR_EACH_SQUARE (square, moves) {
        int score = -look_ahead(position_play(position, square), depth - 1);
        best = MAX(best, score);
    }
    return best;
}

// A beginner likes turning many discs and likes corners. With none in reach, they head for one
// without seeing that this hands it over. Nothing here counts against a good move.
static int appeal_to_a_beginner(Position position, Square square)
{
    int appeal = 4 * bitboard_count(position_flips(position, square));
    if (position_moves(position) & CORNERS)
        return appeal + 5 * bitboard_has(CORNERS, square);
    return appeal + 100 * bitboard_has(touching(CORNERS & position_empties(position)), square);
}

Square casual_choose(Position position, Strength strength, uint64_t seed)
{
    Random random = {seed};
    Rating best = {NO_SQUARE, INT_MIN};
    FOR_EACH_SQUARE (square, position_moves(position)) {
        int score = strength.style == STYLE_CARELESS
                        ? appeal_to_a_beginner(position, square)
                        : -look_ahead(position_play(position, square), strength.depth - 1);
        score += random_below(&random, strength.noise + 1);
        if (score > best.score)
            best = (Rating){square, score};
    }
    return best.square;
}
