// The store's thread, so that a slow card never delays a frame. What cannot be written is kept
// and tried again. Every function accepts NULL, for a kiosk with no store.
#pragma once

#include "store/store.h"

typedef struct StoreWorker StoreWorker;

// Takes over `store`, from which `saved` was just loaded. Writes to the eventfd `wake_fd` when it
// has news.
StoreWorker *store_worker_create(Store *store, const Saved *saved, int wake_fd);

// Makes a last attempt at whatever is unsaved.
void store_worker_destroy(StoreWorker *worker);

// Takes the changes over, which clears them, and returns at once.
void store_worker_save(StoreWorker *worker, Changes *changes);

// Whether the latest save has been tried, with or without success.
bool store_worker_is_done(StoreWorker *worker);

// Waits until it has, and until the store has been looked at for changes.
void store_worker_flush(StoreWorker *worker);

// All that is stored, read afresh after another program changed it or entries were removed; for
// the caller to free. NULL if there is nothing new. It is never older than the latest save.
Saved *store_worker_take_news(StoreWorker *worker);

StorageHealth store_worker_health(StoreWorker *worker);
