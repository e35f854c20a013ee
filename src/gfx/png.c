#include "gfx/png.h"

#include <png.h>
#include <stdlib.h>

#include "base/alloc.h"
#include "base/log.h"

enum { MAX_SIDE = 4096 };

// libpng names bytes and pixman names words, so the match depends on the byte order.
#if __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__
enum { SPRITE_BYTES = PNG_FORMAT_BGRA, RGB_WORDS = PIXMAN_b8g8r8 };
#else
enum { SPRITE_BYTES = PNG_FORMAT_ARGB, RGB_WORDS = PIXMAN_r8g8b8 };
#endif

static void premultiply(Image *sprite)
{
    for (int y = 0; y < sprite->size.height; y++) {
        uint32_t *row = image_row(sprite, y);
        for (int x = 0; x < sprite->size.width; x++) {
            int alpha = (int)color_alpha(row[x]);
            if (alpha < 0xff)
                row[x] = color_between(0, row[x] | 0xff000000, alpha, 0xff);
        }
    }
}

Image *png_decode(const void *data, size_t size, Error *error)
{
    png_image png = {.version = PNG_IMAGE_VERSION};
    if (!png_image_begin_read_from_memory(&png, data, size)) {
        error_set(error, "%s", png.message);
        return NULL;
    }
    if (png.width > MAX_SIDE || png.height > MAX_SIDE) {
        error_set(error, "the picture is more than %d pixels wide or high", MAX_SIDE);
        png_image_free(&png);
        return NULL;
    }

    Image *sprite = image_create((Size){(int)png.width, (int)png.height}, FORMAT_SPRITE);
    png.format = SPRITE_BYTES;
    if (!png_image_finish_read(&png, NULL, sprite->pixels, sprite->pitch, NULL)) {
        error_set(error, "%s", png.message);
        image_destroy(sprite);
        return NULL;
    }
    premultiply(sprite);
    return sprite;
}

void *png_encode(const Image *image, size_t *size)
{
    Size extent = image->size;
    pixman_image_t *rgb = allocated(pixman_image_create_bits((pixman_format_code_t)RGB_WORDS,
                                                             extent.width, extent.height, NULL, 0));
    pixman_image_composite32(PIXMAN_OP_SRC, image->pixman, NULL, rgb, 0, 0, 0, 0, 0, 0,
                             extent.width, extent.height);

    png_image png = {
        .version = PNG_IMAGE_VERSION,
        .width = (png_uint_32)extent.width,
        .height = (png_uint_32)extent.height,
        .format = PNG_FORMAT_RGB,
        .flags = PNG_IMAGE_FLAG_FAST,
    };
    png_alloc_size_t capacity = PNG_IMAGE_PNG_SIZE_MAX(png);
    void *data = xcalloc(capacity, 1);
    if (!png_image_write_to_memory(&png, data, &capacity, false, pixman_image_get_data(rgb),
                                   pixman_image_get_stride(rgb), NULL))
        log_fatal("cannot encode a PNG: %s", png.message);
    pixman_image_unref(rgb);
    *size = capacity;
    return data;
}
