#include "platform/seat/device.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <unistd.h>

#include "base/log.h"

struct libevdev *device_open(const char *path, int flags)
{
    int fd = open(path, flags | O_CLOEXEC | O_NONBLOCK);
    struct libevdev *device = NULL;
    int result = fd < 0 ? -errno : libevdev_new_from_fd(fd, &device);
    if (result == 0)
        return device;
    if (fd >= 0)
        close(fd);
    if (result == -EACCES)
        log_warning("cannot open %s: this user is not in the group 'input'", path);
    errno = -result;
    return NULL;
}

void device_close(struct libevdev *device)
{
    if (!device)
        return;
    close(libevdev_get_fd(device));
    libevdev_free(device);
}

bool code_is_gamepad_button(unsigned code)
{
    return (code >= BTN_0 && code <= BTN_9) || (code >= BTN_JOYSTICK && code <= BTN_THUMBR) ||
           (code >= BTN_DPAD_UP && code <= BTN_DPAD_RIGHT) ||
           (code >= BTN_TRIGGER_HAPPY1 && code <= BTN_TRIGGER_HAPPY40);
}

static bool has_key(const struct libevdev *device, unsigned code)
{
    return libevdev_has_event_code(device, EV_KEY, code);
}

bool device_is_gamepad(const struct libevdev *device)
{
    if (has_key(device, BTN_TOUCH) || has_key(device, BTN_TOOL_PEN) || has_key(device, BTN_LEFT))
        return false;
    for (unsigned code = BTN_MISC; code <= KEY_MAX; code++) {
        if (code_is_gamepad_button(code) && has_key(device, code))
            return true;
    }
    return libevdev_has_event_code(device, EV_ABS, ABS_HAT0X);
}

void device_grab(struct libevdev *device)
{
    if (libevdev_get_id_bustype(device) == BUS_HOST && has_key(device, KEY_POWER))
        return;
    int result = libevdev_grab(device, LIBEVDEV_GRAB);
    if (result < 0)
        log_warning("cannot grab '%s': %s", libevdev_get_name(device), strerror(-result));
}
