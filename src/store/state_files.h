// The files in the state directory: their names, and the calls that make a change to them last.
// Names are relative to `directory`.
#pragma once

#include "model/health.h"

#define STATE_DEFAULT_DIRECTORY "/var/lib/reversi-kiosk"

#define DATABASE_FILE "reversi.db"
#define RECOVERED_FILE "recovered.db" // whole, and about to take the database's place
#define SCRATCH_FILE "unfinished.db"  // a copy that is being made

enum { BACKUP_COUNT = 2, MAX_DAMAGED_FILES = 5, NO_SUCH_FILE = -1, SIZE_UNKNOWN = -2 };

// Newest first.
extern const char *const BACKUP_FILES[BACKUP_COUNT];

typedef struct {
    char text[32];
} FileName;

// `number` is from 1.
FileName damaged_file_name(int number, const char *suffix);

// The caller frees it.
char *state_path(const char *directory, const char *name);

// NO_SUCH_FILE, or SIZE_UNKNOWN if the disk will not say.
int64_t state_file_size(const char *directory, const char *name);

// With its parents.
bool state_make_directory(const char *directory, Error *error);

// On the disk once it returns true. For these three, a file that is not there is no failure.
bool state_rename(const char *directory, const char *from, const char *to, Error *error);
bool state_remove(const char *directory, const char *name, Error *error);
// Not for a file that this process has open in SQLite, whose locks it would drop.
bool state_read_through(const char *directory, const char *name, Error *error);

// "." is the directory itself.
bool state_sync(const char *directory, const char *name, Error *error);

// What can be told without opening the database. The state is STORAGE_OK, or STORAGE_FAILING if
// the directory cannot be reached.
StorageHealth state_inspect(const char *directory);
