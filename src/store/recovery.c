#include "store/recovery.h"

#include <stdio.h>

#include "base/log.h"
#include "store/copy.h"
#include "store/salvage.h"
#include "store/schema.h"
#include "store/visit_rows.h"

// The database itself is last: while it is still there, its number is still free.
static const char *const SUFFIXES[] = {"-shm", "-wal", "-journal", ""};

static FileName live_file_name(const char *suffix)
{
    FileName name;
    snprintf(name.text, sizeof name.text, DATABASE_FILE "%s", suffix);
    return name;
}

// Closes it. A file counts as damaged only if the disk hands over every byte of it.
static DatabaseStatus examine(Database *database, const char *directory, const char *name,
                              Error *finding)
{
    database_verify(database);
    database_close(database);
    if (database->status == DATABASE_OK)
        return DATABASE_OK;
    *finding = database->error;
    FileName log;
    snprintf(log.text, sizeof log.text, "%s-wal", name);
    bool is_damaged = database->status == DATABASE_DAMAGED &&
                      state_read_through(directory, name, finding) &&
                      state_read_through(directory, log.text, finding);
    return is_damaged ? DATABASE_DAMAGED : DATABASE_UNAVAILABLE;
}

// A copy can look damaged for trouble with the new file, which is no reason to pass a backup over.
static void copy_backup(Database *copy, const char *directory, const char *name)
{
    copy_make(copy, directory, name, NULL);
    if (copy->status != DATABASE_DAMAGED)
        return;
    Database backup;
    database_open_file(&backup, directory, name, DATABASE_WRITE);
    if (examine(&backup, directory, name, &copy->error) != DATABASE_DAMAGED)
        copy->status = DATABASE_UNAVAILABLE;
}

// Returns the name of the backup that `copy` was made from; NULL if it starts empty.
static const char *copy_best_backup(Database *copy, const char *directory)
{
    for (int i = 0; i < BACKUP_COUNT; i++) {
        if (state_file_size(directory, BACKUP_FILES[i]) == NO_SUCH_FILE)
            continue;
        copy_backup(copy, directory, BACKUP_FILES[i]);
        if (copy->status != DATABASE_DAMAGED)
            return BACKUP_FILES[i];
        log_warning("%s is damaged too: %s", BACKUP_FILES[i], copy->error.message);
        database_close(copy);
    }
    copy_make(copy, directory, NULL, NULL);
    return NULL;
}

// Once all numbers are taken the last is used again, which keeps the oldest and longest history.
static bool free_last_number(const char *directory, Error *error)
{
    for (int i = 0; i < COUNT_OF(SUFFIXES); i++) {
        if (!state_remove(directory, damaged_file_name(MAX_DAMAGED_FILES, SUFFIXES[i]).text, error))
            return false;
    }
    return true;
}

static bool rebuild(const char *directory, const Visit *visit, Error *error)
{
    Error finding = *error;
    Database copy;
    const char *backup = copy_best_backup(&copy, directory);
    schema_migrate(&copy);
    database_execute(&copy, "BEGIN");
    if (copy.status == DATABASE_OK)
        salvage(directory, &copy);
    if (visit)
        visit_save(&copy, visit);
    database_execute(&copy, "COMMIT");
    if (!copy_finish(&copy, directory))
        return FAIL(error, "it is damaged, and cannot be rebuilt yet: %s", copy.error.message);
    if (!free_last_number(directory, error) ||
        !state_rename(directory, SCRATCH_FILE, RECOVERED_FILE, error))
        return false;
    log_warning("the database in %s is damaged (%s); it is kept there as damaged-N.db, and play "
                "goes on with %s%swhat could be salvaged",
                directory, finding.message, backup ? backup : "", backup ? " and " : "");
    return true;
}

// Each rename is on the disk before the next, so the new database never meets the old log.
static bool put_in_place(const char *directory, Error *error)
{
    int number = 1;
    while (number < MAX_DAMAGED_FILES &&
           state_file_size(directory, damaged_file_name(number, "").text) != NO_SUCH_FILE)
        number++;
    if (!state_sync(directory, ".", error))
        return false;
    for (int i = 0; i < COUNT_OF(SUFFIXES); i++) {
        if (!state_rename(directory, live_file_name(SUFFIXES[i]).text,
                          damaged_file_name(number, SUFFIXES[i]).text, error))
            return false;
    }
    return state_rename(directory, RECOVERED_FILE, DATABASE_FILE, error);
}

bool recovery_run(const char *directory, const Visit *visit, Error *error)
{
    int64_t recovered = state_file_size(directory, RECOVERED_FILE);
    if (recovered == SIZE_UNKNOWN)
        return FAIL(error, "the directory cannot be read");
    if (recovered == NO_SUCH_FILE) {
        Database database;
        database_open(&database, directory, DATABASE_WRITE);
        DatabaseStatus status = examine(&database, directory, DATABASE_FILE, error);
        if (status != DATABASE_DAMAGED)
            return status == DATABASE_OK;
        if (!rebuild(directory, visit, error))
            return false;
    }
    return put_in_place(directory, error);
}
