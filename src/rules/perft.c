#include "rules/perft.h"

uint64_t perft(Position position, int depth)
{
    if (depth == 0)
        return 1;
    Bitboard moves = position_moves(position);
    if (!moves) {
        Position passed = position_pass(position);
        return position_moves(passed) ? perft(passed, depth - 1) : 1;
    }
    if (depth == 1)
        return (uint64_t)bitboard_count(moves);

    uint64_t leaves = 0;
    FOR_EACH_SQUARE (square, moves)
        leaves += perft(position_play(position, square), depth - 1);
    return leaves;
}
