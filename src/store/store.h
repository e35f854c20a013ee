// The kiosk's memory across restarts, with its policy for trouble: a damaged file is set aside
// and a new one begun; one that is out of reach is left alone, and tried again at the next save.
// Calls block on the disk. A Store belongs to one thread at a time.
#pragma once

#include "model/leaderboard.h"
#include "model/visit.h"

typedef struct Store Store;

// Touches nothing on the disk yet.
Store *store_create(const char *directory);
void store_destroy(Store *store);

// Gives a new visit if there is none to be had. `leaderboard` has to start empty.
void store_load(Store *store, Visit *visit, Leaderboard *leaderboard, bool at_home);

// All or nothing, and on the disk once it returns true.
bool store_save(Store *store, const Visit *visit, const GameRecord *finished, int finished_count);
