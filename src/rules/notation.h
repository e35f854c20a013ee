// Squares, boards and games as text. A board is 64 characters from a1 to h8: X for dark, O for
// light, - for empty. A transcript is squares run together, passes unwritten: "f5d6c3".
#pragma once

#include "base/error.h"
#include "rules/game.h"

typedef struct {
    char text[3];
} SquareName;

typedef struct {
    char text[SQUARE_COUNT + 1];
} BoardText;

typedef struct {
    char text[2 * GAME_MAX_MOVES + 1];
} Transcript;

SquareName square_name(Square square);
BoardText game_board_text(const Game *game);
Transcript game_transcript(const Game *game);

// NO_SQUARE unless `text` is exactly a square's name, in either letter case.
Square square_parse(const char *text);

// Names run together, as in "a1h8". NULL is no squares.
Bitboard squares_parse(const char *text);

// Reads "BOARD SIDE" from the start of a line, and ignores what follows.
bool position_parse(const char *line, Position *position, Error *error);

// Replaces `game` only if every move of the transcript is legal.
bool game_replay(Game *game, const char *transcript, Error *error);
