// Reads a small text file however an editor saved it: UTF-8 with or without a byte order mark,
// UTF-16 in either order, or Windows-1252.
#pragma once

#include <stddef.h>

#include "base/error.h"

enum { TEXT_FILE_LIMIT_MIB = 4 };

// Both return valid UTF-8 whose lines end in LF alone, for the caller to free; or NULL.
// A control character comes out as a space, and so does a no-break space.
char *text_file_read(const char *path, Error *error);
char *text_file_decode(const char *bytes, size_t size, Error *error);
