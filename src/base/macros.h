// Small helpers that C lacks. MIN, MAX and CLAMP evaluate their arguments more than once.
#pragma once

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))
#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define MAX(a, b) ((a) > (b) ? (a) : (b))
#define CLAMP(value, low, high) MIN(MAX(value, low), high)

#define PRINTF_LIKE(format_index) __attribute__((format(printf, format_index, (format_index) + 1)))

// Marks a string in a table for extraction; tr() is applied where it is shown.
#define TRANSLATABLE(text) text
