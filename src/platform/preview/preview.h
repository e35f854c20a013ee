// A panel in a browser. The page asks for what has changed since the frame that it has, and the
// answer waits until something has; touches and keys come back as headless commands.
#pragma once

#include "platform/backend.h"

// Listens on 127.0.0.1. `*port` may be 0 for any, and is set to the one in use.
// NULL, with the cause logged, if it cannot listen.
Backend *preview_create(Size size, int *port, InputSink sink);
