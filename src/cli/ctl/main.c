// reversi-ctl: the operator's tool. It only reads, so it is safe while the kiosk runs.
#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <time.h>

#include "base/log.h"
#include "cli/arguments.h"
#include "cli/ctl/config_commands.h"
#include "rules/notation.h"
#include "store/config_file.h"
#include "store/game_rows.h"
#include "store/record_row.h"

static const char HELP[] =
    "Usage: reversi-ctl [--state-dir DIR] [--config FILE] COMMAND\n"
    "\n"
    "  check-config [FILE]   Print each setting in effect. Problems go to standard error, with\n"
    "                        their line numbers, and make the exit status 1.\n"
    "  example-config        Print a configuration file that explains every key.\n"
    "  games                 Print the finished games as CSV.\n"
    "\n"
    "The defaults are " STATE_DEFAULT_DIRECTORY " and the installed " CONFIG_FILE_NAME ".\n";

// Quoted, and never taken for a formula by a spreadsheet.
static void print_csv_text(const char *text)
{
    fputs(*text && strchr("=+-@\t\r", *text) ? "\"'" : "\"", stdout);
    for (; *text; text++) {
        if (*text == '"')
            putchar('"');
        putchar(*text);
    }
    putchar('"');
}

static void print_game(void *context, const FinishedGame *finished)
{
    const GameRecord *record = &finished->record;
    time_t seconds = (time_t)finished->finished_at;
    struct tm date;
    char when[32] = "";
    if (gmtime_r(&seconds, &date))
        strftime(when, sizeof when, "%Y-%m-%dT%H:%M:%SZ", &date);
    printf("%" PRId64 ",%s,%s,%s,%d,%d,%" PRId64 ",%s,%s,", finished->number, when,
           record->two_players ? "two-players" : LEVEL_NAMES[record->level],
           record->two_players ? "" : SIDE_NAMES[record->visitor],
           game_disc_count(&record->game, SIDE_DARK), game_disc_count(&record->game, SIDE_LIGHT),
           record->duration / SECONDS(1), record->helped ? "yes" : "no",
           record->practice ? "yes" : "no");
    print_csv_text(record->two_players ? "" : record->name.text);
    printf(",%s\n", game_transcript(&record->game).text);
}

static bool print_games(const char *directory)
{
    Database database;
    database_open(&database, directory, DATABASE_READ);
    if (database.status == DATABASE_OK)
        puts("number,finished,level,visitor,dark,light,seconds,helped,practice,name,moves");
    int damaged = games_for_each(&database, print_game, NULL);
    database_close(&database);
    if (database.status != DATABASE_OK)
        log_error("cannot read the database in %s: %s", directory, database.error.message);
    return database.status == DATABASE_OK && damaged == 0;
}

int main(int argc, char **argv)
{
    const char *directory = STATE_DEFAULT_DIRECTORY;
    const char *config = NULL;
    const Option options[] = {
        {"state-dir", .value = &directory}, {"config", .value = &config}, {0}};
    Operands operands = arguments_parse(argc, argv, options, HELP);
    if (operands.count == 0)
        usage_error("expected a command: check-config, example-config or games");

    const char *command = operands.words[0];
    if (strcmp(command, "check-config") == 0) {
        arguments_expect_count(operands, MIN(operands.count, 2), NULL);
        return exit_status(operands.count == 2 ? ctl_check_config(operands.words[1], NULL)
                                               : ctl_check_config(config, directory));
    }
    if (strcmp(command, "hash-pin") == 0) {
        arguments_expect_count(operands, MIN(operands.count, 2), NULL);
        return exit_status(ctl_hash_pin(operands.count == 2 ? operands.words[1] : NULL));
    }
    bool is_games = strcmp(command, "games") == 0;
    if (!is_games && strcmp(command, "example-config") != 0)
        usage_error("unknown command '%s'", command);
    arguments_expect_count(operands, 1, NULL);
    return exit_status(is_games ? print_games(directory) : ctl_print_example_config());
}
