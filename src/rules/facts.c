#include "rules/facts.h"

Bitboard facts_replies(Position position, Square move)
{
    return position_moves(position_play(position, move));
}

bool facts_forces_pass(Position position, Square move)
{
    Position after = position_play(position, move);
    return !position_moves(after) && position_moves(position_pass(after));
}

Bitboard facts_corners_won(Position position, Square move)
{
    Position after = position_play(position, move);
    Bitboard won = 0;
    FOR_EACH_SQUARE (reply, position_moves(after)) {
        Bitboard corners = facts_replies(after, reply) & CORNERS;
        if (!corners)
            return 0;
        won |= corners;
    }
    return won;
}

Bitboard facts_frontier(Position position, Square move)
{
    Position after = position_play(position, move);
    return after.opponent & bitboard_spread(position_empties(after));
}

// The squares next to these along the board's edges.
static Bitboard along_edges(Bitboard squares)
{
    Bitboard on_rows = squares & (ROW_1 | ROW_8);
    Bitboard on_columns = squares & (COLUMN_A | COLUMN_H);
    return (on_rows & ~COLUMN_H) << 1 | (on_rows & ~COLUMN_A) >> 1 | on_columns << BOARD_WIDTH |
           on_columns >> BOARD_WIDTH;
}

Bitboard discs_anchored(Bitboard discs)
{
    Bitboard anchored = discs & CORNERS;
    for (int step = 2; step < BOARD_WIDTH; step++)
        anchored |= along_edges(anchored) & discs;
    return anchored;
}

Bitboard facts_anchored(Position position, Square move)
{
    return discs_anchored(position_play(position, move).opponent);
}

Bitboard facts_wedge(Position position, Square move)
{
    Bitboard neighbours = along_edges(square_bit(move) & ~CORNERS);
    return neighbours & ~position_play(position, move).mover ? 0 : neighbours;
}

bool facts_fills_hole(Position position, Square move)
{
    return (bitboard_spread(square_bit(move)) & position_empties(position)) == square_bit(move);
}

Bitboard facts_replies_turning(Position position, Square move)
{
    Position after = position_play(position, move);
    Bitboard turning = 0;
    FOR_EACH_SQUARE (reply, position_moves(after)) {
        if (bitboard_has(position_flips(after, reply), move))
            turning |= square_bit(reply);
    }
    return turning;
}
