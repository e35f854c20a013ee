// Counts the discs that the last move of a game turns. The board is full, so one side's discs tell
// all, and each of the four lines through the square is a byte to look up.
#pragma once

#include "rules/position.h"

typedef struct {
    uint8_t flips[BOARD_WIDTH][256]; // by the square's place in a line, then by the side's discs
    Bitboard rising[SQUARE_COUNT], falling[SQUARE_COUNT]; // the diagonals through a square
} LastMoveTable;

void last_move_table_init(LastMoveTable *table);

static inline int last_move_flips(const LastMoveTable *table, Bitboard discs, Square square)
{
    // A multiplication gathers a line's squares into the top byte.
    unsigned column = (unsigned)square % BOARD_WIDTH;
    unsigned row = (unsigned)square / BOARD_WIDTH;
    const uint8_t *across = table->flips[column];
    return across[discs >> BOARD_WIDTH * row & 0xff] +
           across[(discs & table->rising[square]) * COLUMN_A >> 56] +
           across[(discs & table->falling[square]) * COLUMN_A >> 56] +
           table->flips[row][(discs >> column & COLUMN_A) * 0x0102040810204080 >> 56];
}
