#include "store/store.h"

#include <inttypes.h>
#include <stdlib.h>

#include "base/alloc.h"
#include "base/log.h"
#include "store/backup.h"
#include "store/game_rows.h"
#include "store/recovery.h"
#include "store/saved_rows.h"
#include "store/visit_rows.h"

enum { GAMES_KEPT = 1000000, USAGE_DAYS_KEPT = 4000 };

struct Store {
    char *directory;
    Database database;
    Backups *backups;
    bool failing;
    bool loaded;
    int loaded_version;    // 0 if the connection is newer than the load
    bool has_saved_a_game; // so that the stored one is not from an earlier run
    bool may_need_backup;
    UsageAttempts usage_attempts;
    uint64_t crashing_game; // its id, while it is still the saved game

    // As last loaded or saved, so that a recovery never takes the game in play back.
    bool has_visit;
    Visit visit;
};

Store *store_create(const char *directory)
{
    Store *store = xcalloc(1, sizeof *store);
    store->directory = xasprintf("%s", directory);
    store->backups = backups_create(store->directory);
    crash_count_prepare(directory);
    return store;
}

void store_destroy(Store *store)
{
    if (!store)
        return;
    crash_count_clear();
    backups_destroy(store->backups);
    database_close(&store->database);
    free(store->directory);
    free(store);
}

// SQLite would go on writing to a file that has been deleted.
static bool is_open(Store *store)
{
    int has_moved = 0;
    if (store->database.sqlite)
        sqlite3_file_control(store->database.sqlite, "main", SQLITE_FCNTL_HAS_MOVED, &has_moved);
    return store->database.sqlite && !has_moved;
}

static Database *begin(Store *store, const char *sql)
{
    if (!is_open(store)) {
        database_close(&store->database);
        database_open(&store->database, store->directory, DATABASE_WRITE);
        store->loaded_version = 0;
    }
    database_execute(&store->database, sql);
    return &store->database;
}

// Closes a database that has failed. Returns whether it is worth trying again at once.
static bool deal_with_failure(Store *store)
{
    Database *database = &store->database;
    database_close(database);
    if (database->status == DATABASE_DAMAGED) {
        backups_cancel(store->backups);
        if (recovery_run(store->directory, store->has_visit ? &store->visit : NULL,
                         &database->error))
            return true;
    }
    if (!store->failing)
        log_warning("cannot use the database in %s: %s; playing on from memory", store->directory,
                    database->error.message);
    store->failing = true;
    return false;
}

static bool commit(Store *store)
{
    database_execute(&store->database, "COMMIT");
    return store->database.status == DATABASE_OK;
}

static int data_version(Database *database)
{
    return database_query_int(database, "PRAGMA data_version");
}

static void load_from(Store *store, Database *database, Saved *saved)
{
    GameMark game = visit_mark_game(database);
    if (!store->loaded && game.id != 0 && !crash_count_admit(game))
        store->crashing_game = game.id;
    saved_load(database, saved, game.id == 0 || game.id != store->crashing_game);
}

// The options go too, since they may be what does it.
static void set_crashing_game_aside(Store *store)
{
    Database *database = begin(store, "BEGIN IMMEDIATE");
    if (visit_mark_game(database).id == store->crashing_game) {
        visit_set_game_aside(database, "crashes");
        database_execute(database, "DELETE FROM options");
    }
    if (!commit(store))
        return;
    log_warning("the program crashed three times in a row with the saved game, which is now in "
                "the table games_set_aside");
    store->crashing_game = 0;
    crash_count_clear();
}

static bool try_to_load(Store *store, Saved *saved)
{
    Database *database = begin(store, "BEGIN");
    load_from(store, database, saved);
    store->loaded_version = data_version(database);
    if (!commit(store) || store->crashing_game == 0)
        return database->status == DATABASE_OK;
    set_crashing_game_aside(store);
    return database->status == DATABASE_OK && try_to_load(store, saved);
}

// A disk that is full or read-only still has the game to show.
static bool load_without_writing(Store *store, Saved *saved)
{
    Database database;
    database_open(&database, store->directory, DATABASE_READ);
    database_execute(&database, "BEGIN");
    load_from(store, &database, saved);
    // A failed database gives nothing, which clears what it gave before it failed.
    if (database.status != DATABASE_OK)
        saved_load(&database, saved, false);
    database_close(&database);
    return database.status == DATABASE_OK;
}

static void note_success(Store *store)
{
    if (store->failing)
        log_info("saving in %s works again", store->directory);
    store->failing = false;
}

bool store_load(Store *store, Saved *saved)
{
    bool loaded = try_to_load(store, saved);
    if (!loaded && deal_with_failure(store) && !(loaded = try_to_load(store, saved)))
        deal_with_failure(store);
    if (loaded)
        note_success(store);
    else if (!load_without_writing(store, saved))
        return false;

    if (!store->loaded && state_inspect(store->directory).is_in_memory)
        log_warning("%s is on tmpfs or an overlay, which may forget everything at power-off",
                    store->directory);
    store->may_need_backup |= store->loaded;
    store->loaded = store->has_visit = true;
    store->visit = saved->visit;
    return true;
}

static bool try_to_save(Store *store, const Changes *changes)
{
    Database *database = begin(store, "BEGIN IMMEDIATE");
    saved_apply(database, changes, changes->started_blind && !store->has_saved_a_game,
                &store->usage_attempts);
    bool saves_game =
        changes->has_visit && visit_mark_game(database).id == changes->visit.record.id;
    if (!commit(store))
        return false;
    if (saves_game) {
        store->has_saved_a_game = store->has_visit = true;
        store->visit = changes->visit;
    }
    return true;
}

bool store_save(Store *store, const Changes *changes)
{
    // Whether or not it can be written, the game has been played on without a crash.
    const GameRecord *record = &changes->visit.record;
    if (changes->has_visit)
        crash_count_follow((GameMark){record->id, record->game.move_count});

    bool saved = try_to_save(store, changes);
    if (!saved && deal_with_failure(store) && !(saved = try_to_save(store, changes)))
        deal_with_failure(store);
    if (!saved)
        return false;

    note_success(store);
    store->usage_attempts = (UsageAttempts){0};
    store->may_need_backup = true;
    return true;
}

bool store_was_changed(Store *store)
{
    if (!is_open(store))
        return !store->failing;
    int version = data_version(&store->database);
    if (store->database.status != DATABASE_OK)
        return deal_with_failure(store);
    return version != store->loaded_version;
}

void store_maintain(Store *store, Micros now, bool wait)
{
    Database *database = &store->database;
    if (store->may_need_backup && is_open(store) &&
        backups_are_due(store->backups, database, now)) {
        games_trim(database, GAMES_KEPT);
        usage_trim(database, USAGE_DAYS_KEPT);
        store->may_need_backup = false;
        if (database->status == DATABASE_OK)
            backups_start(store->backups, now);
    }
    if (backups_collect(store->backups, wait))
        database_fail(database, DATABASE_DAMAGED, "it cannot be backed up");
    if (database->sqlite && database->status != DATABASE_OK)
        deal_with_failure(store);
}

StorageHealth store_health(const Store *store)
{
    StorageHealth health = state_inspect(store->directory);
    if (store->failing) {
        health.state = STORAGE_FAILING;
        health.cause = store->database.error;
    }
    return health;
}
