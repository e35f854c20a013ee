#include "platform/seat/switches.h"

#include "base/macros.h"

// The stick's sources: these, and then the buttons.
static const unsigned AXES[] = {ABS_X, ABS_Y, ABS_HAT0X, ABS_HAT0Y};

static bool is_gamepad_button(unsigned code)
{
    return (code >= BTN_0 && code <= BTN_9) || (code >= BTN_JOYSTICK && code <= BTN_THUMBR) ||
           (code >= BTN_TRIGGER_HAPPY1 && code <= BTN_TRIGGER_HAPPY40);
}

Button button_map_find(const ButtonMap *map, unsigned code)
{
    static const Button DPAD[] = {BUTTON_UP, BUTTON_DOWN, BUTTON_LEFT, BUTTON_RIGHT};
    if (code < KEY_CNT && map->buttons[code] != BUTTON_OTHER)
        return map->buttons[code];
    if (code >= BTN_DPAD_UP && code <= BTN_DPAD_RIGHT)
        return DPAD[code - BTN_DPAD_UP];
    return is_gamepad_button(code) ? BUTTON_ENTER : BUTTON_OTHER;
}

void switches_init(Switches *switches, const Wiring *wiring)
{
    *switches = (Switches){.wiring = wiring, .stick.sink = wiring->sink};
}

void switches_key(Switches *switches, Reading reading, unsigned code, bool down)
{
    if (code >= KEY_CNT)
        return;
    const Wiring *wiring = switches->wiring;
    Key key = {button_map_find(wiring->map, code)};
    if (key.button == BUTTON_OTHER)
        key = keymap_translate(wiring->keymap, &switches->modifiers, code, down);

    // Arrow keys join the stick, since an encoder may report one push as both.
    int source = COUNT_OF(AXES) + (int)code % (STICK_SOURCES - COUNT_OF(AXES));
    if (stick_has(key.button))
        stick_button(&switches->stick, source, reading, key.button, down);
    else
        debounce_key(&switches->keys[code], reading, key, down, wiring->sink);
}

void switches_axis(Switches *switches, Reading reading, unsigned code,
                   const struct input_absinfo *range, int value)
{
    for (int i = 0; i < COUNT_OF(AXES); i++) {
        if (AXES[i] == code)
            stick_axis(&switches->stick, i, reading,
                       (StickAxis){range->minimum, range->maximum, .vertical = i % 2}, value);
    }
}
