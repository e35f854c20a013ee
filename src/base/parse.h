// Strict parsers for words and numbers: the whole text has to match, or nothing is written.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "base/geometry.h"

bool parse_integer(const char *text, int64_t low, int64_t high, int64_t *value);
bool parse_int(const char *text, int low, int high, int *value);
bool parse_unsigned(const char *text, uint64_t *value);

// "800x480", each side from `low` to `high`.
bool parse_size(const char *text, int low, int high, Size *size);

// The index of `text`, in any letter case, in a list that ends with NULL; or -1.
int parse_choice(const char *text, const char *const *names);

// Cuts the next word off the front of `*text`, in place. Returns "" once there is none.
char *parse_word(char **text);

// Strips white space from both ends, in place.
char *parse_trim(char *text);
