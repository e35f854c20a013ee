#include "cli/ctl/state.h"

#include <errno.h>
#include <linux/securebits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/fsuid.h>
#include <sys/prctl.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/alloc.h"
#include "base/log.h"

static bool stat_database(const char *directory, const char *suffix, struct stat *file)
{
    char *path = xasprintf("%s/reversi.db%s", directory, suffix);
    bool found = stat(path, file) == 0;
    free(path);
    return found;
}

static StateFound give_up(Database *database, StateFound found, const char *cause)
{
    database->status = DATABASE_UNAVAILABLE;
    error_set(&database->error, "%s", cause);
    return found;
}

StateFound state_open(const Invocation *invocation, Database *database)
{
    const char *directory = invocation->state_directory;
    *database = (Database){0};
    struct stat file;
    if (stat_database(directory, "", &file)) {
        if (file.st_size == 0)
            return STATE_EMPTY;
        database_open(database, directory, DATABASE_READ);
        return database->status == DATABASE_OK ? STATE_OPEN : STATE_FAILED;
    }
    if (errno != ENOENT)
        return give_up(database, STATE_FAILED,
                       errno == EACCES ? "permission denied; try sudo" : strerror(errno));
    // systemd makes the service's directory at the first start. Any other is likely mistyped.
    if (!invocation->is_installed_state && stat(directory, &file) != 0)
        return give_up(database, STATE_MISSING, "there is no such directory");
    return STATE_EMPTY;
}

bool state_close(const Invocation *invocation, Database *database)
{
    database_close(database);
    if (database->status != DATABASE_OK)
        log_error("cannot read the database in %s: %s", invocation->state_directory,
                  database->error.message);
    return database->status == DATABASE_OK;
}

bool state_holds(const char *directory, const char *path)
{
    static const char *const SUFFIXES[] = {"", "-wal", "-shm", "-journal"};
    struct stat named;
    if (stat(path, &named) != 0)
        return false;
    for (int i = 0; i < COUNT_OF(SUFFIXES); i++) {
        struct stat file;
        if (stat_database(directory, SUFFIXES[i], &file) && file.st_dev == named.st_dev &&
            file.st_ino == named.st_ino)
            return true;
    }
    return false;
}

// Unlike a chown() afterwards, this leaves nothing of root's behind if the program is killed.
bool state_act_as_owner(const char *directory, Error *error)
{
    struct stat owner;
    if (geteuid() != 0 || stat(directory, &owner) != 0 || owner.st_uid == 0)
        return true;
    setfsgid(owner.st_gid);
    setfsuid(owner.st_uid);
    if (stat(directory, &owner) != 0) {
        // It lies below a folder that is closed to its owner, so root's rights are needed too.
        setfsuid(0);
        prctl(PR_SET_SECUREBITS, SECBIT_NO_SETUID_FIXUP);
        setfsuid(owner.st_uid);
    }
    // setfsuid() reports no failure, but always returns the value before the call.
    return (uid_t)setfsuid(owner.st_uid) == owner.st_uid ||
           FAIL(error, "root cannot act as the owner of %s here; run this as that user", directory);
}
