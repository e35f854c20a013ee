// The store's thread, so that a slow card never delays a frame. Only the latest visit matters, so
// saves that pile up collapse into one. What cannot be written is kept and tried again.
#pragma once

#include "store/store.h"

typedef struct StoreWorker StoreWorker;

// Takes over `store`.
StoreWorker *store_worker_create(Store *store);

// Makes a last attempt at whatever is unsaved. These three accept NULL, for a kiosk with no store.
void store_worker_destroy(StoreWorker *worker);

// Copies the visit and returns at once.
void store_worker_save(StoreWorker *worker, const Visit *visit, bool with_finished_game);

// Waits until the latest save has been tried.
void store_worker_flush(StoreWorker *worker);
