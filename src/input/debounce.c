#include "input/debounce.h"

#define BOUNCE MILLIS(30)

void debounce_key(Debounce *debounce, Reading reading, Key key, bool closed, InputSink sink)
{
    if (closed == debounce->closed)
        return;
    debounce->closed = closed;

    InputType type = INPUT_KEY_DOWN;
    if (!closed) {
        type = INPUT_KEY_UP;
        debounce->bounces_until = reading.time + BOUNCE;
    } else if (reading.catching_up) {
        debounce->reported = false;
    } else if (reading.time < debounce->bounces_until) {
        type = INPUT_KEY_STILL_DOWN;
    } else {
        debounce->reported = true;
    }
    if (debounce->reported)
        input_send(sink, (InputEvent){.type = type, .key = key});
}
