// The kiosk's memory across restarts, with its policy for trouble: a damaged file is set aside
// and a new one begun; one that is out of reach is left alone, and tried again at the next save.
// Calls block on the disk. A Store belongs to one thread at a time.
#pragma once

#include "model/health.h"
#include "store/changes.h"

typedef struct Store Store;

// Touches nothing on the disk yet.
Store *store_create(const char *directory);
void store_destroy(Store *store);

// `saved->settings` comes in as the files give it. Without a usable database, the rest is as new.
bool store_load(Store *store, Saved *saved);

// All or nothing, and on the disk once it returns true.
bool store_save(Store *store, const Changes *changes);

// Whether another program, as in an import, has written since the last store_load().
bool store_was_changed(Store *store);

StorageHealth store_health(const Store *store);
