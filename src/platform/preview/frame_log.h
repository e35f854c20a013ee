// The picture on show, and the damage of the last second's frames, so that each page that is
// watching can be sent just what it lacks.
#pragma once

#include "gfx/scanout.h"

enum { FRAME_LOG_LENGTH = 64 };

typedef struct {
    Image *screen;
    uint32_t number; // of the latest frame; from 1, as a new page has "frame 0"
    Damage damage[FRAME_LOG_LENGTH];
} FrameLog;

void frame_log_init(FrameLog *log, Size size);
void frame_log_finish(FrameLog *log);
void frame_log_add(FrameLog *log, const Frame *frame);

// In little-endian 32-bit words: the frame's number, width and height, then for each rectangle its
// x, y, width and height and its RGBA pixels. Not compressed: on loopback that would only add
// delay. The caller frees the result.
void *frame_log_encode(const FrameLog *log, uint64_t known_number, size_t *size);
