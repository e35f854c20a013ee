// Values that are costly to make, such as scaled art and shaped text, found again by a hash of
// what they were made from. The cache owns them. A value stays valid until the second
// cache_trim() after it was last asked for, so the latest frame can always borrow its own.
#pragma once

#include <stddef.h>
#include <stdint.h>

typedef struct Cache Cache;

// `spare_bytes` bounds what is kept for later beyond the values in use.
Cache *cache_create(size_t spare_bytes, void (*destroy_value)(void *));
void cache_destroy(Cache *cache);

void *cache_find(Cache *cache, uint64_t key);
void cache_add(Cache *cache, uint64_t key, void *value, size_t bytes);

// Ends a frame. Drops the longest-unused values until the rest fit.
void cache_trim(Cache *cache);
