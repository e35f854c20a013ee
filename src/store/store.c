#include "store/store.h"

#include <stdlib.h>

#include "base/alloc.h"
#include "base/log.h"
#include "store/game_rows.h"
#include "store/setting_rows.h"
#include "store/usage_rows.h"
#include "store/visit_rows.h"

struct Store {
    char *directory;
    Database database;
    bool failing;
    int loaded_version;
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

static int data_version(Database *database)
{
    return database_query_int(database, "PRAGMA data_version");
}

bool store_load(Store *store, Saved *saved)
{
    Database *database = begin(store, "BEGIN");
    settings_load_stored(database, &saved->settings);
    visit_load(database, &saved->visit, saved->settings.mode == MODE_HOME);
    saved->leaderboard = (Leaderboard){0};
    games_load_leaderboard(database, &saved->leaderboard);
    usage_load(database, &saved->usage);
    saved->device = device_notes_load(database);
    store->loaded_version = data_version(database);
    return commit(store) == DATABASE_OK;
}

static DatabaseStatus try_to_save(Store *store, const Changes *changes)
{
    Database *database = begin(store, "BEGIN IMMEDIATE");
    for (int i = 0; i < changes->game_count; i++)
        games_save(database, &changes->games[i]);
    for (int i = 0; i < changes->removal_count; i++)
        games_remove_from_leaderboard(database, changes->removals[i]);
    for (int i = 0; i < changes->usage.day_count; i++)
        usage_store(database, &changes->usage.days[i]);
    for (const Setting *setting = SETTINGS; setting->key; setting++) {
        if (changes->has_setting[setting - SETTINGS])
            setting_store(database, &changes->settings, setting);
    }
    if (changes->has_visit)
        visit_save(database, &changes->visit);
    if (changes->has_device)
        device_notes_save(database, &changes->device);
    return commit(store);
}

bool store_save(Store *store, const Changes *changes)
{
    DatabaseStatus status = try_to_save(store, changes);
    if (status == DATABASE_DAMAGED)
        status = try_to_save(store, changes);
    return status == DATABASE_OK;
}

bool store_was_changed(Store *store)
{
    return store->database.sqlite && data_version(&store->database) != store->loaded_version;
}

StorageHealth store_health(const Store *store)
{
    return (StorageHealth){store->failing ? STORAGE_FAILING : STORAGE_OK, store->database.error};
}
