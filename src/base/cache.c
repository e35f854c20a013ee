#include "base/cache.h"

#include <stdlib.h>

#include "base/alloc.h"

// Few enough that a linear search costs less than a hash table's upkeep would.
enum { MAX_SPARE_ENTRIES = 256 };

typedef struct {
    uint64_t key;
    void *value;
    size_t bytes;
    uint64_t last_frame;
} Entry;

struct Cache {
    Entry *entries;
    size_t count;
    size_t spare_bytes;
    uint64_t frame;
    void (*destroy_value)(void *);
};

Cache *cache_create(size_t spare_bytes, void (*destroy_value)(void *))
{
    Cache *cache = xcalloc(1, sizeof *cache);
    cache->spare_bytes = spare_bytes;
    cache->destroy_value = destroy_value;
    return cache;
}

void cache_destroy(Cache *cache)
{
    if (!cache)
        return;
    for (size_t i = 0; i < cache->count; i++)
        cache->destroy_value(cache->entries[i].value);
    free(cache->entries);
    free(cache);
}

void *cache_find(Cache *cache, uint64_t key)
{
    for (size_t i = 0; i < cache->count; i++) {
        if (cache->entries[i].key == key) {
            cache->entries[i].last_frame = cache->frame;
            return cache->entries[i].value;
        }
    }
    return NULL;
}

void cache_add(Cache *cache, uint64_t key, void *value, size_t bytes)
{
    cache->entries = xreallocarray(cache->entries, cache->count + 1, sizeof *cache->entries);
    cache->entries[cache->count++] = (Entry){key, value, bytes, cache->frame};
}

// The entry to drop next, or NULL if the spare ones fit.
static Entry *find_surplus(const Cache *cache)
{
    Entry *oldest = NULL;
    size_t bytes = 0;
    size_t count = 0;
    for (size_t i = 0; i < cache->count; i++) {
        Entry *entry = &cache->entries[i];
        if (entry->last_frame == cache->frame)
            continue;
        bytes += entry->bytes;
        count++;
        if (!oldest || entry->last_frame < oldest->last_frame)
            oldest = entry;
    }
    return bytes > cache->spare_bytes || count > MAX_SPARE_ENTRIES ? oldest : NULL;
}

void cache_trim(Cache *cache)
{
    for (Entry *entry; (entry = find_surplus(cache));) {
        cache->destroy_value(entry->value);
        *entry = cache->entries[--cache->count];
    }
    cache->frame++;
}
