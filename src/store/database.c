#include "store/database.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/alloc.h"

#define FILE_NAME "reversi.db"

enum { APPLICATION_ID = 0x52565253, BUSY_TIMEOUT_MS = 2000, MAX_SET_ASIDE = 5 };

// Entry N takes a file from version N to version N + 1. A released entry is never edited.
// docs/formats.md explains the columns.
static const char *const MIGRATIONS[] = {
    "CREATE TABLE games ("
    "  number INTEGER PRIMARY KEY, id INTEGER NOT NULL UNIQUE, visit INTEGER NOT NULL,"
    "  seed INTEGER NOT NULL, moves TEXT NOT NULL, visitor TEXT NOT NULL, level TEXT NOT NULL,"
    "  helped INTEGER NOT NULL, two_players INTEGER NOT NULL, duration_ms INTEGER NOT NULL,"
    "  name TEXT NOT NULL, margin INTEGER NOT NULL, practice INTEGER NOT NULL,"
    "  checksum INTEGER NOT NULL, finished_at INTEGER NOT NULL DEFAULT (strftime('%s', 'now')));"
    "CREATE INDEX games_by_result ON games (level, helped, margin DESC, duration_ms)"
    "  WHERE NOT two_players AND NOT practice;"
    "CREATE TABLE current_game ("
    "  only_row INTEGER PRIMARY KEY DEFAULT 1 CHECK (only_row = 1), id INTEGER NOT NULL,"
    "  visit INTEGER NOT NULL, seed INTEGER NOT NULL, moves TEXT NOT NULL, visitor TEXT NOT NULL,"
    "  level TEXT NOT NULL, helped INTEGER NOT NULL, two_players INTEGER NOT NULL,"
    "  duration_ms INTEGER NOT NULL, name TEXT NOT NULL, margin INTEGER NOT NULL,"
    "  practice INTEGER NOT NULL, checksum INTEGER NOT NULL);"
    "CREATE TABLE options ("
    "  name TEXT PRIMARY KEY, value TEXT NOT NULL, checksum INTEGER NOT NULL) WITHOUT ROWID;",

    "ALTER TABLE games ADD COLUMN removed INTEGER NOT NULL DEFAULT 0;"
    "CREATE INDEX games_ranked ON games (level, helped, margin DESC, duration_ms)"
    "  WHERE margin > 0 AND NOT two_players AND NOT practice AND NOT removed;"
    "CREATE TABLE settings ("
    "  name TEXT PRIMARY KEY, value TEXT NOT NULL, checksum INTEGER NOT NULL) WITHOUT ROWID;"
    "CREATE TABLE device ("
    "  name TEXT PRIMARY KEY, value TEXT NOT NULL, checksum INTEGER NOT NULL) WITHOUT ROWID;"
    "CREATE TABLE usage ("
    "  day INTEGER NOT NULL, counter TEXT NOT NULL, value INTEGER NOT NULL,"
    "  PRIMARY KEY (day, counter)) WITHOUT ROWID;",
};

static void fail(Database *database, DatabaseStatus status, const char *cause)
{
    if (database->status != DATABASE_OK)
        return;
    database->status = status;
    error_set(&database->error, "%s", cause);
}

// Our statements are fixed, so one that the schema rejects (SQLITE_ERROR) shows a damaged schema.
// A full or failing disk says nothing about the file, and must never get it set aside.
static void check(Database *database, int code)
{
    if (code == SQLITE_OK || code == SQLITE_ROW || code == SQLITE_DONE)
        return;
    bool damaged = code == SQLITE_CORRUPT || code == SQLITE_NOTADB || code == SQLITE_ERROR;
    fail(database, damaged ? DATABASE_DAMAGED : DATABASE_UNAVAILABLE,
         sqlite3_errmsg(database->sqlite));
}

void database_execute(Database *database, const char *sql)
{
    if (database->status == DATABASE_OK)
        check(database, sqlite3_exec(database->sqlite, sql, NULL, NULL, NULL));
}

sqlite3_stmt *database_prepare(Database *database, const char *sql)
{
    sqlite3_stmt *statement = NULL;
    if (database->status == DATABASE_OK)
        check(database, sqlite3_prepare_v2(database->sqlite, sql, -1, &statement, NULL));
    return statement;
}

bool database_step(Database *database, sqlite3_stmt *statement)
{
    if (database->status != DATABASE_OK)
        return false;
    int code = sqlite3_step(statement);
    check(database, code);
    return code == SQLITE_ROW;
}

void database_run(Database *database, sqlite3_stmt *statement)
{
    database_step(database, statement);
    sqlite3_finalize(statement);
}

const char *database_text(sqlite3_stmt *statement, int column)
{
    const unsigned char *text = sqlite3_column_text(statement, column);
    return text ? (const char *)text : "";
}

