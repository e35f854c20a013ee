#include "engine/endgame.h"

#include "base/macros.h"
#include "engine/move_list.h"

// With this few, trying each empty square beats generating and sorting moves.
enum { FEW_EMPTIES = 6 };

// Whoever moves in a region with an odd number of empties tends to move last there too.
static Bitboard in_odd_quadrants(Bitboard empties)
{
    static const Bitboard QUADRANTS[] = {0x000000000f0f0f0f, 0x00000000f0f0f0f0, 0x0f0f0f0f00000000,
                                         0xf0f0f0f000000000};
    Bitboard odd = 0;
    for (int i = 0; i < COUNT_OF(QUADRANTS); i++) {
        if (__builtin_parityll(empties & QUADRANTS[i]))
            odd |= QUADRANTS[i];
    }
    return empties & odd;
}

static int search_last_squares(Search *search, Position position, int alpha, int beta, bool passed)
{
    search->nodes++;
    Bitboard empties = position_empties(position);
    if (!empties)
        return 2 * bitboard_count(position.mover) - SQUARE_COUNT;

    Bitboard odd = in_odd_quadrants(empties);
    const Bitboard groups[] = {odd, empties & ~odd};
    int best = -EXACT_INFINITY;
    for (int i = 0; i < COUNT_OF(groups); i++) {
        FOR_EACH_SQUARE (square, groups[i]) {
            Bitboard flips = position_flips(position, square);
            if (!flips)
                continue;
            Position after = position_apply(position, square, flips);
            int score = -search_last_squares(search, after, -beta, -MAX(alpha, best), false);
            best = MAX(best, score);
            if (best >= beta)
                return best;
        }
    }
    if (best > -EXACT_INFINITY)
        return best;
    if (passed)
        return position_final_score(position);
    return -search_last_squares(search, position_pass(position), -beta, -alpha, true);
}

static int search_moves(Search *search, Position position, Bitboard moves, Window window)
{
    int empties = bitboard_count(position_empties(position));
    int best = 0;
    Square best_square = NO_SQUARE;
    if (table_probe(search->table, position, empties, window, &best, &best_square))
        return best;

    MoveList list;
    move_list_fill(&list, position, moves, best_square);
    move_list_sort(&list);
    best = -EXACT_INFINITY;
    for (int i = 0; i < list.count && best < window.beta; i++) {
        Position after = list.moves[i].after;
        int alpha = MAX(window.alpha, best);
        int beta = i == 0 ? window.beta : alpha + 1;
        int score = -endgame_search(search, after, -beta, -alpha);
        if (score >= beta && score < window.beta)
            score = -endgame_search(search, after, -window.beta, -score);
        if (search->aborted)
            return 0;
        if (score > best) {
            best = score;
            best_square = list.moves[i].square;
        }
    }
    table_store(search->table, position, empties, window, best, best_square);
    return best;
}

int endgame_search(Search *search, Position position, int alpha, int beta)
{
    if (bitboard_count(position_empties(position)) <= FEW_EMPTIES)
        return search_last_squares(search, position, alpha, beta, false);
    if (!search_visit(search))
        return 0;

    Bitboard moves = position_moves(position);
    if (moves)
        return search_moves(search, position, moves, (Window){alpha, beta});
    if (position_moves(position_pass(position)))
        return -endgame_search(search, position_pass(position), -beta, -alpha);
    return position_final_score(position);
}
