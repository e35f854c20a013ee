#include "platform/hotplug.h"

#include <errno.h>
#include <string.h>

#include "base/log.h"

struct udev_monitor *hotplug_listen(struct udev *udev, const char *subsystem)
{
    struct udev_monitor *monitor = udev_monitor_new_from_netlink(udev, "udev");
    if (monitor && udev_monitor_filter_add_match_subsystem_devtype(monitor, subsystem, NULL) >= 0 &&
        udev_monitor_enable_receiving(monitor) >= 0)
        return monitor;
    log_warning("cannot watch for %s devices: %s", subsystem, strerror(errno));
    return udev_monitor_unref(monitor);
}

int hotplug_fd(struct udev_monitor *monitor)
{
    return monitor ? udev_monitor_get_fd(monitor) : -1;
}

static void visit_and_release(struct udev_device *device, const char *prefix, DeviceVisitor visit,
                              void *context)
{
    if (!device)
        return;
    const char *name = udev_device_get_sysname(device);
    if (name && strncmp(name, prefix, strlen(prefix)) == 0 && udev_device_get_devnode(device))
        visit(context, device);
    udev_device_unref(device);
}

void hotplug_drain(struct udev_monitor *monitor, const char *prefix, DeviceVisitor visit,
                   void *context)
{
    for (struct udev_device *device; monitor && (device = udev_monitor_receive_device(monitor));)
        visit_and_release(device, prefix, visit, context);
}

void hotplug_enumerate(struct udev *udev, const char *subsystem, const char *prefix,
                       DeviceVisitor visit, void *context)
{
    struct udev_enumerate *devices = udev_enumerate_new(udev);
    if (!devices)
        return;
    udev_enumerate_add_match_subsystem(devices, subsystem);
    udev_enumerate_scan_devices(devices);
    struct udev_list_entry *entry = NULL;
    udev_list_entry_foreach (entry, udev_enumerate_get_list_entry(devices)) {
        const char *path = udev_list_entry_get_name(entry);
        visit_and_release(udev_device_new_from_syspath(udev, path), prefix, visit, context);
    }
    udev_enumerate_unref(devices);
}
