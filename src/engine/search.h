// What the midgame and endgame searches share: their table, node count and way of stopping.
// Once `aborted` is set, every score on the way back up is meaningless.
#pragma once

#include "engine/engine.h"
#include "engine/table.h"

enum { GAME_PLIES = 60, NODES_BETWEEN_CHECKS = 1024 };

// A guess at the mover's prospects.
typedef int (*Evaluation)(Position position);

typedef struct {
    Table *table;
    Evaluation evaluate;
    uint64_t nodes;
    uint64_t node_limit;
    uint64_t next_check;
    KeepSearching keep_searching;
    void *context;
    bool aborted;
} Search;

// Counts a node. Returns false if the search has to stop.
static inline bool search_visit(Search *search)
{
    if (++search->nodes >= search->next_check && !search->aborted) {
        search->next_check = search->nodes + NODES_BETWEEN_CHECKS;
        search->aborted = search->nodes >= search->node_limit ||
                          (search->keep_searching && !search->keep_searching(search->context));
    }
    return !search->aborted;
}
