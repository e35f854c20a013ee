// The cause of a failure, in words, for a caller that decides whether and how to report it.
#pragma once

#include <stdbool.h>

#include "base/macros.h"

typedef struct {
    char message[256];
} Error;

void error_set(Error *error, const char *format, ...) PRINTF_LIKE(2);

// For `return FAIL(error, ...);` in a function that answers whether it succeeded.
#define FAIL(error, ...) (error_set(error, __VA_ARGS__), false)
