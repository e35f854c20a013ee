// reversi-ctl: the operator's tool. It only reads, so it is safe while the kiosk runs.
#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <time.h>

#include "base/log.h"
#include "cli/arguments.h"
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
    "The defaults are " STATE_DEFAULT_DIRECTORY " and " CONFIG_DEFAULT_PATH ".\n";

static bool check_config(const char *path)
{
    Settings settings;
    int problems = config_load(path, &settings);
    for (const Setting *setting = SETTINGS; setting->key; setting++)
        printf("%s.%s = %s\n", setting->section, setting->key,
               setting_value(&settings, setting).text);
    return problems == 0;
}

static void print_comment(const char *text)
{
    enum { WIDTH = 88 };
    while (*text) {
        int length = (int)strlen(text);
        if (length > WIDTH)
            length = (int)((const char *)memrchr(text, ' ', WIDTH) - text);
        printf("# %.*s\n", length, text);
        text += length + (text[length] == ' ');
    }
}

static bool print_example_config(void)
{
    print_comment("Settings for Reversi Kiosk, shown with their defaults. To change one, remove "
                  "the ; in front of it. Check the file with: reversi-ctl check-config");
    printf("\nversion = %d\n", CONFIG_VERSION);
    const char *section = "";
    for (const Setting *setting = SETTINGS; setting->key; setting++) {
        if (strcmp(section, setting->section) != 0)
            printf("\n[%s]\n", section = setting->section);
        putchar('\n');
        print_comment(setting->help);
        printf("# Takes %s.\n;%s =%s%s\n", setting_range(setting).text, setting->key,
               *setting->initial ? " " : "", setting->initial);
    }
    return true;
}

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

static void print_game(const FinishedGame *finished)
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
    int damaged = games_for_each(&database, print_game);
    database_close(&database);
    if (database.status != DATABASE_OK)
        log_error("cannot read the database in %s: %s", directory, database.error.message);
    return database.status == DATABASE_OK && damaged == 0;
}

int main(int argc, char **argv)
{
    const char *directory = STATE_DEFAULT_DIRECTORY;
    const char *config = CONFIG_DEFAULT_PATH;
    const Option options[] = {
        {"state-dir", .value = &directory}, {"config", .value = &config}, {0}};
    Operands operands = arguments_parse(argc, argv, options, HELP);
    if (operands.count == 0)
        usage_error("expected a command: check-config, example-config or games");

    const char *command = operands.words[0];
    if (strcmp(command, "check-config") == 0) {
        arguments_expect_count(operands, MIN(operands.count, 2), NULL);
        return exit_status(check_config(operands.count == 2 ? operands.words[1] : config));
    }
    bool is_games = strcmp(command, "games") == 0;
    if (!is_games && strcmp(command, "example-config") != 0)
        usage_error("unknown command '%s'", command);
    arguments_expect_count(operands, 1, NULL);
    return exit_status(is_games ? print_games(directory) : print_example_config());
}
