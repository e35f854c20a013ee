// A GameRecord as a row, the same in the tables of the current game and of finished ones.
// Flash memory can flip a bit that SQLite will never notice, so each row has a checksum.
#pragma once

#include "model/record.h"
#include "store/database.h"

#define RECORD_COLUMNS                                                                             \
    "id, visit, seed, moves, visitor, level, helped, two_players, duration_ms, name, margin, "     \
    "practice, checksum"
#define RECORD_VALUES "?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?"

enum { RECORD_COLUMN_COUNT = 13 };

extern const char *const SIDE_NAMES[];

// To a statement whose first parameters are RECORD_VALUES.
void record_bind(sqlite3_stmt *statement, const GameRecord *record);

// From a row whose first columns are RECORD_COLUMNS. Changes `record` only if all is sound.
bool record_read(sqlite3_stmt *statement, GameRecord *record, Error *error);
