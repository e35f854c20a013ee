#include "engine/last_move.h"

#include <string.h>

void last_move_table_init(LastMoveTable *table)
{
    memset(table, 0, sizeof *table);
    for (Square square = 0; square < BOARD_WIDTH; square++) {
        for (Bitboard discs = 0; discs < 256; discs++) {
            Position first_row = {discs, ~discs & 0xff};
            table->flips[square][discs] =
                (uint8_t)bitboard_count(position_flips(first_row, square));
        }
    }
    for (Square square = 0; square < SQUARE_COUNT; square++) {
        for (Square other = 0; other < SQUARE_COUNT; other++) {
            int across = square_column(other) - square_column(square);
            int down = square_row(other) - square_row(square);
            table->rising[square] |= across == -down ? square_bit(other) : 0;
            table->falling[square] |= across == down ? square_bit(other) : 0;
        }
    }
}
