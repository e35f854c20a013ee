#include "store/game_rows.h"

#include <inttypes.h>

#include "base/log.h"
#include "store/record_row.h"

// As in the index games_ranked.
#define IS_RANKED "margin > 0 AND NOT two_players AND NOT practice AND NOT removed"

void games_save(Database *database, const GameRecord *record)
{
    sqlite3_stmt *statement = database_prepare(
        database, "REPLACE INTO games (" RECORD_COLUMNS ", number) VALUES (" RECORD_VALUES
                  ", (SELECT number FROM games WHERE id = ?1))");
    record_bind(statement, record);
    database_run(database, statement);
}

void games_remove_from_leaderboard(Database *database, Removal removal)
{
    sqlite3_stmt *statement = database_prepare(
        database, removal.whole_level ? "UPDATE games SET removed = 1 WHERE " IS_RANKED
                                        " AND level = ?"
                                      : "UPDATE games SET removed = 1 WHERE id = ?");
    if (removal.whole_level)
        sqlite3_bind_text(statement, 1, LEVEL_NAMES[removal.level], -1, SQLITE_STATIC);
    else
        sqlite3_bind_int64(statement, 1, (int64_t)removal.game_id);
    database_run(database, statement);
}

// A damaged row is passed over quietly here; `reversi-ctl games` names it.
static void feed(Database *database, sqlite3_stmt *row, Leaderboard *leaderboard,
                 void (*note)(Leaderboard *, const GameRecord *))
{
    while (database_step(database, row)) {
        GameRecord record;
        Error error;
        if (!record_read(row, &record, &error))
            continue;
        note(leaderboard, &record);
        if (sqlite3_column_int(row, RECORD_COLUMN_COUNT))
            leaderboard_remove(leaderboard, (Removal){record.level, .game_id = record.id});
    }
    sqlite3_finalize(row);
}

// Each query walks an index and stops, so ten years of games load as fast as ten.
void games_load_leaderboard(Database *database, Leaderboard *leaderboard)
{
    sqlite3_stmt *recent = database_prepare(
        database,
        "SELECT " RECORD_COLUMNS
        ", removed FROM (SELECT * FROM games ORDER BY number DESC LIMIT ?) ORDER BY number");
    sqlite3_bind_int(recent, 1, RECENT_GAMES);
    feed(database, recent, leaderboard, leaderboard_note_recent);

    for (int level = 0; level < LEVEL_COUNT; level++) {
        for (int helped = 0; helped <= 1; helped++) {
            sqlite3_stmt *best =
                database_prepare(database, "SELECT " RECORD_COLUMNS ", removed FROM games"
                                           " WHERE " IS_RANKED " AND level = ? AND helped = ?"
                                           " ORDER BY margin DESC, duration_ms, number LIMIT ?");
            sqlite3_bind_text(best, 1, LEVEL_NAMES[level], -1, SQLITE_STATIC);
            sqlite3_bind_int(best, 2, helped);
            sqlite3_bind_int(best, 3, ALL_TIME_KEPT);
            feed(database, best, leaderboard, leaderboard_note_all_time);
        }
    }
}

int games_for_each(Database *database, void (*visit)(void *context, const FinishedGame *game),
                   void *context)
{
    sqlite3_stmt *row =
        database_prepare(database, "SELECT " RECORD_COLUMNS
                                   ", number, finished_at, removed FROM games ORDER BY number");
    int damaged = 0;
    while (database_step(database, row)) {
        FinishedGame game = {
            .number = sqlite3_column_int64(row, RECORD_COLUMN_COUNT),
            .finished_at = sqlite3_column_int64(row, RECORD_COLUMN_COUNT + 1),
            .removed = sqlite3_column_int(row, RECORD_COLUMN_COUNT + 2) != 0,
        };
        Error error;
        if (record_read(row, &game.record, &error)) {
            visit(context, &game);
        } else {
            log_warning("game %" PRId64 " is damaged: %s", game.number, error.message);
            damaged++;
        }
    }
    sqlite3_finalize(row);
    return damaged;
}
