#include "store/salvage.h"

#include "store/game_rows.h"
#include "store/pair_rows.h"
#include "store/record_row.h"
#include "store/visit_rows.h"

#define LONGEST_LEAP (INT64_C(1) << 22)
#define GAMES_AFTER(removed)                                                                       \
    "SELECT " RECORD_COLUMNS ", number, finished_at, " removed                                     \
    " FROM games WHERE number > ? ORDER BY number"

// Returns whether there was damage to get past.
static bool get_past_damage(Database *from)
{
    if (from->status != DATABASE_DAMAGED)
        return false;
    from->status = DATABASE_OK;
    return true;
}

// Returns the number of the last sound game, or `after` if there was none.
static int64_t copy_games(Database *from, Database *to, int64_t after)
{
    bool has_removed = database_query_int(from, "PRAGMA user_version") != 1;
    sqlite3_stmt *row =
        database_prepare(from, has_removed ? GAMES_AFTER("removed") : GAMES_AFTER("0"));
    sqlite3_bind_int64(row, 1, after);
    sqlite3_stmt *restore = games_prepare_restore(to);
    while (database_step(from, row)) {
        FinishedGame game = {
            .number = sqlite3_column_int64(row, RECORD_COLUMN_COUNT),
            .finished_at = sqlite3_column_int64(row, RECORD_COLUMN_COUNT + 1),
            .removed = sqlite3_column_int(row, RECORD_COLUMN_COUNT + 2) != 0,
        };
        if (record_read(row, &game.record, &(Error){0})) {
            games_restore(to, restore, &game);
            after = CLAMP(game.number, after, after + LONGEST_LEAP);
        }
    }
    sqlite3_finalize(restore);
    sqlite3_finalize(row);
    return after;
}

// A bad page ends a query, so the next starts further on, and further each time that it fails.
static void salvage_games(Database *from, Database *to)
{
    int64_t after = 0;
    for (int64_t leap = 1; leap < LONGEST_LEAP; after += leap) {
        int64_t reached = copy_games(from, to, after);
        if (!get_past_damage(from))
            return;
        leap = reached > after ? 1 : leap + 1 + leap / 4;
        after = reached;
    }
}

static void salvage_current_game(Database *from, Database *to)
{
    sqlite3_stmt *row = database_prepare(from, "SELECT " RECORD_COLUMNS " FROM current_game");
    GameRecord record;
    if (database_step(from, row) && record_read(row, &record, &(Error){0}))
        visit_save_game(to, &record);
    sqlite3_finalize(row);
    get_past_damage(from);
}

// Counts have no checksums, so these are trusted as far as they were before the damage.
static void salvage_usage(Database *from, Database *to)
{
    sqlite3_stmt *row = database_prepare(from, "SELECT day, counter, value FROM usage");
    sqlite3_stmt *replace = database_prepare(to, "REPLACE INTO usage VALUES (?, ?, ?)");
    while (database_step(from, row)) {
        sqlite3_bind_int(replace, 1, sqlite3_column_int(row, 0));
        sqlite3_bind_text(replace, 2, database_text(row, 1), -1, SQLITE_STATIC);
        sqlite3_bind_int64(replace, 3, sqlite3_column_int64(row, 2));
        database_step(to, replace);
        sqlite3_reset(replace);
    }
    sqlite3_finalize(replace);
    sqlite3_finalize(row);
    get_past_damage(from);
}

void salvage(const char *directory, Database *to)
{
    // SQLite would delete the log of an empty file.
    int64_t size = state_file_size(directory, DATABASE_FILE);
    if (size == NO_SUCH_FILE || size == 0)
        return;
    Database from;
    database_open_file(&from, directory, DATABASE_FILE, DATABASE_READ);
    // With this, SQLite reads what there is of a file that is cut short or has a bad schema.
    database_execute(&from, "PRAGMA writable_schema = ON; PRAGMA cell_size_check = ON");
    get_past_damage(&from);

    salvage_games(&from, to);
    salvage_current_game(&from, to);
    salvage_usage(&from, to);
    for (PairTable table = PAIRS_OPTIONS; table <= PAIRS_DEVICE; table++) {
        pairs_salvage(&from, to, table);
        get_past_damage(&from);
    }
    if (from.status != DATABASE_OK)
        database_fail(to, from.status, from.error.message);
    database_close(&from);
}
