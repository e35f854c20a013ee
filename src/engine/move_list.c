#include "engine/move_list.h"

#include <limits.h>
#include <string.h>

enum { COST_OF_REPLY = 8, WORTH_OF_CORNER = 8 };

static int cost_of(Square square, Position after)
{
    Bitboard replies = position_moves(after);
    Bitboard future_replies = bitboard_spread(after.opponent) & position_empties(after);
    return COST_OF_REPLY * (bitboard_count(replies) + bitboard_count(replies & CORNERS)) +
           bitboard_count(future_replies) - WORTH_OF_CORNER * bitboard_has(CORNERS, square);
}

void move_list_fill(MoveList *list, Position position, Bitboard moves, Square favourite)
{
    list->count = 0;
    FOR_EACH_SQUARE (square, moves) {
        Position after = position_play(position, square);
        int cost = square == favourite ? INT_MIN : cost_of(square, after);
        list->moves[list->count++] = (Candidate){after, square, cost};
    }
}

void move_list_sort(MoveList *list)
{
    for (int i = 1; i < list->count; i++) {
        Candidate move = list->moves[i];
        int place = i;
        for (; place > 0 && list->moves[place - 1].cost > move.cost; place--)
            list->moves[place] = list->moves[place - 1];
        list->moves[place] = move;
    }
}

void move_list_promote(MoveList *list, int index)
{
    Candidate move = list->moves[index];
    memmove(&list->moves[1], &list->moves[0], (size_t)index * sizeof move);
    list->moves[0] = move;
}
