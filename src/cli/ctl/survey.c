#include "cli/ctl/survey.h"

#include <dirent.h>
#include <fnmatch.h>
#include <linux/magic.h>
#include <string.h>
#include <sys/vfs.h>

#include "cli/ctl/config_commands.h"
#include "store/game_rows.h"
#include "store/usage_rows.h"

static void check_pages(Database *database)
{
    sqlite3_stmt *row = database_prepare(database, "PRAGMA quick_check(1)");
    if (database_step(database, row) && strcmp(database_text(row, 0), "ok") != 0) {
        database->status = DATABASE_DAMAGED;
        error_set(&database->error, "its pages fail SQLite's check");
    }
    sqlite3_finalize(row);
}

static void count_game(void *games, const FinishedGame *game)
{
    ++*(int64_t *)games;
}

static void read_database(Survey *survey, SurveyDepth depth)
{
    Database *database = &survey->database;
    database_execute(database, "BEGIN");
    Usage usage;
    usage_load(database, &usage);
    survey->total = usage.total;
    if (depth == SURVEY_THOROUGH) {
        check_pages(database);
        survey->damaged_games = games_for_each(database, count_game, &survey->games);
    }
}

static int count_set_aside(const char *directory)
{
    DIR *folder = opendir(directory);
    if (!folder)
        return 0;
    int count = 0;
    for (const struct dirent *entry; (entry = readdir(folder));)
        count += fnmatch("damaged-*.db", entry->d_name, 0) == 0;
    closedir(folder);
    return count;
}

static StorageHealth storage_at_rest(const char *directory, const Database *database)
{
    StorageHealth storage = {database->status == DATABASE_OK ? STORAGE_OK : STORAGE_FAILING,
                             database->error, .free_bytes = -1,
                             .damaged_files = count_set_aside(directory)};
    struct statfs disk;
    if (statfs(directory, &disk) == 0) {
        storage.free_bytes = (int64_t)disk.f_bavail * (int64_t)disk.f_bsize;
        storage.is_in_memory = disk.f_type == TMPFS_MAGIC || disk.f_type == OVERLAYFS_SUPER_MAGIC;
    }
    return storage;
}

void survey_take(const Invocation *invocation, SurveyDepth depth, Survey *survey)
{
    *survey = (Survey){.status.health.last_input_at = NEVER};
    survey->status_is_read =
        !invocation->runtime_directory ||
        health_read(invocation->runtime_directory, &survey->status, &survey->status_error);

    survey->found = state_open(invocation, &survey->database);
    if (survey->found == STATE_OPEN)
        read_database(survey, depth);
    database_close(&survey->database);

    if (survey->status.liveness == KIOSK_STOPPED) {
        Settings settings;
        ConfigReport report;
        ctl_load_config(invocation->config, &settings, &report);
        survey->status.health.config_problems = report.problem_count;
        survey->status.health.storage =
            storage_at_rest(invocation->state_directory, &survey->database);
    }
}
