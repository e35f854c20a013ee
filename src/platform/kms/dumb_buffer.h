// A dumb buffer, mapped and registered as a framebuffer. It starts black.
#pragma once

#include "base/error.h"
#include "gfx/image.h"

typedef struct {
    uint32_t handle;
    uint32_t framebuffer_id;
    void *mapping;
    size_t bytes;
    Image *image;
} DumbBuffer;

// Call dumb_buffer_finish() whether or not it succeeds.
bool dumb_buffer_init(DumbBuffer *buffer, int fd, Size size, PixelFormat format, Error *error);
void dumb_buffer_finish(DumbBuffer *buffer, int fd);
