// Opens evdev nodes, and decides who owns each. Both owners ask here, so they cannot disagree.
#pragma once

#include <libevdev/libevdev.h>
#include <stdbool.h>

// NULL with errno set. device_close() closes its descriptor too.
struct libevdev *device_open(const char *path, int flags);
void device_close(struct libevdev *device);

bool code_is_gamepad_button(unsigned code);

// Includes arcade encoders that are keyboards too, and boards of nothing but buttons.
bool device_is_gamepad(const struct libevdev *device);

// Keeps its keys from everyone else, unless it is the machine's own power button.
void device_grab(struct libevdev *device);
