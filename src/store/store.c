#include "store/store.h"

#include <stdlib.h>

#include "base/alloc.h"
#include "base/log.h"
#include "store/game_rows.h"
#include "store/visit_rows.h"

struct Store {
    char *directory;
    Database database;
    bool failing;
};

Store *store_create(const char *directory)
{
    Store *store = xcalloc(1, sizeof *store);
    store->directory = xasprintf("%s", directory);
    return store;
}

void store_destroy(Store *store)
{
    if (!store)
        return;
    database_close(&store->database);
    free(store->directory);
    free(store);
}

static Database *begin(Store *store, const char *sql)
{
    if (!store->database.sqlite)
        database_open(&store->database, store->directory, DATABASE_WRITE);
    database_execute(&store->database, sql);
    return &store->database;
}

// Returns DATABASE_DAMAGED only once the file is out of the way, so that it is worth trying again.
static DatabaseStatus commit(Store *store)
{
    Database *database = &store->database;
    database_execute(database, "COMMIT");
    if (database->status == DATABASE_OK) {
        if (store->failing)
            log_info("saving in %s works again", store->directory);
        store->failing = false;
        return DATABASE_OK;
    }

    database_close(database);
    if (database->status == DATABASE_DAMAGED &&
        database_set_aside(store->directory, &database->error)) {
        log_warning("the database in %s is damaged (%s); it is kept there as damaged-N.db",
                    store->directory, database->error.message);
        return DATABASE_DAMAGED;
    }
    if (!store->failing)
        log_warning("cannot use the database in %s: %s; playing on from memory", store->directory,
                    database->error.message);
    store->failing = true;
    return DATABASE_UNAVAILABLE;
}

void store_load(Store *store, Visit *visit, Leaderboard *leaderboard, bool at_home)
{
    Database *database = begin(store, "BEGIN");
    visit_load(database, visit, at_home);
    games_load_leaderboard(database, leaderboard);
    commit(store);
}

static DatabaseStatus try_to_save(Store *store, const Visit *visit, const GameRecord *finished,
                                  int finished_count)
{
    Database *database = begin(store, "BEGIN IMMEDIATE");
    for (int i = 0; i < finished_count; i++)
        games_save(database, &finished[i]);
    visit_save(database, visit);
    return commit(store);
}

bool store_save(Store *store, const Visit *visit, const GameRecord *finished, int finished_count)
{
    DatabaseStatus status = try_to_save(store, visit, finished, finished_count);
    if (status == DATABASE_DAMAGED)
        status = try_to_save(store, visit, finished, finished_count);
    return status == DATABASE_OK;
}
