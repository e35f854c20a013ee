#include "platform/headless.h"

#include <stdlib.h>

#include "base/alloc.h"

enum { PITCH_ALIGNMENT = 64 };

typedef struct {
    Backend backend;
    Micros now;
    Size size;
    uint8_t *memory;
    Scanout scanout;
} Headless;

static Micros headless_now(Backend *backend)
{
    return ((Headless *)backend)->now;
}

static void headless_wait(Backend *backend, Micros deadline, int wake_fd)
{
    Headless *headless = (Headless *)backend;
    if (deadline != NEVER)
        headless->now = MAX(headless->now, deadline);
}

static Panel headless_panel(Backend *backend)
{
    return (Panel){.size = ((Headless *)backend)->size, .serial = 1};
}

static bool headless_can_present(Backend *backend)
{
    return true;
}

static void headless_present(Backend *backend, const Frame *frame)
{
    scanout_write(&((Headless *)backend)->scanout, frame);
}

static void headless_destroy(Backend *backend)
{
    Headless *headless = (Headless *)backend;
    image_destroy(headless->scanout.buffers[0]);
    image_destroy(headless->scanout.buffers[1]);
    free(headless->memory);
    free(headless);
}

Backend *headless_create(Size size, PixelFormat format)
{
    Headless *headless = xcalloc(1, sizeof *headless);
    headless->backend = (Backend){headless_now,         headless_wait,    headless_panel,
                                  headless_can_present, headless_present, headless_destroy};
    headless->size = size;

    int row_bytes = size.width * format_bytes_per_pixel(format);
    int pitch = (row_bytes / PITCH_ALIGNMENT + 1) * PITCH_ALIGNMENT;
    size_t buffer_bytes = (size_t)pitch * (size_t)size.height;
    headless->memory = xcalloc(2 * buffer_bytes + PITCH_ALIGNMENT, 1);
    // On a cache line, as a card's buffers are.
    uint8_t *pixels = headless->memory + -(uintptr_t)headless->memory % PITCH_ALIGNMENT;
    scanout_init(&headless->scanout, image_wrap(size, format, pixels, pitch),
                 image_wrap(size, format, pixels + buffer_bytes, pitch));
    return &headless->backend;
}

const Image *headless_screen(Backend *backend)
{
    const Scanout *scanout = &((Headless *)backend)->scanout;
    return scanout->buffers[scanout->front];
}
