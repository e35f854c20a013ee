#include "scene/paint.h"

static Color shade_at(const Shape *shape, int y)
{
    return color_between(shape->color, shape->bottom_color, y - shape->rect.y, shape->rect.height);
}

// A gentle gradient is a few dozen bands of one colour, far cheaper than pixman's gradients.
static void paint_gradient(const Shape *shape, Image *target, Rect area)
{
    while (area.height > 0) {
        Color color = shade_at(shape, area.y);
        int rows = 1;
        while (rows < area.height && shade_at(shape, area.y + rows) == color)
            rows++;
        image_fill(target, rect_cut_top(&area, rows), color);
    }
}

static void paint_shapes(const Scene *scene, int first, Image *target, Rect clip)
{
    for (int i = first; i < scene->shape_count; i++) {
        const Shape *shape = &scene->shapes[i];
        Rect area = rect_intersection(shape->rect, clip);
        if (rect_is_empty(area))
            continue;
        if (shape->image) {
            Point from = {shape->from.x + area.x - shape->rect.x,
                          shape->from.y + area.y - shape->rect.y};
            image_blend(target, area, shape->image, from, shape->color);
        } else if (shape->color == shape->bottom_color) {
            image_fill(target, area, shape->color);
        } else {
            paint_gradient(shape, target, area);
        }
    }
}

static bool is_opaque(const Shape *shape)
{
    if (shape->image)
        return shape->image->format == FORMAT_XRGB8888 && color_alpha(shape->color) == 0xff;
    return color_alpha(shape->color & shape->bottom_color) == 0xff;
}

static int first_visible(const Scene *scene, Rect area)
{
    int i = scene->shape_count - 1;
    while (i > 0 && !(rect_covers(scene->shapes[i].rect, area) && is_opaque(&scene->shapes[i])))
        i--;
    return i;
}

void scene_paint(const Scene *scene, Image *target, const Damage *damage)
{
    for (int i = 0; i < damage->count; i++)
        paint_shapes(scene, first_visible(scene, damage->rects[i]), target, damage->rects[i]);
}

void scene_paint_plainly(const Scene *scene, Image *target)
{
    paint_shapes(scene, 0, target, rect_of_size(scene->size));
}
