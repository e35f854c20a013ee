// Evaluates a catalogue's Plural-Forms rule, a C expression in n such as "n==1 ? 0 : 1".
#pragma once

#include <stdbool.h>
#include <stdint.h>

// The rule ends at a semicolon, a newline or the end of the string. False if it is malformed.
bool plural_form(const char *rule, uint64_t n, uint64_t *form);
