#include "platform/kms/ranking.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/macros.h"

// A 4K frame is 33 MB, and four times the work; older Raspberry Pis cannot scan one out at all.
enum { MAX_AUTO_PIXELS = 1920 * 1200 };

ConnectorName connector_name(const drmModeConnector *connector)
{
    const char *type = drmModeGetConnectorTypeName(connector->connector_type);
    ConnectorName name;
    snprintf(name.text, sizeof name.text, "%s-%u", type ? type : "Unknown",
             connector->connector_type_id);
    return name;
}

int connector_rank(const drmModeConnector *connector, const char *driver,
                   const DisplayWishes *wishes)
{
    if (connector->connection == DRM_MODE_DISCONNECTED || connector->count_modes == 0 ||
        connector->connector_type == DRM_MODE_CONNECTOR_WRITEBACK)
        return 0;
    bool wished = strcasecmp(connector_name(connector).text, wishes->connector) == 0;
    // simpledrm only holds the firmware's picture until the real driver evicts it.
    bool real_driver = strcmp(driver, "simpledrm") != 0;
    // A Raspberry Pi's composite output always says "unknown".
    bool certainly_there = connector->connection == DRM_MODE_CONNECTED;
    return 1 + 4 * wished + 2 * real_driver + certainly_there;
}

typedef struct {
    Size wished;
    Size native;
} Preferences;

static bool has_shape_of(Size size, Size native)
{
    int64_t difference = (int64_t)size.width * native.height - (int64_t)size.height * native.width;
    return llabs(difference) * 50 <= (int64_t)size.width * native.height;
}

static int64_t mode_rank(const drmModeModeInfo *mode, const Preferences *preferences)
{
    Size size = {mode->hdisplay, mode->vdisplay};
    int64_t pixels = rect_area(rect_of_size(size));
    const bool merits[] = {
        size_equal(size, preferences->wished),
        !(mode->flags & DRM_MODE_FLAG_INTERLACE),
        pixels <= MAX_AUTO_PIXELS,
        size_equal(size, preferences->native),
        has_shape_of(size, preferences->native),
        mode->vrefresh >= 49 && mode->vrefresh <= 61,
    };
    int64_t rank = 0;
    for (int i = 0; i < COUNT_OF(merits); i++)
        rank = rank << 1 | merits[i];
    rank = rank << 32 | (pixels <= MAX_AUTO_PIXELS ? pixels : UINT32_MAX - pixels);
    return rank << 9 | (mode->type & DRM_MODE_TYPE_PREFERRED ? 256 : 0) | MIN(mode->vrefresh, 255);
}

static int compare_modes(const void *a, const void *b, void *preferences)
{
    int64_t rank_a = mode_rank(a, preferences);
    int64_t rank_b = mode_rank(b, preferences);
    return (rank_a < rank_b) - (rank_a > rank_b);
}

void modes_sort(drmModeModeInfo *modes, int count, const DisplayWishes *wishes)
{
    Preferences preferences = {.wished = wishes->resolution};
    for (int i = count - 1; i >= 0; i--) {
        if (modes[i].type & DRM_MODE_TYPE_PREFERRED)
            preferences.native = (Size){modes[i].hdisplay, modes[i].vdisplay};
    }
    qsort_r(modes, (size_t)count, sizeof *modes, compare_modes, &preferences);
}
