#include "engine/engine.h"

#include <stdlib.h>

#include "base/alloc.h"
#include "base/random.h"
#include "engine/endgame.h"
#include "engine/evaluate.h"
#include "engine/midgame.h"
#include "engine/move_list.h"

struct Engine {
    Table *table;
    KeepSearching keep_searching;
    void *context;
};

// How the levels score against each other and against stand-ins for visitors: docs/engine.md.
static const Strength STRENGTHS[LEVEL_COUNT] = {
    [LEVEL_EASY] = {STYLE_CARELESS, .depth = 1, .noise = 100},
    [LEVEL_MEDIUM] = {STYLE_BY_SQUARES, .depth = 2, .noise = 30},
    [LEVEL_HARD] = {STYLE_POSITIONAL, .depth = 5, .exact_empties = 10, .noise = 30},
    [LEVEL_EXPERT] = {STYLE_POSITIONAL, .depth = GAME_PLIES, .exact_empties = 16, .noise = 12,
                      .node_budget = 2000000},
};

static const Evaluation EVALUATIONS[] = {
    [STYLE_CARELESS] = evaluate_carelessly,
    [STYLE_BY_SQUARES] = evaluate_by_squares,
    [STYLE_POSITIONAL] = evaluate_positionally,
};

Engine *engine_create(size_t memory, KeepSearching keep_searching, void *context)
{
    Engine *engine = xcalloc(1, sizeof *engine);
    *engine = (Engine){table_create(memory), keep_searching, context};
    return engine;
}

void engine_destroy(Engine *engine)
{
    if (!engine)
        return;
    table_destroy(engine->table);
    free(engine);
}

Strength engine_strength(Level level)
{
    return STRENGTHS[level];
}

static Search begin_search(const Engine *engine)
{
    table_forget(engine->table);
    return (Search){
        .table = engine->table,
        .node_limit = UINT64_MAX,
        .keep_searching = engine->keep_searching,
        .context = engine->context,
    };
}

// Of equal moves the first is played, so their order is where a seed varies perfect play.
static void shuffle(MoveList *list, Random *random)
{
    for (int i = list->count - 1; i > 0; i--) {
        int other = random_below(random, i + 1);
        Candidate swapped = list->moves[i];
        list->moves[i] = list->moves[other];
        list->moves[other] = swapped;
    }
}

static Choice solve_root(Search *search, const MoveList *list)
{
    Choice best = {list->moves[0].square, -EXACT_INFINITY, 0};
    for (int i = 0; i < list->count; i++) {
        Position after = list->moves[i].after;
        if (i > 0 && -endgame_search(search, after, -best.score - 1, -best.score) <= best.score)
            continue;
        int score = -endgame_search(search, after, -EXACT_INFINITY, -best.score);
        if (search->aborted)
            break;
        best = (Choice){list->moves[i].square, score, 0};
    }
    return best;
}

// Searches every move to `depth`, and brings the best to the front for the next round. If the
// search is cut short, a move that has already beaten the previous favourite still counts.
static void search_root(Search *search, MoveList *list, const int *luck, int depth, Choice *best)
{
    int to_beat = -SCORE_INFINITY;
    for (int i = 0; i < list->count; i++) {
        Candidate move = list->moves[i];
        int alpha = to_beat - luck[move.square];
        int score = -midgame_search(search, move.after, depth - 1, -SCORE_INFINITY, -alpha);
        if (search->aborted)
            return;
        if (score > alpha) {
            to_beat = score + luck[move.square];
            *best = (Choice){move.square, score, 0};
            move_list_promote(list, i);
        }
    }
}

static Choice deepen(Search *search, MoveList *list, Strength strength, int empties, Random *random)
{
    int luck[SQUARE_COUNT] = {0};
    for (int i = 0; i < list->count; i++)
        luck[list->moves[i].square] = random_below(random, strength.noise + 1);

    search->evaluate = EVALUATIONS[strength.style];
    if (strength.node_budget)
        search->node_limit = strength.node_budget;
    Choice best = {list->moves[0].square, 0, 0};
    for (int depth = 1; depth <= MIN(strength.depth, empties) && !search->aborted; depth++)
        search_root(search, list, luck, depth, &best);
    return best;
}

Choice engine_choose(Engine *engine, Position position, Strength strength, uint64_t seed)
{
    Bitboard moves = position_moves(position);
    if (bitboard_count(moves) <= 1)
        return (Choice){.square = bitboard_first(moves)};

    Random random = {seed};
    MoveList list;
    move_list_fill(&list, position, moves, NO_SQUARE);
    shuffle(&list, &random);
    move_list_sort(&list);

    Search search = begin_search(engine);
    int empties = bitboard_count(position_empties(position));
    Choice best = empties <= strength.exact_empties
                      ? solve_root(&search, &list)
                      : deepen(&search, &list, strength, empties, &random);
    best.nodes = search.nodes;
    return best;
}

Choice engine_solve(Engine *engine, Position position)
{
    Search search = begin_search(engine);
    MoveList list;
    move_list_fill(&list, position, position_moves(position), NO_SQUARE);
    move_list_sort(&list);

    Choice best = {.square = NO_SQUARE};
    if (list.count > 0)
        best = solve_root(&search, &list);
    else
        best.score = endgame_search(&search, position, -EXACT_INFINITY, EXACT_INFINITY);
    best.nodes = search.nodes;
    return best;
}
