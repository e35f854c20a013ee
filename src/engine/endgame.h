// Search to the end of the game. Scores are final margins, empty squares going to the winner.
#pragma once

#include "engine/search.h"

enum { EXACT_INFINITY = SQUARE_COUNT + 1 };

// Fail-soft.
int endgame_search(Search *search, Position position, int alpha, int beta);
