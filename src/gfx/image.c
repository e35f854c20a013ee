#include "gfx/image.h"

#include <stdlib.h>
#include <string.h>

#include "base/alloc.h"

static const pixman_format_code_t PIXMAN_FORMATS[] = {
    [FORMAT_XRGB8888] = PIXMAN_x8r8g8b8,
    [FORMAT_RGB565] = PIXMAN_r5g6b5,
    [FORMAT_SPRITE] = PIXMAN_a8r8g8b8,
    [FORMAT_MASK] = PIXMAN_a8,
};

Image *image_wrap(Size size, PixelFormat format, void *pixels, int pitch)
{
    Image *image = xcalloc(1, sizeof *image);
    image->size = size;
    image->format = format;
    image->pixman = allocated(
        pixman_image_create_bits(PIXMAN_FORMATS[format], size.width, size.height, pixels, pitch));
    image->pixels = (uint8_t *)pixman_image_get_data(image->pixman);
    image->pitch = pixman_image_get_stride(image->pixman);
    return image;
}

Image *image_create(Size size, PixelFormat format)
{
    return image_wrap((Size){MAX(size.width, 1), MAX(size.height, 1)}, format, NULL, 0);
}

void image_destroy(Image *image)
{
    if (!image)
        return;
    pixman_image_unref(image->pixman);
    free(image);
}

int format_bytes_per_pixel(PixelFormat format)
{
    return (int)PIXMAN_FORMAT_BPP(PIXMAN_FORMATS[format]) / 8;
}

size_t image_bytes(const Image *image)
{
    return (size_t)image->pitch * (size_t)image->size.height;
}

static uint16_t premultiplied(Color color, int shift)
{
    return (uint16_t)(((color >> shift & 0xff) * color_alpha(color) + 127) / 255 * 0x101);
}

static pixman_color_t to_pixman(Color color)
{
    return (pixman_color_t){premultiplied(color, 16), premultiplied(color, 8),
                            premultiplied(color, 0), (uint16_t)(color_alpha(color) * 0x101)};
}

void image_fill(Image *target, Rect area, Color color)
{
    area = rect_intersection(area, rect_of_size(target->size));
    pixman_color_t solid = to_pixman(color);
    pixman_box32_t box = {area.x, area.y, rect_right(area), rect_bottom(area)};
    pixman_image_fill_boxes(PIXMAN_OP_OVER, target->pixman, &solid, 1, &box);
}

static void composite(pixman_op_t operation, Image *target, Rect area, pixman_image_t *source,
                      pixman_image_t *mask, Point from)
{
    pixman_image_composite32(operation, source, mask, target->pixman, from.x, from.y, from.x,
                             from.y, area.x, area.y, area.width, area.height);
}

void image_blend(Image *target, Rect area, const Image *source, Point from, Color color)
{
    if (source->format != FORMAT_MASK && color_alpha(color) == 0xff) {
        composite(PIXMAN_OP_OVER, target, area, source->pixman, NULL, from);
        return;
    }
    pixman_color_t solid = to_pixman(color);
    pixman_image_t *paint = allocated(pixman_image_create_solid_fill(&solid));
    if (source->format == FORMAT_MASK)
        composite(PIXMAN_OP_OVER, target, area, paint, source->pixman, from);
    else
        composite(PIXMAN_OP_OVER, target, area, source->pixman, paint, from);
    pixman_image_unref(paint);
}

void image_copy(Image *target, Rect area, const Image *source, Point from)
{
    composite(PIXMAN_OP_SRC, target, area, source->pixman, NULL, from);
}

static uint32_t visible_bits(const Image *image, int x, int y)
{
    if (image->format == FORMAT_RGB565)
        return ((const uint16_t *)image_row(image, y))[x];
    return ((const uint32_t *)image_row(image, y))[x] & 0xffffff;
}

bool image_differs(const Image *a, const Image *b, Point *where)
{
    size_t row_bytes = (size_t)a->size.width * (size_t)format_bytes_per_pixel(a->format);
    for (int y = 0; y < a->size.height; y++) {
        if (memcmp(image_row(a, y), image_row(b, y), row_bytes) == 0)
            continue;
        for (int x = 0; x < a->size.width; x++) {
            if (visible_bits(a, x, y) != visible_bits(b, x, y)) {
                *where = (Point){x, y};
                return true;
            }
        }
    }
    return false;
}
