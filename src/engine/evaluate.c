#include "engine/evaluate.h"

#include "base/macros.h"

#define EDGES UINT64_C(0xff818181818181ff)
#define DIAGONAL_TO_CORNER UINT64_C(0x0042000000004200)
#define BESIDE_CORNER UINT64_C(0x4281000000008142)
#define INNER_RING UINT64_C(0x003c424242423c00)

static int lead_on(Position position, Bitboard squares)
{
    return bitboard_count(position.mover & squares) - bitboard_count(position.opponent & squares);
}

// A beginner's mistakes: more discs look better, and the squares next to a corner look safe.
int evaluate_carelessly(Position position)
{
    return 3 * lead_on(position, ~(Bitboard)0) + 40 * lead_on(position, DIAGONAL_TO_CORNER) +
           15 * lead_on(position, BESIDE_CORNER) - 25 * lead_on(position, CORNERS);
}

int evaluate_by_squares(Position position)
{
    return 100 * lead_on(position, CORNERS) - 40 * lead_on(position, DIAGONAL_TO_CORNER) -
           15 * lead_on(position, BESIDE_CORNER) - 2 * lead_on(position, INNER_RING) +
           8 * lead_on(position, EDGES & ~(CORNERS | BESIDE_CORNER)) +
           lead_on(position, ~(Bitboard)0);
}

// Unbroken runs along an edge from a corner, which can never turn.
static int count_anchored(Bitboard discs)
{
    Bitboard anchored = discs & CORNERS;
    for (Bitboard before = 0; anchored != before;) {
        before = anchored;
        Bitboard sideways = (anchored & ~COLUMN_H) << 1 | (anchored & ~COLUMN_A) >> 1;
        anchored |= (sideways | anchored << 8 | anchored >> 8) & discs & EDGES;
    }
    return bitboard_count(anchored);
}

// The first few choices are worth far more than the twentieth.
static int worth_of_choices(Bitboard moves)
{
    static const int WORTH[] = {0, 70, 125, 170, 208, 240, 268, 293, 315, 335, 353, 369, 384, 397};
    int count = bitboard_count(moves);
    int listed = MIN(count, COUNT_OF(WORTH) - 1);
    return WORTH[listed] + 10 * (count - listed);
}

int evaluate_positionally(Position position)
{
    Bitboard empties = position_empties(position);
    Bitboard moves = position_moves(position);
    Bitboard replies = position_moves(position_pass(position));
    Bitboard near_open_corner = bitboard_spread(empties & CORNERS);
    int lateness = MAX(24 - bitboard_count(empties), 0);

    return worth_of_choices(moves) - worth_of_choices(replies) + 150 * ((moves & CORNERS) != 0) -
           50 * ((replies & CORNERS) != 0) + 220 * lead_on(position, CORNERS) +
           40 * (count_anchored(position.mover) - count_anchored(position.opponent)) -
           140 * lead_on(position, near_open_corner & DIAGONAL_TO_CORNER) -
           35 * lead_on(position, near_open_corner & BESIDE_CORNER) -
           14 * lead_on(position, bitboard_spread(empties) & ~EDGES) +
           lateness * lead_on(position, ~(Bitboard)0) / 2;
}
