#include "input/stick.h"

#define BOUNCE MILLIS(30)
#define PRESS_TRAVEL 0.5
#define RELEASE_TRAVEL 0.33

static StickControl *control_for(Stick *stick, Button button)
{
    return &stick->controls[button - BUTTON_LEFT];
}

void stick_button(Stick *stick, StickReading reading, Button button, bool down)
{
    StickControl *control = control_for(stick, button);
    uint64_t source = (uint64_t)1 << reading.source;
    bool was_held = control->sources != 0;
    control->sources = down ? control->sources | source : control->sources & ~source;

    if (control->sources && !was_held) {
        control->reported = !reading.catching_up && reading.time >= control->bounces_until;
        if (control->reported)
            input_send(stick->sink, (InputEvent){.type = INPUT_KEY_DOWN, .key.button = button});
    } else if (!control->sources && was_held) {
        control->bounces_until = reading.time + BOUNCE;
        if (control->reported)
            input_send(stick->sink, (InputEvent){.type = INPUT_KEY_UP, .key.button = button});
    }
}

static void lean(Stick *stick, StickReading reading, Button button, double travel)
{
    bool held = control_for(stick, button)->sources >> reading.source & 1;
    stick_button(stick, reading, button, travel > (held ? RELEASE_TRAVEL : PRESS_TRAVEL));
}

void stick_axis(Stick *stick, StickReading reading, StickAxis axis, int value)
{
    double half_range = ((double)axis.maximum - axis.minimum) / 2;
    if (half_range <= 0)
        return;
    double travel = (value - (axis.minimum + half_range)) / half_range;
    lean(stick, reading, axis.vertical ? BUTTON_UP : BUTTON_LEFT, -travel);
    lean(stick, reading, axis.vertical ? BUTTON_DOWN : BUTTON_RIGHT, travel);
}
