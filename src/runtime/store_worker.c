#include "runtime/store_worker.h"

#include <stdlib.h>
#include <string.h>

#include "base/alloc.h"
#include "base/log.h"
#include "platform/system.h"
#include "runtime/thread.h"

#define RETRY_INTERVAL SECONDS(10)

// Days of play, in 250 kB.
enum { MAX_UNSAVED_GAMES = 256 };

typedef struct {
    Visit visit;
    int game_count;
    GameRecord games[MAX_UNSAVED_GAMES];
} Batch;

struct StoreWorker {
    Thread thread;
    Store *store;
    Batch writing; // the worker's own

    // Under the thread's lock. Saves are numbered, to tell which have been tried and written.
    Batch unsaved;
    uint64_t save_of_game[MAX_UNSAVED_GAMES];
    uint64_t asked, tried, written;
};

static void drop_oldest_games(StoreWorker *worker, int count)
{
    size_t left = (size_t)(worker->unsaved.game_count -= count);
    memmove(worker->unsaved.games, worker->unsaved.games + count, left * sizeof(GameRecord));
    memmove(worker->save_of_game, worker->save_of_game + count, left * sizeof(uint64_t));
}

// Called with the lock held, which it lets go while the disk works.
static void write_unsaved(StoreWorker *worker)
{
    Batch *batch = &worker->writing;
    uint64_t save = worker->asked;
    batch->visit = worker->unsaved.visit;
    batch->game_count = worker->unsaved.game_count;
    memcpy(batch->games, worker->unsaved.games, (size_t)batch->game_count * sizeof(GameRecord));

    thread_unlock(&worker->thread);
    bool written = store_save(worker->store, &batch->visit, batch->games, batch->game_count);
    thread_lock(&worker->thread);

    worker->tried = save;
    if (written) {
        int count = 0;
        while (count < worker->unsaved.game_count && worker->save_of_game[count] <= save)
            count++;
        drop_oldest_games(worker, count);
        worker->written = save;
    }
    thread_notify(&worker->thread);
}

static void *work(void *context)
{
    StoreWorker *worker = context;
    Micros retry_at = NEVER;
    thread_lock(&worker->thread);
    while (!worker->thread.quitting) {
        if (worker->tried == worker->asked && system_now() < retry_at) {
            thread_wait(&worker->thread, retry_at);
            continue;
        }
        write_unsaved(worker);
        retry_at = worker->written == worker->tried ? NEVER : system_now() + RETRY_INTERVAL;
    }
    if (worker->written != worker->asked)
        write_unsaved(worker);
    thread_unlock(&worker->thread);
    return NULL;
}

StoreWorker *store_worker_create(Store *store)
{
    StoreWorker *worker = xcalloc(1, sizeof *worker);
    worker->store = store;
    thread_start(&worker->thread, "store", work, worker);
    return worker;
}

void store_worker_destroy(StoreWorker *worker)
{
    if (!worker)
        return;
    thread_finish(&worker->thread);
    store_destroy(worker->store);
    free(worker);
}

static void queue_game(StoreWorker *worker, const GameRecord *record)
{
    Batch *unsaved = &worker->unsaved;
    if (unsaved->game_count > 0 && unsaved->games[unsaved->game_count - 1].id == record->id)
        unsaved->game_count--;
    if (unsaved->game_count == MAX_UNSAVED_GAMES) {
        log_warning("%d finished games are waiting to be saved; dropping the oldest",
                    MAX_UNSAVED_GAMES);
        drop_oldest_games(worker, 1);
    }
    worker->save_of_game[unsaved->game_count] = worker->asked;
    unsaved->games[unsaved->game_count++] = *record;
}

void store_worker_save(StoreWorker *worker, const Visit *visit, bool with_finished_game)
{
    if (!worker)
        return;
    thread_lock(&worker->thread);
    worker->asked++;
    worker->unsaved.visit = *visit;
    if (with_finished_game)
        queue_game(worker, &visit->record);
    thread_notify(&worker->thread);
    thread_unlock(&worker->thread);
}

void store_worker_flush(StoreWorker *worker)
{
    if (!worker)
        return;
    thread_lock(&worker->thread);
    while (worker->tried != worker->asked)
        thread_wait(&worker->thread, NEVER);
    thread_unlock(&worker->thread);
}
