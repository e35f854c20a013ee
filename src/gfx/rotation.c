#include "gfx/rotation.h"

Rotation rotation_sum(Rotation a, Rotation b)
{
    return (Rotation)((a + b) % 4);
}

Rotation rotation_inverse(Rotation rotation)
{
    return (Rotation)((4 - rotation) % 4);
}

Size rotate_size(Size size, Rotation rotation)
{
    return rotation % 2 ? (Size){size.height, size.width} : size;
}

Rect rotate_rect(Rect rect, Size within, Rotation rotation)
{
    for (Rotation turned = ROTATE_0; turned < rotation; turned++) {
        rect = (Rect){within.height - rect_bottom(rect), rect.x, rect.height, rect.width};
        within = rotate_size(within, ROTATE_90);
    }
    return rect;
}

Point rotate_pixel(Point pixel, Size within, Rotation rotation)
{
    Rect turned = rotate_rect((Rect){pixel.x, pixel.y, 1, 1}, within, rotation);
    return (Point){turned.x, turned.y};
}
