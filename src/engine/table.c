#include "engine/table.h"

#include <stdlib.h>
#include <string.h>

#include "base/alloc.h"

typedef struct {
    Position position;
    int16_t lower, upper;
    uint16_t epoch;
    int8_t depth;
    int8_t best;
} Entry;

typedef struct {
    Entry deepest, latest;
} Bucket;

struct Table {
    Bucket *buckets;
    size_t count;
    uint16_t epoch; // entries of any other count as empty
};

Table *table_create(size_t bytes)
{
    Table *table = xcalloc(1, sizeof *table);
    table->count = MAX(bytes / sizeof(Bucket), 1);
    table->buckets = xcalloc(table->count, sizeof(Bucket));
    table->epoch = 1;
    return table;
}

void table_destroy(Table *table)
{
    if (!table)
        return;
    free(table->buckets);
    free(table);
}

void table_forget(Table *table)
{
    if (++table->epoch == 0) {
        memset(table->buckets, 0, table->count * sizeof(Bucket));
        table->epoch = 1;
    }
}

static Bucket *bucket_for(const Table *table, Position position)
{
    uint64_t hash = position.mover * 0x9e3779b97f4a7c15;
    hash = (hash ^ hash >> 32 ^ position.opponent) * 0xbf58476d1ce4e5b9;
    hash = (hash ^ hash >> 32) * 0x94d049bb133111eb;
    return &table->buckets[(hash >> 32) * table->count >> 32];
}

static bool holds(const Table *table, const Entry *entry, Position position)
{
    return entry->position.mover == position.mover &&
           entry->position.opponent == position.opponent && entry->epoch == table->epoch;
}

bool table_probe(const Table *table, Position position, int depth, Window window, int *score,
                 Square *best)
{
    const Bucket *bucket = bucket_for(table, position);
    const Entry *entry = &bucket->deepest;
    if (!holds(table, entry, position))
        entry = &bucket->latest;
    *best = NO_SQUARE;
    if (!holds(table, entry, position))
        return false;

    *best = (Square)entry->best;
    if (entry->depth < depth)
        return false;
    *score = entry->lower >= window.beta ? entry->lower : entry->upper;
    return entry->lower >= window.beta || entry->upper <= window.alpha ||
           entry->lower == entry->upper;
}

void table_store(Table *table, Position position, int depth, Window window, int score, Square best)
{
    Bucket *bucket = bucket_for(table, position);
    bool takes_deepest = bucket->deepest.epoch != table->epoch || depth >= bucket->deepest.depth ||
                         holds(table, &bucket->deepest, position);
    *(takes_deepest ? &bucket->deepest : &bucket->latest) = (Entry){
        .position = position,
        .lower = (int16_t)(score > window.alpha ? score : INT16_MIN),
        .upper = (int16_t)(score < window.beta ? score : INT16_MAX),
        .epoch = table->epoch,
        .depth = (int8_t)depth,
        .best = (int8_t)best,
    };
}
