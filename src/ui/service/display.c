#include "ui/layout.h"
#include "ui/service/service.h"
#include "ui/service/setting_row.h"

static void draw_rotation(Canvas *canvas, Rect row, const Settings *settings)
{
    const Setting *rotate = SETTING_OF(quarter_turns);
    if (setting_is_locked(settings, rotate)) {
        draw_setting_row(canvas, row, settings, rotate, tr("Rotation"));
        return;
    }
    Phrase labels[4];
    ButtonList angles = {0};
    for (int i = 0; i < COUNT_OF(labels); i++) {
        labels[i] = PHRASE("{n}°", {"n", rotate->choices[i]});
        buttons_add(&angles, (ButtonSpec){node_id("rotate.%s", rotate->choices[i]), labels[i].text,
                                          .command = {ACTION_ROTATE, i}, .look = LOOK_SEGMENT,
                                          .selected = i == settings->quarter_turns});
    }
    draw_buttons(canvas, setting_row_begin(canvas, row, "rotate", tr("Rotation")), &angles);
}

static ButtonList touch_buttons(const Settings *settings)
{
    bool locked = setting_is_locked(settings, SETTING_OF(calibration));
    ButtonSpec calibrate = {{"calibrate"},
                            tr("Calibrate touch"),
                            locked ? "lock" : "target",
                            {ACTION_OPEN, SCREEN_CALIBRATE},
                            .disabled = locked};
    ButtonSpec test = {
        {"touch-test"}, tr("Test touch"), "pencil", {ACTION_OPEN, SCREEN_TOUCH_TEST}};
    return (ButtonList){2, {calibrate, test}};
}

static bool has_padlock(const Settings *settings)
{
    return setting_is_locked(settings, SETTING_OF(brightness)) ||
           setting_is_locked(settings, SETTING_OF(quarter_turns)) ||
           setting_is_locked(settings, SETTING_OF(calibration));
}

void draw_display_screen(Canvas *canvas, const App *app)
{
    const Settings *settings = &app->settings;
    const Metrics *metrics = &canvas->metrics;
    int gap = metrics->gap * (metrics->compact ? 1 : 2);
    int row = setting_row_height(canvas);
    int buttons = em(canvas, 4.6);
    int legend = metrics->caption * 2;
    Rect area = layout_at_most(page_begin(canvas, tr("Screen and touch"), NULL),
                               (Size){em(canvas, 38), 2 * row + buttons + legend + 3 * gap});
    draw_setting_row(canvas, take_top(&area, row, gap), settings, SETTING_OF(brightness),
                     tr("Brightness"));
    draw_rotation(canvas, take_top(&area, row, gap), settings);

    ButtonList touch = touch_buttons(settings);
    int rows = buttons_row_count(canvas, &touch, area.width);
    buttons = MAX(buttons, rows * (metrics->button + metrics->gap));
    draw_button_grid(canvas, rect_cut_top(&area, buttons), &touch, rows);
    if (has_padlock(settings))
        draw_padlock_legend(canvas, area);
}
