#include "base/geometry.h"

#include "base/macros.h"

bool rect_contains(Rect rect, Point point)
{
    return rect_covers(rect, (Rect){point.x, point.y, 1, 1});
}

bool rect_covers(Rect outer, Rect inner)
{
    return inner.x >= outer.x && inner.y >= outer.y && rect_right(inner) <= rect_right(outer) &&
           rect_bottom(inner) <= rect_bottom(outer);
}

Rect rect_intersection(Rect a, Rect b)
{
    int x = MAX(a.x, b.x);
    int y = MAX(a.y, b.y);
    Rect shared = {x, y, MIN(rect_right(a), rect_right(b)) - x,
                   MIN(rect_bottom(a), rect_bottom(b)) - y};
    return rect_is_empty(shared) ? (Rect){0} : shared;
}

Rect rect_union(Rect a, Rect b)
{
    if (rect_is_empty(a) || rect_is_empty(b))
        return rect_is_empty(a) ? b : a;
    int x = MIN(a.x, b.x);
    int y = MIN(a.y, b.y);
    return (Rect){x, y, MAX(rect_right(a), rect_right(b)) - x,
                  MAX(rect_bottom(a), rect_bottom(b)) - y};
}

Rect rect_inset(Rect rect, int dx, int dy)
{
    return (Rect){rect.x + dx, rect.y + dy, rect.width - 2 * dx, rect.height - 2 * dy};
}

Rect rect_moved(Rect rect, int dx, int dy)
{
    return (Rect){rect.x + dx, rect.y + dy, rect.width, rect.height};
}

Rect rect_centred_in(Rect outer, Size size)
{
    return (Rect){outer.x + (outer.width - size.width) / 2,
                  outer.y + (outer.height - size.height) / 2, size.width, size.height};
}

Rect rect_cut_top(Rect *rect, int height)
{
    Rect strip = {rect->x, rect->y, rect->width, height};
    rect->y += height;
    rect->height -= height;
    return strip;
}

Rect rect_cut_bottom(Rect *rect, int height)
{
    rect->height -= height;
    return (Rect){rect->x, rect_bottom(*rect), rect->width, height};
}

Rect rect_cut_left(Rect *rect, int width)
{
    Rect strip = {rect->x, rect->y, width, rect->height};
    rect->x += width;
    rect->width -= width;
    return strip;
}

Rect rect_cut_right(Rect *rect, int width)
{
    rect->width -= width;
    return (Rect){rect_right(*rect), rect->y, width, rect->height};
}

Size size_fitted(Size size, Size room)
{
    int width = MIN(room.width, room.height * size.width / size.height);
    int height = MIN(room.height, room.width * size.height / size.width);
    return (Size){MAX(width, 1), MAX(height, 1)};
}
