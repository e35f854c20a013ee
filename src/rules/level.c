#include "rules/level.h"

const char *const LEVEL_NAMES[LEVEL_COUNT + 1] = {
    [LEVEL_EASY] = "easy",
    [LEVEL_MEDIUM] = "medium",
    [LEVEL_HARD] = "hard",
    [LEVEL_EXPERT] = "expert",
};
