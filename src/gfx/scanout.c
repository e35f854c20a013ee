#include "gfx/scanout.h"

#include "base/macros.h"

// Rows rotated at a time: one cache line of each source row.
enum { STRIP_ROWS = 16 };

void scanout_init(Scanout *scanout, Image *front, Image *back)
{
    *scanout = (Scanout){.buffers = {front, back}};
}

static ptrdiff_t source_offset(const Image *picture, Point panel_pixel, Rotation rotation)
{
    Point pixel =
        rotate_pixel(panel_pixel, rotate_size(picture->size, rotation), rotation_inverse(rotation));
    return (ptrdiff_t)pixel.y * (picture->pitch / 4) + pixel.x;
}

// By hand, because pixman is fast only for quarter turns, and only if it need not also convert.
static void rotate_into_strip(Image *strip, const Image *picture, Rect area, Rotation rotation)
{
    ptrdiff_t start = source_offset(picture, (Point){area.x, area.y}, rotation);
    ptrdiff_t across = source_offset(picture, (Point){area.x + 1, area.y}, rotation) - start;
    ptrdiff_t down = source_offset(picture, (Point){area.x, area.y + 1}, rotation) - start;
    const uint32_t *from = (const uint32_t *)image_row(picture, 0) + start;

    for (int left = 0; left < area.width; left += STRIP_ROWS) {
        int right = MIN(left + STRIP_ROWS, area.width);
        for (int y = 0; y < area.height; y++) {
            uint32_t *row = image_row(strip, y);
            for (int x = left; x < right; x++)
                row[x] = from[x * across + y * down];
        }
    }
}

void scanout_copy(Image *buffer, const Image *picture, Rect area, Rotation rotation)
{
    if (rotation == ROTATE_0) {
        image_copy(buffer, area, picture, (Point){area.x, area.y});
        return;
    }
    Rect left = rotate_rect(area, picture->size, rotation);
    Image *strip = image_create((Size){left.width, STRIP_ROWS}, FORMAT_XRGB8888);
    while (left.height > 0) {
        Rect rows = rect_cut_top(&left, MIN(STRIP_ROWS, left.height));
        rotate_into_strip(strip, picture, rows, rotation);
        image_copy(buffer, rows, strip, (Point){0, 0});
    }
    image_destroy(strip);
}

Damage scanout_write(Scanout *scanout, const Frame *frame)
{
    Damage written = frame->rotation == scanout->rotation ? scanout->previous : (Damage){0};
    damage_merge(&written, &frame->damage);
    scanout->previous = frame->damage;
    scanout->rotation = frame->rotation;
    scanout->front = 1 - scanout->front;

    for (int i = 0; i < written.count; i++) {
        Rect *area = &written.rects[i];
        scanout_copy(scanout->buffers[scanout->front], frame->picture, *area, frame->rotation);
        *area = rotate_rect(*area, frame->picture->size, frame->rotation);
    }
    return written;
}
