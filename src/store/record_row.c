#include "store/record_row.h"

#include <inttypes.h>
#include <stdio.h>

#include "base/hash.h"
#include "base/parse.h"
#include "rules/notation.h"

enum {
    ID,
    VISIT,
    SEED,
    MOVES,
    VISITOR,
    LEVEL,
    HELPED,
    TWO_PLAYERS,
    DURATION_MS,
    NAME,
    MARGIN,
    PRACTICE,
    CHECKSUM
};

#define LONGEST_GAME_MS INT64_C(1000000000000)

const char *const SIDE_NAMES[] = {"dark", "light", NULL};

// Of the values as text, so that it is the same on any machine.
static int64_t checksum_of(const GameRecord *record)
{
    char text[512];
    snprintf(text, sizeof text,
             "%" PRId64 " %" PRId64 " %" PRId64 " %s %s %s %d %d %d %" PRId64 " %s",
             (int64_t)record->id, (int64_t)record->visit, (int64_t)record->seed,
             game_transcript(&record->game).text, SIDE_NAMES[record->visitor],
             LEVEL_NAMES[record->level], record->helped, record->two_players, record->practice,
             record->duration / MILLIS(1), record->name.text);
    return (int64_t)hash_string(HASH_START, text);
}

static void bind_number(sqlite3_stmt *statement, int column, int64_t number)
{
    sqlite3_bind_int64(statement, column + 1, number);
}

static void bind_text(sqlite3_stmt *statement, int column, const char *text)
{
    // NOLINTNEXTLINE(performance-no-int-to-ptr): SQLite's own constant
    sqlite3_bind_text(statement, column + 1, text, -1, SQLITE_TRANSIENT);
}

void record_bind(sqlite3_stmt *statement, const GameRecord *record)
{
    bind_number(statement, ID, (int64_t)record->id);
    bind_number(statement, VISIT, (int64_t)record->visit);
    bind_number(statement, SEED, (int64_t)record->seed);
    bind_text(statement, MOVES, game_transcript(&record->game).text);
    bind_text(statement, VISITOR, SIDE_NAMES[record->visitor]);
    bind_text(statement, LEVEL, LEVEL_NAMES[record->level]);
    bind_number(statement, HELPED, record->helped);
    bind_number(statement, DURATION_MS, record->duration / MILLIS(1));
    bind_number(statement, TWO_PLAYERS, record->two_players);
    bind_number(statement, PRACTICE, record->practice);
    bind_text(statement, NAME, record->name.text);
    bind_number(statement, MARGIN, game_margin(&record->game, record->visitor));
    bind_number(statement, CHECKSUM, checksum_of(record));
}

bool record_read(sqlite3_stmt *statement, GameRecord *record, Error *error)
{
    int visitor = parse_choice(database_text(statement, VISITOR), SIDE_NAMES);
    int level = parse_choice(database_text(statement, LEVEL), LEVEL_NAMES);
    int64_t duration_ms = sqlite3_column_int64(statement, DURATION_MS);
    if (visitor < 0 || level < 0 || duration_ms < 0 || duration_ms > LONGEST_GAME_MS)
        return FAIL(error, "a value is out of range");

    GameRecord read = {
        .id = (uint64_t)sqlite3_column_int64(statement, ID),
        .visit = (uint64_t)sqlite3_column_int64(statement, VISIT),
        .seed = (uint64_t)sqlite3_column_int64(statement, SEED),
        .visitor = (Side)visitor,
        .level = (Level)level,
        .helped = sqlite3_column_int(statement, HELPED) != 0,
        .two_players = sqlite3_column_int(statement, TWO_PLAYERS) != 0,
        .practice = sqlite3_column_int(statement, PRACTICE) != 0,
        .duration = MILLIS(duration_ms),
    };
    snprintf(read.name.text, sizeof read.name.text, "%s", database_text(statement, NAME));
    if (!game_replay(&read.game, database_text(statement, MOVES), error))
        return false;
    if (checksum_of(&read) != sqlite3_column_int64(statement, CHECKSUM))
        return FAIL(error, "its checksum is wrong");
    *record = read;
    return true;
}
