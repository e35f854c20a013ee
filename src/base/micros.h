// Durations and monotonic instants. Always 64 bits: a 32-bit long of microseconds lasts 36 minutes.
#pragma once

#include <stdint.h>

typedef int64_t Micros;

#define MILLIS(count) ((Micros)1000 * (count))
#define SECONDS(count) ((Micros)1000000 * (count))
#define MINUTES(count) ((Micros)60000000 * (count))

// The deadline of something that is not going to happen.
#define NEVER INT64_MAX

static inline Micros earliest(Micros a, Micros b)
{
    return a < b ? a : b;
}
