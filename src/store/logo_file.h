// Reads the venue's logo, if it is a PNG file of a size that is safe to unpack.
#pragma once

#include <stddef.h>

#include "base/error.h"

// The caller frees the result. NULL on failure.
char *logo_file_read(const char *path, size_t *size, Error *error);
