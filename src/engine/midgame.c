#include "engine/midgame.h"

#include "base/macros.h"
#include "engine/evaluate.h"
#include "engine/move_list.h"

static int score_finished_game(Position position)
{
    int margin = position_final_score(position);
    return EVALUATION_LIMIT * ((margin > 0) - (margin < 0)) + 100 * margin;
}

// Ordering and the table cost more than they save one ply from the leaves.
static int search_last_ply(Search *search, Position position, Bitboard moves, int beta)
{
    int best = -SCORE_INFINITY;
    FOR_EACH_SQUARE (square, moves) {
        int score = -midgame_search(search, position_play(position, square), 0, 0, 0);
        best = MAX(best, score);
        if (best >= beta)
            return best;
    }
    return best;
}

static int search_moves(Search *search, Position position, Bitboard moves, int depth, Window window)
{
    int best = 0;
    Square best_square = NO_SQUARE;
    if (table_probe(search->table, position, depth, window, &best, &best_square))
        return best;

    MoveList list;
    move_list_fill(&list, position, moves, best_square);
    move_list_sort(&list);
    best = -SCORE_INFINITY;
    for (int i = 0; i < list.count && best < window.beta; i++) {
        // Later moves are expected to be worse, which a null window proves most cheaply.
        Position after = list.moves[i].after;
        int alpha = MAX(window.alpha, best);
        int beta = i == 0 ? window.beta : alpha + 1;
        int score = -midgame_search(search, after, depth - 1, -beta, -alpha);
        if (score >= beta && score < window.beta)
            score = -midgame_search(search, after, depth - 1, -window.beta, -alpha);
        if (search->aborted)
            return 0;
        if (score > best) {
            best = score;
            best_square = list.moves[i].square;
        }
    }
    table_store(search->table, position, depth, window, best, best_square);
    return best;
}

int midgame_search(Search *search, Position position, int depth, int alpha, int beta)
{
    if (!search_visit(search))
        return 0;
    if (!position.mover || !position_empties(position))
        return score_finished_game(position);
    if (depth == 0)
        return search->evaluate(position);

    Bitboard moves = position_moves(position);
    if (moves && depth == 1)
        return search_last_ply(search, position, moves, beta);
    if (moves)
        return search_moves(search, position, moves, depth, (Window){alpha, beta});
    if (position_moves(position_pass(position)))
        return -midgame_search(search, position_pass(position), depth, -beta, -alpha);
    return score_finished_game(position);
}
