// Turns one arcade stick or gamepad into arrows and buttons, one debounced press for one push.
//
//   axis past half its travel          pressed
//   axis back within a third           released; in between, it stays as it was
//   axis, hat and button all report    one press, released when the last lets go
#pragma once

#include <stdint.h>

#include "input/debounce.h"

enum { STICK_CONTROLS = BUTTON_NEW_GAME - BUTTON_LEFT + 1, STICK_SOURCES = 64 };

typedef struct {
    uint64_t sources; // a bit for each axis or button that holds it
    Debounce debounce;
} StickControl;

// Start with {.sink = ...}.
typedef struct {
    InputSink sink;
    StickControl controls[STICK_CONTROLS]; // in the order of Button
} Stick;

typedef struct {
    int minimum, maximum;
    bool vertical;
} StickAxis;

static inline bool stick_has(Button button)
{
    return button >= BUTTON_LEFT && button < BUTTON_LEFT + STICK_CONTROLS;
}

// `source` is below STICK_SOURCES, and tells the device's axes and buttons apart.
void stick_button(Stick *stick, int source, Reading reading, Button button, bool down);
void stick_axis(Stick *stick, int source, Reading reading, StickAxis axis, int value);
