// Row loops for x86 processors with AVX2, where pixman stops at SSE2 and takes twice as long. Each
// gives exactly the pixels that the portable way does. Targets have 32 bits a pixel.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "gfx/coin_span.h"

typedef struct {
    void (*blend_sprite)(uint32_t *target, const uint32_t *sprite, int count);
    // The colours are premultiplied.
    void (*blend_color)(uint32_t *target, uint32_t color, int count);
    void (*blend_mask)(uint32_t *target, const uint8_t *mask, uint32_t color, int count);
    void (*blend_coin)(uint32_t *target, const CoinSpan *span);
} RowLoops;

// NULL on any other processor.
const RowLoops *avx2_loops(void);

// For tests, which compare the two ways.
void avx2_allow(bool allowed);
