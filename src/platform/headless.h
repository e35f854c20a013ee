// A panel in memory, on a virtual clock that jumps to each deadline. It has two scan-out buffers
// with a padded pitch, so that frames take the same road as on a real display.
#pragma once

#include "platform/backend.h"

Backend *headless_create(Size size, PixelFormat format);

// The buffer on show. `backend` must come from headless_create().
const Image *headless_screen(Backend *backend);
