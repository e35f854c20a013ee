#include "platform/preview/frame_log.h"

#include <endian.h>

#include "base/alloc.h"

enum { HEADER_WORDS = 3, RECT_WORDS = 4 };

void frame_log_init(FrameLog *log, Size size)
{
    *log = (FrameLog){.screen = image_create(size, FORMAT_XRGB8888), .number = 1};
    log->damage[log->number] = damage_everything(size);
}

void frame_log_finish(FrameLog *log)
{
    image_destroy(log->screen);
}

void frame_log_add(FrameLog *log, const Frame *frame)
{
    Damage *damage = &log->damage[++log->number % FRAME_LOG_LENGTH];
    *damage = (Damage){0};
    for (int i = 0; i < frame->damage.count; i++) {
        Rect area = frame->damage.rects[i];
        scanout_copy(log->screen, frame->picture, area, frame->rotation);
        damage_add(damage, rotate_rect(area, frame->picture->size, frame->rotation));
    }
}

static Damage damage_since(const FrameLog *log, uint64_t known_number)
{
    if (known_number > log->number || log->number - known_number > FRAME_LOG_LENGTH)
        return damage_everything(log->screen->size);
    Damage damage = {0};
    for (uint64_t number = known_number + 1; number <= log->number; number++)
        damage_merge(&damage, &log->damage[number % FRAME_LOG_LENGTH]);
    return damage;
}

static uint32_t *put_word(uint32_t *out, uint32_t word)
{
    *out = htole32(word);
    return out + 1;
}

static uint32_t *put_rect(uint32_t *out, const Image *screen, Rect rect)
{
    const int numbers[RECT_WORDS] = {rect.x, rect.y, rect.width, rect.height};
    for (int i = 0; i < RECT_WORDS; i++)
        out = put_word(out, (uint32_t)numbers[i]);
    for (int y = rect.y; y < rect_bottom(rect); y++) {
        const uint32_t *row = image_row(screen, y);
        for (int x = rect.x; x < rect_right(rect); x++)
            *out++ = htobe32(row[x] << 8 | 0xff);
    }
    return out;
}

void *frame_log_encode(const FrameLog *log, uint64_t known_number, size_t *size)
{
    Damage damage = damage_since(log, known_number);
    size_t words = HEADER_WORDS + RECT_WORDS * (size_t)damage.count + (size_t)damage_area(&damage);
    uint32_t *data = xcalloc(words, sizeof *data);
    uint32_t *out = put_word(data, log->number);
    out = put_word(out, (uint32_t)log->screen->size.width);
    out = put_word(out, (uint32_t)log->screen->size.height);
    for (int i = 0; i < damage.count; i++)
        out = put_rect(out, log->screen, damage.rects[i]);
    *size = words * sizeof *data;
    return data;
}