int database_query_int(Database *database, const char *sql)
{
    sqlite3_stmt *statement = database_prepare(database, sql);
    int value = database_step(database, statement) ? sqlite3_column_int(statement, 0) : 0;
    sqlite3_finalize(statement);
    return value;
}

// Returns the file's version: 0 if it is empty.
static int identify(Database *database)
{
    int application = database_query_int(database, "PRAGMA application_id");
    int version = database_query_int(database, "PRAGMA user_version");
    if (application == APPLICATION_ID && version > COUNT_OF(MIGRATIONS))
        fail(database, DATABASE_UNAVAILABLE, "it was written by a later release");
    if (application == APPLICATION_ID && version > 0)
        return version;
    if (database_query_int(database, "SELECT count(*) FROM sqlite_schema") > 0)
        fail(database, DATABASE_DAMAGED, "it is not a Reversi Kiosk database");
    return 0;
}

static void migrate(Database *database, int version)
{
    if (version == COUNT_OF(MIGRATIONS))
        return;
    database_execute(database, "BEGIN IMMEDIATE");
    for (version = identify(database); version < COUNT_OF(MIGRATIONS); version++)
        database_execute(database, MIGRATIONS[version]);
    char *stamp = xasprintf("PRAGMA application_id = %d; PRAGMA user_version = %d; COMMIT",
                            APPLICATION_ID, version);
    database_execute(database, stamp);
    free(stamp);
}

static void make_parents(Database *database, char *path)
{
    for (char *slash = strchr(path + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        if (access(path, F_OK) != 0 && mkdir(path, 0777) != 0)
            fail(database, DATABASE_UNAVAILABLE, strerror(errno));
        *slash = '/';
    }
}

// A reader may not write, so it takes an older file through the migrations in a private copy.
static void switch_to_copy(Database *database)
{
    sqlite3 *original = database->sqlite;
    check(database, sqlite3_open("", &database->sqlite));
    sqlite3_backup *backup = sqlite3_backup_init(database->sqlite, "main", original, "main");
    if (backup)
        check(database, sqlite3_backup_step(backup, -1));
    check(database, sqlite3_backup_finish(backup));
    sqlite3_close(original);
}

void database_open(Database *database, const char *directory, DatabaseAccess access)
{
    *database = (Database){0};
    // "./" keeps SQLite from reading a directory named "file:..." as a URI.
    char *path = xasprintf("%s%s/" FILE_NAME, directory[0] == '/' ? "" : "./", directory);
    if (access == DATABASE_WRITE)
        make_parents(database, path);
    int flags = access == DATABASE_WRITE ? SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE
                                         : SQLITE_OPEN_READONLY;
    if (sqlite3_open_v2(path, &database->sqlite, flags, NULL) != SQLITE_OK)
        fail(database, DATABASE_UNAVAILABLE, strerror(sqlite3_system_errno(database->sqlite)));
    free(path);
    sqlite3_busy_timeout(database->sqlite, BUSY_TIMEOUT_MS);

    int version = identify(database);
    if (access == DATABASE_WRITE) {
        // FULL, because in WAL mode anything less can lose the last moves to a power cut.
        database_execute(database, "PRAGMA synchronous = FULL; PRAGMA journal_mode = WAL");
        migrate(database, version);
    } else if (version == 0) {
        fail(database, DATABASE_UNAVAILABLE, "the kiosk has not set it up yet");
    } else if (version < COUNT_OF(MIGRATIONS)) {
        switch_to_copy(database);
        migrate(database, version);
    }
}

void database_close(Database *database)
{
    sqlite3_close(database->sqlite);
    database->sqlite = NULL;
}

// Once all are taken the last is used again, which keeps the oldest and longest history.
static char *name_to_set_aside(const char *directory)
{
    for (int number = 1;; number++) {
        char *name = xasprintf("%s/damaged-%d.db", directory, number);
        if (number == MAX_SET_ASIDE || access(name, F_OK) != 0)
            return name;
        free(name);
    }
}

bool database_set_aside(const char *directory, Error *error)
{
    // The database goes last: a new one must never meet the old log.
    static const char *const SUFFIXES[] = {"-shm", "-wal", "-journal", ""};
    char *name = name_to_set_aside(directory);
    bool moved = true;
    for (int i = 0; i < COUNT_OF(SUFFIXES) && moved; i++) {
        char *from = xasprintf("%s/" FILE_NAME "%s", directory, SUFFIXES[i]);
        char *to = xasprintf("%s%s", name, SUFFIXES[i]);
        if (rename(from, to) != 0 && errno != ENOENT)
            moved = FAIL(error, "cannot rename %s: %s", from, strerror(errno));
        free(from);
        free(to);
    }
    free(name);
    return moved;
}
