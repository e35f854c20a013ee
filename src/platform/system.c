#include "platform/system.h"

#include <limits.h>
#include <sys/random.h>
#include <sys/timex.h>
#include <time.h>

#include "base/macros.h"
#include "base/random.h"

Micros system_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return SECONDS(now.tv_sec) + now.tv_nsec / 1000;
}

Micros system_local_time(void)
{
    struct timespec now;
    struct tm local;
    tzset();
    if (clock_gettime(CLOCK_REALTIME, &now) != 0 || !localtime_r(&now.tv_sec, &local))
        return 0;
    return SECONDS((int64_t)now.tv_sec + local.tm_gmtoff) + now.tv_nsec / 1000;
}

// The kernel's estimate of its error starts at 16 s, and grows back to that in nine hours without
// a server. timedatectl goes by the same test. A clock that was right this boot still is.
bool system_clock_is_synchronised(void)
{
    static bool has_been;
    struct timex state = {0};
    has_been |= adjtimex(&state) >= 0 && state.maxerror < SECONDS(16);
    return has_been;
}

uint64_t system_entropy(void)
{
    uint64_t bits = 0;
    if (getrandom(&bits, sizeof bits, GRND_NONBLOCK) == sizeof bits)
        return bits;
    return random_derive((uint64_t)time(NULL), (uint64_t)system_now());
}

int system_timeout_ms(Micros deadline)
{
    if (deadline == NEVER)
        return -1;
    Micros milliseconds = (deadline - system_now() + 999) / 1000;
    return (int)CLAMP(milliseconds, 0, INT_MAX);
}
