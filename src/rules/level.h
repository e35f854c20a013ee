// The computer's levels, weakest first, and their names in files and on command lines.
// The engine decides what each one means.
#pragma once

typedef enum { LEVEL_EASY, LEVEL_MEDIUM, LEVEL_HARD, LEVEL_EXPERT, LEVEL_COUNT } Level;

// Ends with NULL.
extern const char *const LEVEL_NAMES[LEVEL_COUNT + 1];
