#include "scene/diff.h"

#include <stdlib.h>

#include "base/alloc.h"
#include "base/cache.h"
#include "base/hash.h"

static Trace trace_of(const Shape *shape, Size screen)
{
    Rect rect = shape->rect;
    uint64_t hash =
        CACHE_KEY(shape->image ? shape->image->key : HASH_START, rect.x, rect.y, rect.width,
                  rect.height, shape->color, shape->bottom_color, shape->from.x, shape->from.y);
    return (Trace){hash, rect_intersection(rect, rect_of_size(screen))};
}

static int find_from(const SceneHistory *history, int start, uint64_t hash)
{
    for (int i = start; i < history->count; i++) {
        if (history->traces[i].hash == hash)
            return i;
    }
    return -1;
}

// Shapes are matched in order, so a pixel outside the damage lies under the same shapes, stacked
// the same way, in both scenes.
Damage scene_diff(SceneHistory *history, const Scene *scene)
{
    Trace *traces = xcalloc((size_t)scene->shape_count, sizeof *traces);
    Damage damage = {0};
    int unmatched = 0;
    for (int i = 0; i < scene->shape_count; i++) {
        traces[i] = trace_of(&scene->shapes[i], scene->size);
        int match = find_from(history, unmatched, traces[i].hash);
        if (match < 0) {
            damage_add(&damage, traces[i].rect);
            continue;
        }
        while (unmatched < match)
            damage_add(&damage, history->traces[unmatched++].rect);
        unmatched++;
    }
    while (unmatched < history->count)
        damage_add(&damage, history->traces[unmatched++].rect);

    free(history->traces);
    *history = (SceneHistory){traces, scene->shape_count};
    return damage;
}

void scene_history_clear(SceneHistory *history)
{
    free(history->traces);
    *history = (SceneHistory){0};
}
