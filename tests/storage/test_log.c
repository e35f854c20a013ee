#include <stdio.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "../unit/check.h"
#include "base/log.h"

static time_t seconds;

// NOLINTBEGIN(*-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): the linker's name
int __wrap_clock_gettime(clockid_t clock, struct timespec *now);

int __wrap_clock_gettime(clockid_t clock, struct timespec *now)
{
    *now = (struct timespec){seconds};
    return 0;
}
// NOLINTEND(*-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)

static int count_lines(FILE *log, const char *words)
{
    int count = 0;
    rewind(log);
    for (char line[256]; fgets(line, sizeof line, log);)
        count += strstr(line, words) != NULL;
    return count;
}

TEST(a_message_that_keeps_coming_is_held_back_and_others_are_not)
{
    FILE *log = tmpfile();
    int real_stderr = dup(STDERR_FILENO);
    dup2(fileno(log), STDERR_FILENO);
    for (seconds = 0; seconds < 7200; seconds++) {
        log_warning("the card is failing");
        log_info("the monitor is back");
        log_warning("game %d is damaged", (int)seconds);
    }
    dup2(real_stderr, STDERR_FILENO);
    close(real_stderr);

    assert_int_equal(count_lines(log, "the card is failing"), 2 * 30);
    assert_int_equal(count_lines(log, "the monitor is back"), 2 * 300);
    assert_int_equal(count_lines(log, "repeats are left out"), 4);
    assert_int_equal(count_lines(log, "is damaged"), 7200);
    fclose(log);
}

RUN_TESTS(CASE(a_message_that_keeps_coming_is_held_back_and_others_are_not))
