// The lamp behind a panel, through the kernel's backlight class.
//
//   several for one panel              firmware before platform, and platform before raw
//   it says whose it is                used for that connector, and for no other
//   it does not say                    used only if the panel is built in: a laptop's lamp
//                                      does nothing for the monitor beside it
#pragma once

#include <stdbool.h>

#define BACKLIGHT_CLASS "/sys/class/backlight"

// Never goes below a level at which the picture can be seen. False if the panel on `connector`
// has no lamp that can be dimmed, or none that this user may write to.
bool backlight_set(const char *class_path, const char *connector, int percent);
