#include "platform/seat/gamepads.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/epoll.h>
#include <time.h>
#include <unistd.h>

#include "base/alloc.h"
#include "base/log.h"
#include "input/stick.h"
#include "platform/hotplug.h"
#include "platform/seat/device.h"

enum { MAX_GAMEPADS = 16 };

// Stick sources: the four axes, then the buttons.
static const unsigned AXES[] = {ABS_X, ABS_Y, ABS_HAT0X, ABS_HAT0Y};
enum { BUTTON_SOURCES = 60 };

typedef struct {
    struct libevdev *device; // NULL in a free place
    dev_t number;
    Stick stick;
    Modifiers modifiers;
} Gamepad;

struct Gamepads {
    struct udev_monitor *monitor;
    int epoll_fd;
    const Keymap *keymap;
    bool exclusive;
    InputSink sink;
    Gamepad pads[MAX_GAMEPADS];
};

static void handle_axis(Gamepad *pad, StickReading reading, unsigned code, int value)
{
    for (int i = 0; i < COUNT_OF(AXES); i++) {
        if (AXES[i] != code)
            continue;
        StickAxis axis = {libevdev_get_abs_minimum(pad->device, code),
                          libevdev_get_abs_maximum(pad->device, code), .vertical = i % 2};
        reading.source = i;
        stick_axis(&pad->stick, reading, axis, value);
    }
}

static void handle_key(const Gamepads *gamepads, Gamepad *pad, StickReading reading, unsigned code,
                       bool down)
{
    static const Button DPAD[] = {BUTTON_UP, BUTTON_DOWN, BUTTON_LEFT, BUTTON_RIGHT};
    if (code_is_gamepad_button(code)) {
        bool is_dpad = code >= BTN_DPAD_UP && code <= BTN_DPAD_RIGHT;
        reading.source = COUNT_OF(AXES) + (int)(code % BUTTON_SOURCES);
        stick_button(&pad->stick, reading, is_dpad ? DPAD[code - BTN_DPAD_UP] : BUTTON_ENTER, down);
        return;
    }
    InputEvent event = keymap_translate(gamepads->keymap, &pad->modifiers, code, down);
    if (!down || !reading.catching_up)
        input_send(gamepads->sink, event);
}

static void handle_event(const Gamepads *gamepads, Gamepad *pad, const struct input_event *event,
                         bool catching_up)
{
    enum { KERNEL_REPEAT = 2 };
    StickReading reading = {
        .time = SECONDS((Micros)event->input_event_sec) + (Micros)event->input_event_usec,
        .catching_up = catching_up,
    };
    if (event->type == EV_ABS)
        handle_axis(pad, reading, event->code, event->value);
    else if (event->type == EV_KEY && event->value != KERNEL_REPEAT)
        handle_key(gamepads, pad, reading, event->code, event->value != 0);
}

static void remove_pad(const Gamepads *gamepads, Gamepad *pad)
{
    log_info("input: removed '%s'", libevdev_get_name(pad->device));
    device_close(pad->device);
    pad->device = NULL;
    input_send(gamepads->sink, (InputEvent){.type = INPUT_DEVICE_GONE});
}

static void read_pad(const Gamepads *gamepads, Gamepad *pad)
{
    struct input_event event;
    int status = 0;
    while ((status = libevdev_next_event(pad->device, LIBEVDEV_READ_FLAG_NORMAL, &event)) >= 0) {
        if (status == LIBEVDEV_READ_STATUS_SUCCESS) {
            handle_event(gamepads, pad, &event, false);
            continue;
        }
        // The kernel's queue overflowed. libevdev makes up the difference in state.
        while (libevdev_next_event(pad->device, LIBEVDEV_READ_FLAG_SYNC, &event) >= 0)
            handle_event(gamepads, pad, &event, true);
    }
    if (status != -EAGAIN)
        remove_pad(gamepads, pad);
}

// NULL if the device is open already, or there is no room.
static Gamepad *place_for(Gamepads *gamepads, dev_t number)
{
    Gamepad *free_place = NULL;
    for (Gamepad *pad = gamepads->pads; pad < gamepads->pads + MAX_GAMEPADS; pad++) {
        if (pad->device && pad->number == number)
            return NULL;
        if (!pad->device)
            free_place = pad;
    }
    return free_place;
}

static void watch(const Gamepads *gamepads, int fd)
{
    struct epoll_event event = {.events = EPOLLIN};
    epoll_ctl(gamepads->epoll_fd, EPOLL_CTL_ADD, fd, &event);
}

static void consider_device(void *context, struct udev_device *found)
{
    Gamepads *gamepads = context;
    Gamepad *pad = place_for(gamepads, udev_device_get_devnum(found));
    struct libevdev *device = pad ? device_open(udev_device_get_devnode(found), O_RDONLY) : NULL;
    if (!device || !device_is_gamepad(device)) {
        device_close(device);
        return;
    }
    *pad = (Gamepad){device, udev_device_get_devnum(found), .stick.sink = gamepads->sink};
    libevdev_set_clock_id(device, CLOCK_MONOTONIC);
    if (gamepads->exclusive)
        device_grab(device);
    watch(gamepads, libevdev_get_fd(device));
    log_info("input: added '%s' as a gamepad", libevdev_get_name(device));
}

Gamepads *gamepads_create(struct udev *udev, const Keymap *keymap, bool exclusive, InputSink sink)
{
    Gamepads *gamepads = xcalloc(1, sizeof *gamepads);
    gamepads->keymap = keymap;
    gamepads->exclusive = exclusive;
    gamepads->sink = sink;
    gamepads->epoll_fd = epoll_create1(EPOLL_CLOEXEC);
    if (gamepads->epoll_fd < 0)
        log_fatal("cannot create an epoll descriptor: %s", strerror(errno));
    // Listening first, so that nothing can arrive unseen between the two.
    gamepads->monitor = hotplug_listen(udev, "input");
    watch(gamepads, hotplug_fd(gamepads->monitor));
    hotplug_enumerate(udev, "input", "event", consider_device, gamepads);
    return gamepads;
}

void gamepads_destroy(Gamepads *gamepads)
{
    if (!gamepads)
        return;
    for (int i = 0; i < MAX_GAMEPADS; i++)
        device_close(gamepads->pads[i].device);
    udev_monitor_unref(gamepads->monitor);
    close(gamepads->epoll_fd);
    free(gamepads);
}

int gamepads_fd(const Gamepads *gamepads)
{
    return gamepads->epoll_fd;
}

// Reading comes first: it notices a pad that has gone, whose number a new one may have taken.
void gamepads_dispatch(Gamepads *gamepads)
{
    for (int i = 0; i < MAX_GAMEPADS; i++) {
        if (gamepads->pads[i].device)
            read_pad(gamepads, &gamepads->pads[i]);
    }
    hotplug_drain(gamepads->monitor, "event", consider_device, gamepads);
}
