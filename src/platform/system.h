// The real clock and real chance.
#pragma once

#include <stdint.h>

#include "base/micros.h"

// Monotonic: the date may be wrong, and may step.
Micros system_now(void);

// Never blocks, not even early in boot.
uint64_t system_entropy(void);

// A timeout for poll(), rounded up so that it does not wake just short of the deadline.
int system_timeout_ms(Micros deadline);
