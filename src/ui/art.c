#include "ui/art.h"

#include <stdio.h>

#include "base/asset.h"
#include "base/hash.h"
#include "base/log.h"
#include "base/parse.h"
#include "gfx/png.h"

extern const Asset ART_ASSETS[];

static Image *decode(const char *name)
{
    char file[64];
    snprintf(file, sizeof file, "%s.png", name);
    const Asset *asset = asset_find(ART_ASSETS, file);
    Error error = {"there is no such file"};
    Image *image = asset ? png_decode(asset->begin, asset_size(asset), &error) : NULL;
    if (!image)
        log_fatal("cannot load the built-in picture %s: %s", file, error.message);
    return image;
}

static const Image *scaled_art(Canvas *canvas, const char *name, Size size, PixelFormat format)
{
    uint64_t key = HASH_NUMBERS(hash_string(HASH_START, name), size.width, size.height, format);
    const Image *image = cache_find(canvas->images, key);
    if (image)
        return image;
    Image *original = decode(name);
    image = canvas_keep(canvas, key, sprite_scaled(original, size, format));
    image_destroy(original);
    return image;
}

const Image *art_sprite(Canvas *canvas, const char *name, Size size)
{
    return scaled_art(canvas, name, size, FORMAT_SPRITE);
}

static const Image *posed_art(Canvas *canvas, const char *name, int side, Pose pose,
                              PixelFormat format)
{
    if (pose.spin == 0 && pose.scale == 1 && pose.squash == 1)
        return scaled_art(canvas, name, (Size){side, side}, format);
    // Posing blurs, so it starts from twice the size. Asking for that every time keeps it at hand.
    const Image *large = scaled_art(canvas, name, (Size){2 * side, 2 * side}, format);
    uint64_t key = hash_bytes(large->key, &pose, sizeof pose);
    const Image *image = cache_find(canvas->images, key);
    pose.scale /= 2;
    return image ? image : canvas_keep(canvas, key, sprite_posed(large, pose));
}

const Image *art_posed(Canvas *canvas, const char *name, int side, Pose pose)
{
    return posed_art(canvas, name, side, pose, FORMAT_SPRITE);
}

const Image *art_posed_mask(Canvas *canvas, const char *name, int side, Pose pose)
{
    return posed_art(canvas, name, side, pose, FORMAT_MASK);
}

void draw_art(Canvas *canvas, const char *name, Rect rect)
{
    if (!rect_is_empty(rect))
        draw_image(canvas, art_sprite(canvas, name, rect_size(rect)), rect, WHITE);
}

static bool points_along_the_line(const char *name)
{
    static const char *const POINTING[] = {"back", "left", "right", "tail", "turn", "undo", NULL};
    return parse_choice(name, POINTING) >= 0;
}

void draw_icon(Canvas *canvas, const char *name, Rect rect, Color color)
{
    int side = MIN(rect.width, rect.height);
    if (side <= 0)
        return;
    const Image *icon = scaled_art(canvas, name, (Size){side, side}, FORMAT_MASK);
    if (canvas->script.right_to_left && points_along_the_line(name)) {
        uint64_t key = hash_string(icon->key, "mirrored");
        const Image *mirrored = cache_find(canvas->images, key);
        icon = mirrored ? mirrored : canvas_keep(canvas, key, sprite_mirrored(icon));
    }
    draw_image(canvas, icon, rect, color);
}
