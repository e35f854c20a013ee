// Walking and checking UTF-8 strings, whatever the locale.
#pragma once

#include <stdbool.h>
#include <stddef.h>

// The bytes in the character at `text`; 0 at the end of the string or at a malformed sequence.
int utf8_character_size(const char *text);

bool utf8_is_valid(const char *text);

// In characters, up to the end of the string or the first malformed sequence.
size_t utf8_length(const char *text);

// Replaces each malformed byte with '?', as after cutting a string to fit a buffer.
void utf8_mend(char *text);
