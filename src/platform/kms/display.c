#include "platform/kms/display.h"

#include <stdlib.h>
#include <string.h>

#include "base/alloc.h"
#include "base/log.h"
#include "platform/hotplug.h"
#include "platform/kms/output.h"

#define RESCAN_WHEN_ABSENT SECONDS(10)
#define RESCAN_WHEN_OBSTRUCTED SECONDS(1)
#define RESCAN_AFTER_FAULT MILLIS(500)
#define HOTPLUG_QUIET MILLIS(300)
// A 480x320 panel on SPI, or a busy emulator, can really take most of a second.
#define FLIP_TIME_LIMIT SECONDS(2)

enum { CARD_FD, HOTPLUG_FD };

struct Display {
    struct udev *udev;
    struct udev_monitor *monitor;
    DisplayWishes wishes;
    Output *output;
    unsigned serial;
    Micros scan_at;
    Micros flip_overdue_at; // NEVER while no flip is in flight
    Error last_complaint;
};

Display *display_create(struct udev *udev, const DisplayWishes *wishes)
{
    Display *display = xcalloc(1, sizeof *display);
    display->udev = udev;
    display->monitor = hotplug_listen(udev, "drm");
    display->wishes = *wishes;
    display->flip_overdue_at = NEVER;
    return display;
}

void display_destroy(Display *display)
{
    if (!display)
        return;
    output_destroy(display->output);
    udev_monitor_unref(display->monitor);
    free(display);
}

static void drop_output(Display *display)
{
    output_destroy(display->output);
    display->output = NULL;
    display->flip_overdue_at = NEVER;
    display->serial++;
}

// Once for each cause, or years without a monitor would fill the journal.
static void complain(Display *display, const Error *cause)
{
    if (strcmp(cause->message, display->last_complaint.message) != 0)
        log_warning("waiting for a display: %s", cause->message);
    display->last_complaint = *cause;
}

static void recover(Display *display, const Error *cause, Micros now)
{
    complain(display, cause);
    drop_output(display);
    display->scan_at = now + RESCAN_AFTER_FAULT;
}

static void rescan(Display *display, Micros now)
{
    drop_output(display);
    Scan scan = scan_cards(display->udev, &display->wishes);
    for (int i = 0; i < scan.count && !display->output; i++)
        display->output = output_create(&scan.candidates[i], &display->wishes, &scan.why_none);

    if (display->output) {
        display->scan_at = NEVER;
        display->last_complaint = (Error){0};
    } else {
        complain(display, &scan.why_none);
        display->scan_at = now + (scan.obstructed ? RESCAN_WHEN_OBSTRUCTED : RESCAN_WHEN_ABSENT);
    }
}

void display_poll_fds(const Display *display, struct pollfd fds[DISPLAY_FDS])
{
    fds[CARD_FD] = (struct pollfd){display->output ? output_fd(display->output) : -1, POLLIN, 0};
    fds[HOTPLUG_FD] = (struct pollfd){hotplug_fd(display->monitor), POLLIN, 0};
}

Micros display_deadline(const Display *display)
{
    return earliest(display->scan_at, display->flip_overdue_at);
}

static void note_change(void *changed, struct udev_device *device)
{
    *(bool *)changed = true;
}

void display_dispatch(Display *display, const struct pollfd fds[DISPLAY_FDS], Micros now)
{
    Error error;
    if (fds[CARD_FD].revents) {
        display->flip_overdue_at = NEVER;
        if (!output_finish_flip(display->output, &error))
            recover(display, &error, now);
    } else if (now >= display->flip_overdue_at) {
        error_set(&error, "a page flip never finished");
        recover(display, &error, now);
    }

    bool changed = false;
    if (fds[HOTPLUG_FD].revents)
        hotplug_drain(display->monitor, "card", note_change, &changed);
    if (changed)
        display->scan_at = now + HOTPLUG_QUIET;
    if (now >= display->scan_at)
        rescan(display, now);
}

Panel display_panel(const Display *display)
{
    Panel panel = display->output ? output_panel(display->output) : (Panel){0};
    panel.serial = display->serial;
    return panel;
}

bool display_can_present(const Display *display)
{
    return display->output && display->flip_overdue_at == NEVER;
}

void display_present(Display *display, const Frame *frame, Micros now)
{
    Error error;
    if (output_flip(display->output, frame, &error))
        display->flip_overdue_at = now + FLIP_TIME_LIMIT;
    else
        recover(display, &error, now);
}
