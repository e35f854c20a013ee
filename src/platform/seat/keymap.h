// Turns key codes into the keys printed on the caps, through xkbcommon.
#pragma once

#include "input/event.h"

typedef struct Keymap Keymap;

// The modifiers held on one device, so that unplugging it takes them away. Start with {0}.
typedef struct {
    unsigned held;
} Modifiers;

// "auto" takes XKBLAYOUT from the environment. An unknown layout gives a warning, and "us".
Keymap *keymap_create(const char *layout);
void keymap_destroy(Keymap *keymap);

// `code` is evdev's. Updates `modifiers`.
Key keymap_translate(const Keymap *keymap, Modifiers *modifiers, unsigned code, bool down);
