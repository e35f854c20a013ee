// Choosing a connector, a mode and a physical size, and writing to scan-out memory.
#include <string.h>

#include "../unit/check.h"
#include "base/macros.h"
#include "gfx/scanout.h"
#include "platform/kms/ranking.h"
#include "ui/metrics.h"

static drmModeConnector connector(uint32_t type, drmModeConnection connection)
{
    return (drmModeConnector){
        .connector_type = type, .connector_type_id = 1, .connection = connection, .count_modes = 1};
}

TEST(a_connected_monitor_beats_composite_and_a_named_one_beats_both)
{
    DisplayWishes any = {.connector = "auto"};
    DisplayWishes named = {.connector = "composite-1"};
    drmModeConnector hdmi = connector(DRM_MODE_CONNECTOR_HDMIA, DRM_MODE_CONNECTED);
    drmModeConnector unplugged = connector(DRM_MODE_CONNECTOR_HDMIA, DRM_MODE_DISCONNECTED);
    drmModeConnector composite =
        connector(DRM_MODE_CONNECTOR_Composite, DRM_MODE_UNKNOWNCONNECTION);
    assert_int_equal(connector_rank(&unplugged, "vc4", &any), 0);
    assert_true(connector_rank(&hdmi, "vc4", &any) > connector_rank(&composite, "vc4", &any));
    assert_true(connector_rank(&hdmi, "vc4", &any) > connector_rank(&hdmi, "simpledrm", &any));
    assert_true(connector_rank(&hdmi, "vc4", &named) < connector_rank(&composite, "vc4", &named));
}

TEST(a_4k_television_gets_1080p_at_60_unless_the_operator_asks)
{
    drmModeModeInfo modes[] = {
        {.hdisplay = 3840, .vdisplay = 2160, .vrefresh = 30, .type = DRM_MODE_TYPE_PREFERRED},
        {.hdisplay = 1920, .vdisplay = 1200, .vrefresh = 60},
        {.hdisplay = 1920, .vdisplay = 1080, .vrefresh = 120},
        {.hdisplay = 1920, .vdisplay = 1080, .vrefresh = 60},
    };
    modes_sort(modes, COUNT_OF(modes), &(DisplayWishes){0});
    assert_int_equal(modes[0].vdisplay, 1080);
    assert_int_equal(modes[0].vrefresh, 60);
    modes_sort(modes, COUNT_OF(modes), &(DisplayWishes){.resolution = {3840, 2160}});
    assert_int_equal(modes[0].vdisplay, 2160);
}

TEST(an_absurd_physical_size_is_taken_for_15_6_inches)
{
    const Size absurd[] = {{0, 0}, {16, 9}, {160, 90}, {1600, 900}, {194, 344}};
    for (int i = 0; i < COUNT_OF(absurd); i++)
        assert_in_range(metrics_believable_size((Size){1920, 1080}, absurd[i]).width, 344, 347);
    assert_int_equal(metrics_believable_size((Size){800, 480}, (Size){154, 86}).width, 154);
}

enum { WIDTH = 13, HEIGHT = 7, PITCH = 64, CANARY = 0x5a };

static void check_scanout(PixelFormat format, Rotation rotation, Point corner)
{
    _Alignas(4) uint8_t memory[HEIGHT][PITCH];
    memset(memory, CANARY, sizeof memory);
    Image *buffer = image_wrap((Size){WIDTH, HEIGHT}, format, memory, PITCH);
    Image *picture = image_create(rotate_size(buffer->size, rotation), FORMAT_XRGB8888);
    image_fill(picture, (Rect){0, 0, 1, 1}, WHITE);
    scanout_copy(buffer, picture, rect_of_size(picture->size), rotation);

    int bytes = format_bytes_per_pixel(format);
    for (int y = 0; y < HEIGHT; y++) {
        for (int x = 0; x < PITCH; x += bytes) {
            int inside = x / bytes == corner.x && y == corner.y ? 0xff : 0;
            assert_int_equal(memory[y][x], x / bytes < WIDTH ? inside : CANARY);
        }
    }
    image_destroy(picture);
    image_destroy(buffer);
}

TEST(frames_turn_clockwise_and_keep_out_of_a_padded_pitch)
{
    const Point corners[] = {{0, 0}, {WIDTH - 1, 0}, {WIDTH - 1, HEIGHT - 1}, {0, HEIGHT - 1}};
    for (int turns = 0; turns < COUNT_OF(corners); turns++) {
        check_scanout(FORMAT_XRGB8888, (Rotation)turns, corners[turns]);
        check_scanout(FORMAT_RGB565, (Rotation)turns, corners[turns]);
    }
}

RUN_TESTS(CASE(a_connected_monitor_beats_composite_and_a_named_one_beats_both),
          CASE(a_4k_television_gets_1080p_at_60_unless_the_operator_asks),
          CASE(an_absurd_physical_size_is_taken_for_15_6_inches),
          CASE(frames_turn_clockwise_and_keep_out_of_a_padded_pitch))
