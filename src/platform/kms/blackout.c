#include "platform/kms/blackout.h"

#include <unistd.h>
#include <xf86drmMode.h>

#include "platform/hotplug.h"
#include "platform/kms/scan.h"

bool blackout_card(int fd)
{
    drmModeRes *resources = drmModeGetResources(fd);
    bool dark = resources != NULL;
    for (int i = 0; resources && i < resources->count_crtcs; i++)
        dark &= drmModeSetCrtc(fd, resources->crtcs[i], 0, 0, 0, NULL, 0, NULL) == 0;
    drmModeFreeResources(resources);
    return dark;
}

// A card that we hold already is refused like anybody else's.
static void take_card(void *context, struct udev_device *device)
{
    Blackout *blackout = context;
    Error ignored;
    int fd = card_open(udev_device_get_devnode(device), &ignored);
    if (fd < 0)
        return;
    if (blackout->count < MAX_DARK_CARDS && blackout_card(fd))
        blackout->fds[blackout->count++] = fd;
    else
        close(fd);
}

void blackout_update(Blackout *blackout, struct udev *udev)
{
    for (int i = blackout->count - 1; i >= 0; i--) {
        if (!drmIsKMS(blackout->fds[i])) {
            close(blackout->fds[i]);
            blackout->fds[i] = blackout->fds[--blackout->count];
        }
    }
    hotplug_enumerate(udev, "drm", "card", take_card, blackout);
}

void blackout_end(Blackout *blackout)
{
    while (blackout->count > 0)
        close(blackout->fds[--blackout->count]);
}
