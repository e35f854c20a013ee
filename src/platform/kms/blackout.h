// Keeps displays dark by holding their cards. The kernel's console lights every monitor on a card
// that nobody holds: when the card is closed, when its driver loads, and at each hot-plug.
#pragma once

#include <libudev.h>
#include <stdbool.h>

enum { MAX_DARK_CARDS = 8 };

// Start with {0}.
typedef struct {
    int fds[MAX_DARK_CARDS];
    int count;
} Blackout;

// Takes and darkens each card that is free, and lets go of those that are gone.
void blackout_update(Blackout *blackout, struct udev *udev);
void blackout_end(Blackout *blackout);

// Turns off every output of a card. False, with errno set, if one stays on.
bool blackout_card(int fd);
