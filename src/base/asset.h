// Files built into the programs, so that they run from wherever they are installed.
// tools/embed.py generates the lists.
#pragma once

#include <stddef.h>
#include <stdint.h>

typedef struct {
    const char *name; // the file's name without its folder; NULL ends a list
    const uint8_t *begin, *end;
} Asset;

static inline size_t asset_size(const Asset *asset)
{
    return (size_t)((uintptr_t)asset->end - (uintptr_t)asset->begin);
}

// NULL if the list has no such file.
const Asset *asset_find(const Asset *list, const char *name);
