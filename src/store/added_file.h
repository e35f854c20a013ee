// Reads a file that the configuration names, if it is of the right kind and of a safe size.
#pragma once

#include <stddef.h>

#include "base/error.h"

typedef enum { ADDED_LOGO, ADDED_CATALOGUE, ADDED_FONT } AddedKind;

// Only its header is checked. The caller frees the result. NULL on failure.
char *added_file_read(AddedKind kind, const char *path, size_t *size, Error *error);

// As in "logo".
const char *added_kind_name(AddedKind kind);
