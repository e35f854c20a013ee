#include "runtime/store_worker.h"

#include <stdlib.h>
#include <sys/eventfd.h>

#include "base/alloc.h"
#include "platform/system.h"
#include "runtime/thread.h"

// Between looks at the store, and tries at a save that failed.
#define ROUND_INTERVAL SECONDS(5)
#define STALL_TIME SECONDS(10)

struct StoreWorker {
    Thread thread;
    int wake_fd;

    // The worker's own.
    Store *store;
    Settings file_settings;
    Changes writing;

    // Under the thread's lock. Saves are numbered, to tell which have been tried and written.
    Changes unsaved;
    uint64_t asked, tried, written;
    uint64_t rounds_asked, rounds_done;
    bool owes_news;
    Saved *news;
    StorageHealth health;
    Micros busy_since;
};

static void leave_for_disk(StoreWorker *worker)
{
    worker->busy_since = system_now();
    thread_unlock(&worker->thread);
}

static void return_from_disk(StoreWorker *worker)
{
    StorageHealth health = store_health(worker->store);
    thread_lock(&worker->thread);
    worker->health = health;
    worker->busy_since = NEVER;
}

static void write_unsaved(StoreWorker *worker)
{
    uint64_t save = worker->asked;
    changes_take_over(&worker->writing, &worker->unsaved);
    // The next best wins move up into the places that are freed.
    worker->owes_news |= worker->writing.removal_count > 0;

    leave_for_disk(worker);
    bool written = store_save(worker->store, &worker->writing);
    return_from_disk(worker);

    worker->tried = save;
    if (written) {
        changes_clear(&worker->writing);
        worker->written = save;
    }
}

static void look_for_news(StoreWorker *worker)
{
    uint64_t save = worker->asked;
    bool owed = worker->owes_news;

    leave_for_disk(worker);
    Saved *news = owed || store_was_changed(worker->store) ? xcalloc(1, sizeof *news) : NULL;
    if (news)
        news->settings = worker->file_settings;
    bool loaded = news && store_load(worker->store, news);
    return_from_disk(worker);

    if (!news)
        return;
    worker->owes_news = !loaded || worker->asked != save;
    if (worker->owes_news) {
        free(news);
        return;
    }
    free(worker->news);
    worker->news = news;
    eventfd_write(worker->wake_fd, 1);
}

static void *work(void *context)
{
    StoreWorker *worker = context;
    Micros round_at = system_now() + ROUND_INTERVAL;
    thread_lock(&worker->thread);
    while (!worker->thread.quitting) {
        uint64_t round = worker->rounds_asked;
        if (worker->tried == worker->asked && worker->rounds_done == round &&
            system_now() < round_at) {
            thread_wait(&worker->thread, round_at);
            continue;
        }
        if (worker->written != worker->asked)
            write_unsaved(worker);
        if (worker->written == worker->asked)
            look_for_news(worker);
        worker->rounds_done = round;
        round_at = system_now() + ROUND_INTERVAL;
        thread_notify(&worker->thread);
    }
    if (worker->written != worker->asked)
        write_unsaved(worker);
    thread_unlock(&worker->thread);
    return NULL;
}

StoreWorker *store_worker_create(Store *store, const Saved *saved, int wake_fd)
{
    StoreWorker *worker = xcalloc(1, sizeof *worker);
    worker->wake_fd = wake_fd;
    worker->store = store;
    worker->file_settings = saved->settings;
    worker->health = store_health(store);
    worker->busy_since = NEVER;
    thread_start(&worker->thread, "store", work, worker);
    return worker;
}

void store_worker_destroy(StoreWorker *worker)
{
    if (!worker)
        return;
    thread_finish(&worker->thread);
    store_destroy(worker->store);
    free(worker->news);
    free(worker);
}

void store_worker_save(StoreWorker *worker, Changes *changes)
{
    if (!worker) {
        changes_clear(changes);
        return;
    }
    thread_lock(&worker->thread);
    worker->asked++;
    changes_take_over(&worker->unsaved, changes);
    worker->owes_news |= worker->news != NULL;
    free(worker->news);
    worker->news = NULL;
    thread_notify(&worker->thread);
    thread_unlock(&worker->thread);
}

bool store_worker_is_done(StoreWorker *worker)
{
    if (!worker)
        return true;
    thread_lock(&worker->thread);
    bool done = worker->tried == worker->asked;
    thread_unlock(&worker->thread);
    return done;
}

void store_worker_flush(StoreWorker *worker)
{
    if (!worker)
        return;
    thread_lock(&worker->thread);
    worker->rounds_asked++;
    thread_notify(&worker->thread);
    while (worker->rounds_done != worker->rounds_asked)
        thread_wait(&worker->thread, NEVER);
    thread_unlock(&worker->thread);
}

Saved *store_worker_take_news(StoreWorker *worker)
{
    if (!worker)
        return NULL;
    thread_lock(&worker->thread);
    Saved *news = worker->news;
    worker->news = NULL;
    thread_unlock(&worker->thread);
    return news;
}

StorageHealth store_worker_health(StoreWorker *worker)
{
    if (!worker)
        return (StorageHealth){STORAGE_NONE};
    thread_lock(&worker->thread);
    StorageHealth health = worker->health;
    if (system_now() - STALL_TIME > worker->busy_since)
        health.state = STORAGE_STALLED;
    thread_unlock(&worker->thread);
    return health;
}
