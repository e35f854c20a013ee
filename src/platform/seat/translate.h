// libinput's events as ours. Many touch panels pose as an absolute mouse or a pen; all three
// become touches, so all three turn with the picture, and none shows a cursor.
#pragma once

#include <libinput.h>

#include "platform/seat/switches.h"

// Start with {.wiring = ...}.
typedef struct {
    const Wiring *wiring;
    int pointer_count;
    int touch_count, keyboard_count; // of those attached now
    uint64_t last_touch_usec;
} Translator;

void translate_event(Translator *translator, struct libinput_event *event);
