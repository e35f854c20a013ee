// Copies a database through SQLite to SCRATCH_FILE, and verifies the copy. Backups and recovery
// both start this way, and give the file its real name only when it is whole.
#pragma once

#include <stdatomic.h>

#include "store/database.h"

// Leaves `copy` open for writing, with no journal, and with the status of the whole attempt. With
// no `source` the copy is empty. Another thread may set `*cancelled`, if that is not NULL.
void copy_make(Database *copy, const char *directory, const char *source, atomic_bool *cancelled);

// Closes it. If all went well it is then on the disk, and otherwise gone.
bool copy_finish(Database *copy, const char *directory);
