#include "platform/system.h"

#include <limits.h>
#include <sys/random.h>
#include <time.h>

#include "base/macros.h"
#include "base/random.h"

Micros system_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return SECONDS(now.tv_sec) + now.tv_nsec / 1000;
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
