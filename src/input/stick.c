#include "input/stick.h"

#define PRESS_TRAVEL 0.5
#define RELEASE_TRAVEL 0.33

static StickControl *control_for(Stick *stick, Button button)
{
    return &stick->controls[button - BUTTON_LEFT];
}

void stick_button(Stick *stick, int source, Reading reading, Button button, bool down)
{
    StickControl *control = control_for(stick, button);
    uint64_t bit = (uint64_t)1 << source;
    control->sources = down ? control->sources | bit : control->sources & ~bit;
    debounce_key(&control->debounce, reading, (Key){button}, control->sources != 0, stick->sink);
}

static void lean(Stick *stick, int source, Reading reading, Button button, double travel)
{
    bool held = control_for(stick, button)->sources >> source & 1;
    stick_button(stick, source, reading, button, travel > (held ? RELEASE_TRAVEL : PRESS_TRAVEL));
}

void stick_axis(Stick *stick, int source, Reading reading, StickAxis axis, int value)
{
    double half_range = ((double)axis.maximum - axis.minimum) / 2;
    if (half_range <= 0)
        return;
    double travel = (value - (axis.minimum + half_range)) / half_range;
    lean(stick, source, reading, axis.vertical ? BUTTON_UP : BUTTON_LEFT, -travel);
    lean(stick, source, reading, axis.vertical ? BUTTON_DOWN : BUTTON_RIGHT, travel);
}
