// All the machine's input devices, as they come and go. Each has exactly one owner: sticks and
// gamepads, which libinput ignores, belong to gamepads.h; everything else to libinput.
#pragma once

#include <libudev.h>
#include <poll.h>
#include <stdbool.h>

#include "input/event.h"

typedef struct Seat Seat;

typedef struct {
    const char *keyboard_layout; // an XKB name, or "auto"
    bool exclusive;              // nobody else, the kernel's SysRq included, gets the keys
} SeatOptions;

enum { SEAT_FDS = 2 };

Seat *seat_create(struct udev *udev, const SeatOptions *options, InputSink sink);
void seat_destroy(Seat *seat);

void seat_poll_fds(const Seat *seat, struct pollfd fds[SEAT_FDS]);
void seat_dispatch(Seat *seat, const struct pollfd fds[SEAT_FDS]);
