#include "store/bundle/replacement.h"

#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/alloc.h"

static void release(Replacement *replacement)
{
    if (replacement->file)
        fclose(replacement->file);
    free(replacement->path);
    free(replacement->draft_path);
    *replacement = (Replacement){0};
}

static mode_t mode_of_new_files(void)
{
    mode_t mask = umask(0);
    umask(mask);
    return 0666 & ~mask;
}

bool replacement_begin(Replacement *replacement, const char *path, Error *error)
{
    struct stat older;
    bool exists = stat(path, &older) == 0;
    if (exists && S_ISDIR(older.st_mode))
        return FAIL(error, "it is a directory");
    if (exists && !S_ISREG(older.st_mode))
        return FAIL(error, "it is a pipe or a device, not a regular file");
    char *target = exists ? realpath(path, NULL) : xasprintf("%s", path);
    if (!target)
        return FAIL(error, "%s", strerror(errno));

    *replacement = (Replacement){.path = target, .draft_path = xasprintf("%s.part-XXXXXX", target)};
    int fd = mkostemp(replacement->draft_path, O_CLOEXEC);
    if (fd < 0) {
        error_set(error, "%s", strerror(errno));
        release(replacement);
        return false;
    }
    // FAT has no modes and may refuse this, which does no harm.
    fchmod(fd, exists ? older.st_mode & 0777 : mode_of_new_files());
    replacement->file = allocated(fdopen(fd, "w"));
    return true;
}

// A folder that cannot be listed, or a file system that cannot sync one, is no failure.
static bool sync_folder(const char *path)
{
    int fd = open(path, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (fd < 0)
        return true;
    bool synced = fsync(fd) == 0 || errno == EINVAL;
    close(fd);
    return synced;
}

bool replacement_commit(Replacement *replacement, Error *error)
{
    FILE *file = replacement->file;
    if (fflush(file) != 0 || ferror(file) || fsync(fileno(file)) != 0 ||
        rename(replacement->draft_path, replacement->path) != 0) {
        error_set(error, "%s", strerror(errno));
        replacement_abandon(replacement);
        return false;
    }
    bool synced = sync_folder(dirname(replacement->path)) || FAIL(error, "%s", strerror(errno));
    release(replacement);
    return synced;
}

void replacement_abandon(Replacement *replacement)
{
    unlink(replacement->draft_path);
    release(replacement);
}
