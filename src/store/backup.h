// Keeps two verified backups. Each is made by a thread and a connection of its own, so that moves
// are saved meanwhile. One is due by how much has been played, since the date cannot be trusted.
#pragma once

#include "base/micros.h"
#include "store/database.h"

typedef struct Backups Backups;

// Borrows `directory`.
Backups *backups_create(const char *directory);
void backups_destroy(Backups *backups);

// Whether `database` has got far enough ahead of the newest backup. Never while one is being made.
bool backups_are_due(Backups *backups, Database *database, Micros now);

// After backups_are_due() has said so.
void backups_start(Backups *backups, Micros now);

// Logs the failure of one that has ended. Returns true if the database itself looked damaged.
bool backups_collect(Backups *backups, bool wait);

// Gives up the one being made, and forgets what was known of the files.
void backups_cancel(Backups *backups);
