// Turns one arcade stick or gamepad into arrows and Enter, one press for one push.
//
//   axis past half its travel          pressed
//   axis back within a third           released; in between, it stays as it was
//   axis, hat and button all report    one press, released when the last lets go
//   pressed within 30 ms of release    contact bounce: ignored
//   state read after lost events       releases count, presses do not
#pragma once

#include <stdint.h>

#include "base/micros.h"
#include "input/event.h"

// The four arrows and Enter, in the order of Button.
enum { STICK_CONTROLS = 5 };

typedef struct {
    uint64_t sources; // a bit for each axis or button that holds it
    bool reported;    // its press was sent, so its release will be
    Micros bounces_until;
} StickControl;

// Start with {.sink = ...}.
typedef struct {
    InputSink sink;
    StickControl controls[STICK_CONTROLS];
} Stick;

typedef struct {
    int source; // 0 to 63, and different for each axis and button of the device
    Micros time;
    bool catching_up; // read from the device's state, not seen to happen
} StickReading;

typedef struct {
    int minimum, maximum;
    bool vertical;
} StickAxis;

void stick_button(Stick *stick, StickReading reading, Button button, bool down);
void stick_axis(Stick *stick, StickReading reading, StickAxis axis, int value);
