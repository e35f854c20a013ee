// Full-width search to a fixed depth, ending in the search's evaluation.
#pragma once

#include "engine/search.h"

enum { SCORE_INFINITY = 30000 };

// Fail-soft. A finished game outranks every evaluation.
int midgame_search(Search *search, Position position, int depth, int alpha, int beta);
