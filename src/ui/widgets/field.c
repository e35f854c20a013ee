#include "ui/widgets/field.h"

#include "base/hash.h"
#include "ui/art.h"

// Scattered, and clear of the middle, where the pieces would hide them from the start.
#define ORNAMENTED_SQUARES UINT64_C(0x0102800000018460)

int field_gap(const Theme *theme, int square)
{
    return MAX(scaled(square, theme->board.tile_gap), 1);
}

Rect field_tile(const Theme *theme, Rect square)
{
    int gap = field_gap(theme, square.width);
    return (Rect){square.x + gap / 2, square.y + gap / 2, square.width - gap, square.height - gap};
}

static Image *paint_field(Canvas *canvas, Size size, int side)
{
    const BoardLook *look = &canvas->theme->board;
    const Point origin = {0, 0};
    Rect first = field_tile(canvas->theme, (Rect){0, 0, side, side});
    Image *tile = image_create(rect_size(first), FORMAT_SPRITE);
    image_copy(tile, rect_of_size(tile->size), art_sprite(canvas, look->tile, tile->size), origin);
    sprite_round_corners(tile, scaled(side, look->tile_radius));

    Image *field = image_create(size, FORMAT_XRGB8888);
    image_fill(field, rect_of_size(size), look->grid);
    for (Square square = 0; square < SQUARE_COUNT; square++) {
        Rect rect = rect_moved(first, square_column(square) * side, square_row(square) * side);
        image_blend(field, rect, tile, origin, WHITE);
        if (look->ornament && bitboard_has(ORNAMENTED_SQUARES, square))
            image_blend(field, rect, art_sprite(canvas, look->ornament, tile->size), origin, WHITE);
    }
    if (look->sheen)
        image_blend(field, rect_of_size(size), art_sprite(canvas, look->sheen, size), origin,
                    WHITE);
    image_destroy(tile);
    return field;
}

void draw_field(Canvas *canvas, Rect rect, int columns)
{
    uint64_t key = HASH_NUMBERS(hash_string(HASH_START, canvas->theme->name), rect.width,
                                rect.height, columns);
    const Image *field = cache_find(canvas->images, key);
    if (!field)
        field =
            canvas_keep(canvas, key, paint_field(canvas, rect_size(rect), rect.width / columns));
    draw_image(canvas, field, rect, WHITE);
}
