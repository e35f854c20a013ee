// The virtual terminal on standard input, if there is one. While the kiosk has it, the kernel
// draws no text on it, and keys neither type, nor switch terminals, nor reboot.
#pragma once

#include <stdbool.h>

typedef struct {
    bool taken;
    int keyboard_mode; // to restore
} Console;

void console_take(Console *console);
void console_release(Console *console);
