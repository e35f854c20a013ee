#include "gfx/damage.h"

// Every rectangle has a fixed cost, about that of painting this many pixels.
enum { COST_OF_A_RECT = 1024 };

Damage damage_everything(Size size)
{
    return (Damage){1, {rect_of_size(size)}};
}

static int64_t cost_of_joining(Rect a, Rect b)
{
    return rect_area(rect_union(a, b)) - rect_area(a) - rect_area(b);
}

static int cheapest_to_join(const Damage *damage, Rect rect)
{
    int cheapest = 0;
    for (int i = 1; i < damage->count; i++) {
        if (cost_of_joining(damage->rects[i], rect) <
            cost_of_joining(damage->rects[cheapest], rect))
            cheapest = i;
    }
    return cheapest;
}

// Not a pixman region: those are exact, and shatter into bands along a diagonal of flips.
void damage_add(Damage *damage, Rect rect)
{
    if (rect_is_empty(rect))
        return;
    while (damage->count > 0) {
        Rect *partner = &damage->rects[cheapest_to_join(damage, rect)];
        if (damage->count < DAMAGE_MAX_RECTS && cost_of_joining(*partner, rect) > COST_OF_A_RECT)
            break;
        rect = rect_union(*partner, rect);
        *partner = damage->rects[--damage->count];
    }
    damage->rects[damage->count++] = rect;
}

void damage_merge(Damage *damage, const Damage *other)
{
    for (int i = 0; i < other->count; i++)
        damage_add(damage, other->rects[i]);
}

int64_t damage_area(const Damage *damage)
{
    int64_t area = 0;
    for (int i = 0; i < damage->count; i++)
        area += rect_area(damage->rects[i]);
    return area;
}
