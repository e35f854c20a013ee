// Arcade sticks and gamepads, through libevdev, with their own hot-plug. The stick, the hat and
// the D-pad give arrows, and every other button gives Enter.
#pragma once

#include <libudev.h>

#include "platform/seat/keymap.h"

typedef struct Gamepads Gamepads;

// `keymap` is borrowed, for encoders that have keyboard keys as well.
Gamepads *gamepads_create(struct udev *udev, const Keymap *keymap, bool exclusive, InputSink sink);
void gamepads_destroy(Gamepads *gamepads);

// One descriptor for them all.
int gamepads_fd(const Gamepads *gamepads);
void gamepads_dispatch(Gamepads *gamepads);
