#include "base/log.h"

#include <errno.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <syslog.h>
#include <unistd.h>

// The variable alone is not enough: a desktop session hands it down to every terminal.
static bool stderr_is_journal(void)
{
    const char *stream = getenv("JOURNAL_STREAM");
    struct stat status;
    if (!stream || fstat(STDERR_FILENO, &status) != 0)
        return false;
    char *inode = NULL;
    return strtoull(stream, &inode, 10) == status.st_dev && *inode == ':' &&
           strtoull(inode + 1, NULL, 10) == status.st_ino;
}

__attribute__((format(printf, 2, 0))) static void write_line(int priority, const char *format,
                                                             va_list arguments)
{
    char message[1024];
    vsnprintf(message, sizeof message, format, arguments);
    // Messages quote files and commands, which must not be able to steer a terminal.
    for (char *c = message; *c; c++) {
        if ((unsigned char)*c < ' ')
            *c = ' ';
    }
    if (stderr_is_journal())
        fprintf(stderr, "<%d>%s\n", priority, message);
    else
        fprintf(stderr, "%s: %s%s\n", program_invocation_short_name,
                priority == LOG_WARNING ? "warning: " : "", message);
}

#define WRITE_LINE(priority, format)                                                               \
    do {                                                                                           \
        va_list arguments;                                                                         \
        va_start(arguments, format);                                                               \
        write_line(priority, format, arguments);                                                   \
        va_end(arguments);                                                                         \
    } while (0)

void log_info(const char *format, ...)
{
    WRITE_LINE(LOG_INFO, format);
}

void log_warning(const char *format, ...)
{
    WRITE_LINE(LOG_WARNING, format);
}

void log_error(const char *format, ...)
{
    WRITE_LINE(LOG_ERR, format);
}

void log_fatal(const char *format, ...)
{
    WRITE_LINE(LOG_CRIT, format);
    abort();
}
