#include "cli/arguments.h"

#include <errno.h>
#include <getopt.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/log.h"
#include "base/parse.h"
#include "platform/system.h"
#include "version.h"

enum { EXIT_USAGE = 2, MAX_OPTIONS = 16, MIN_PANEL_SIDE = 200, MAX_PANEL_SIDE = 8192 };

// getopt_long() returns these; the options' indices count up from FIRST_OPTION.
enum { HELP = 'h', VERSION = 'V', FIRST_OPTION = 256 };

static _Noreturn void exit_pointing_to_help(void)
{
    fprintf(stderr, "Try '%s --help'.\n", program_invocation_short_name);
    exit(EXIT_USAGE);
}

void usage_error(const char *format, ...)
{
    char message[256];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    log_error("%s", message);
    exit_pointing_to_help();
}

Operands arguments_parse(int argc, char **argv, const Option *options, const char *help)
{
    struct option known[MAX_OPTIONS + 3] = {{"help", no_argument, NULL, HELP},
                                            {"version", no_argument, NULL, VERSION}};
    for (int i = 0; i < MAX_OPTIONS && options[i].name; i++) {
        int argument = options[i].value ? required_argument : no_argument;
        known[2 + i] = (struct option){options[i].name, argument, NULL, FIRST_OPTION + i};
    }

    for (int found; (found = getopt_long(argc, argv, "h", known, NULL)) != -1;) {
        if (found == HELP) {
            fputs(help, stdout);
            exit(exit_status(true));
        }
        if (found == VERSION) {
            printf("%s %s\n", program_invocation_short_name, REVERSI_VERSION);
            exit(exit_status(true));
        }
        if (found < FIRST_OPTION)
            exit_pointing_to_help();

        const Option *option = &options[found - FIRST_OPTION];
        if (option->value && !*optarg)
            usage_error("--%s needs a value", option->name);
        if (option->value)
            *option->value = optarg;
        else
            *option->given = true;
    }
    return (Operands){argv + optind, argc - optind};
}

void arguments_expect_count(Operands operands, int count, const char *usage)
{
    if (operands.count > count)
        usage_error("unexpected argument '%s'", operands.words[count]);
    if (operands.count < count)
        usage_error("expected %s", usage);
}

uint64_t arguments_seed(const char *text)
{
    uint64_t seed = 0;
    if (!text)
        return system_entropy();
    if (!parse_unsigned(text, &seed))
        usage_error("--seed must be a whole number from 0 to 2^64 - 1, not '%s'", text);
    return seed;
}

int arguments_number(const char *name, const char *text, int low, int high)
{
    int number = 0;
    if (!parse_int(text, low, high, &number))
        usage_error("%s must be a whole number from %d to %d, not '%s'", name, low, high, text);
    return number;
}

Size arguments_panel_size(const char *name, const char *text)
{
    Size size;
    if (!parse_size(text, MIN_PANEL_SIDE, MAX_PANEL_SIDE, &size))
        usage_error("%s must be a size such as 800x480, each side from %d to %d, not '%s'", name,
                    MIN_PANEL_SIDE, MAX_PANEL_SIDE, text);
    return size;
}

int exit_status(bool succeeded)
{
    if (fflush(stdout) != 0 || ferror(stdout)) {
        log_error("cannot write to standard output: %s", strerror(errno));
        return EXIT_FAILURE;
    }
    return succeeded ? EXIT_SUCCESS : EXIT_FAILURE;
}
