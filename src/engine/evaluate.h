// Guesses at the mover's prospects, from three kinds of player. Integers only, so that every
// machine agrees. No guess reaches EVALUATION_LIMIT either way.
#pragma once

#include "rules/position.h"

enum { EVALUATION_LIMIT = 20000 };

int evaluate_carelessly(Position position);
int evaluate_by_squares(Position position);
int evaluate_positionally(Position position);
