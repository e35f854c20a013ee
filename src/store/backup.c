#include "store/backup.h"

#include <pthread.h>
#include <stdlib.h>

#include "base/alloc.h"
#include "base/log.h"
#include "store/copy.h"
#include "store/game_rows.h"

// About what saving a game's moves writes. A backup waits for one game, and one second, for each
// such share of its size: so it at most doubles the wear, and lags by a thousandth of the games.
enum { BYTES_PER_GAME = 256 << 10 };

#define REST_AFTER_FAILURE SECONDS(600)

// How far a database has got.
typedef struct {
    int64_t last_game;
    int64_t settings_digest;
} Milestone;

struct Backups {
    const char *directory;
    bool knows_newest;
    Milestone newest;
    Micros started_at, rest;

    bool running;
    pthread_t thread;
    atomic_bool cancelled, ended;
    Database copy; // the thread's, until it has ended
};

Backups *backups_create(const char *directory)
{
    Backups *backups = xcalloc(1, sizeof *backups);
    backups->directory = directory;
    return backups;
}

void backups_destroy(Backups *backups)
{
    backups_cancel(backups);
    free(backups);
}

static Milestone milestone_of(Database *database)
{
    return (Milestone){
        games_last_number(database),
        database_query_int64(database, "SELECT sum(checksum & 0xffffffff) FROM settings"),
    };
}

// Zero if there is none that can be read.
static Milestone newest_milestone(Backups *backups)
{
    if (!backups->knows_newest) {
        Database newest;
        database_open_file(&newest, backups->directory, BACKUP_FILES[0], DATABASE_READ);
        backups->newest = milestone_of(&newest);
        database_close(&newest);
        backups->knows_newest = true;
    }
    return backups->newest;
}

static int64_t shares_of_size(const Backups *backups)
{
    return state_file_size(backups->directory, DATABASE_FILE) / BYTES_PER_GAME;
}

bool backups_are_due(Backups *backups, Database *database, Micros now)
{
    if (backups->running || now < backups->started_at + backups->rest)
        return false;
    Milestone newest = newest_milestone(backups);
    Milestone live = milestone_of(database);
    // Unsigned, so that a backup that is somehow ahead is renewed too.
    uint64_t games = (uint64_t)live.last_game - (uint64_t)newest.last_game;
    return database->status == DATABASE_OK && (games > (uint64_t)shares_of_size(backups) ||
                                               live.settings_digest != newest.settings_digest);
}

static void *make_backup(void *context)
{
    Backups *backups = context;
    const char *directory = backups->directory;
    Database *copy = &backups->copy;
    copy_make(copy, directory, DATABASE_FILE, &backups->cancelled);
    if (copy_finish(copy, directory) &&
        !(state_rename(directory, BACKUP_FILES[0], BACKUP_FILES[1], &copy->error) &&
          state_rename(directory, SCRATCH_FILE, BACKUP_FILES[0], &copy->error)))
        copy->status = DATABASE_UNAVAILABLE;
    backups->ended = true;
    return NULL;
}

void backups_start(Backups *backups, Micros now)
{
    backups->started_at = now;
    backups->rest = SECONDS(shares_of_size(backups));
    backups->cancelled = backups->ended = false;
    backups->running = pthread_create(&backups->thread, NULL, make_backup, backups) == 0;
}

static void join(Backups *backups)
{
    if (backups->running)
        pthread_join(backups->thread, NULL);
    backups->running = backups->knows_newest = false;
}

bool backups_collect(Backups *backups, bool wait)
{
    if (!backups->running || !(wait || backups->ended))
        return false;
    join(backups);
    if (backups->copy.status != DATABASE_OK) {
        log_warning("cannot back up the database in %s: %s", backups->directory,
                    backups->copy.error.message);
        backups->rest += REST_AFTER_FAILURE;
    }
    return backups->copy.status == DATABASE_DAMAGED;
}

void backups_cancel(Backups *backups)
{
    backups->cancelled = true;
    join(backups);
}
