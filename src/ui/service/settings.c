#include "app/service/trial.h"
#include "ui/layout.h"
#include "ui/service/service.h"
#include "ui/service/setting_row.h"

typedef struct {
    int count;
    const Setting *items[MAX_SETTINGS];
} SettingList;

// Those that can be changed here, and then whichever others a file or an import has set.
static SettingList settings_to_list(const Settings *settings)
{
    SettingList list = {0};
    for (const Setting *setting = SETTINGS; setting->key; setting++) {
        if (setting->label)
            list.items[list.count++] = setting;
    }
    for (const Setting *setting = SETTINGS; setting->key; setting++) {
        bool is_on_display_page = setting_needs_trial(setting) || setting == SETTING_OF(brightness);
        if (!setting->label && !is_on_display_page &&
            setting_origin(settings, setting) != ORIGIN_DEFAULT)
            list.items[list.count++] = setting;
    }
    return list;
}

void draw_settings_screen(Canvas *canvas, const App *app)
{
    const Settings *settings = &app->settings;
    SettingList list = settings_to_list(settings);
    Rect area = page_begin(canvas, tr("Settings"), NULL);
    area = layout_at_most(area, (Size){em(canvas, 38), area.height});
    int gap = canvas->metrics.gap;
    int legend = canvas->metrics.caption * 3 / 2;
    PageOfRows page = page_of_rows(canvas, &area, app->bookmark.page, list.count + 1,
                                   setting_row_height(canvas) + gap, legend);

    bool any_locked = false;
    for (int i = page.first; i < page.end; i++) {
        Rect row = take_top(&area, setting_row_height(canvas), gap);
        if (i == list.count) {
            draw_button(
                canvas, rect_cut_bottom(&row, canvas->metrics.button),
                (ButtonSpec){
                    {"settings.reset"}, tr("Reset settings"), "undo", {ACTION_RESET_SETTINGS}});
            break;
        }
        const Setting *setting = list.items[i];
        draw_setting_row(canvas, row, settings, setting,
                         setting->label ? tr(setting->label) : setting_name(setting).text);
        any_locked |= setting_is_locked(settings, setting);
    }
    if (any_locked)
        draw_legend(canvas, node_id("settings.legend"), rect_cut_top(&area, legend), "lock",
                    tr("Set in the settings file."));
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

    const Setting *rotate = SETTING_OF(quarter_turns);
    if (setting_is_locked(settings, rotate)) {
        draw_setting_row(canvas, take_top(&area, row, gap), settings, rotate, tr("Rotation"));
    } else {
        Phrase labels[4];
        ButtonList angles = {0};
        for (int i = 0; i < COUNT_OF(labels); i++) {
            labels[i] = PHRASE("{n}°", {"n", rotate->choices[i]});
            buttons_add(&angles,
                        (ButtonSpec){node_id("rotate.%s", rotate->choices[i]), labels[i].text,
                                     .command = {ACTION_ROTATE, i}, .look = LOOK_SEGMENT,
                                     .selected = i == settings->quarter_turns});
        }
        draw_buttons(canvas,
                     setting_row_begin(canvas, take_top(&area, row, gap), "rotate", tr("Rotation")),
                     &angles);
    }

    bool fixed = setting_is_locked(settings, SETTING_OF(calibration));
    ButtonList touch = {0};
    buttons_add(&touch, (ButtonSpec){{"calibrate"},
                                     tr("Calibrate touch"),
                                     fixed ? "lock" : "target",
                                     {ACTION_OPEN, SCREEN_CALIBRATE},
                                     .disabled = fixed});
    buttons_add(
        &touch,
        (ButtonSpec){{"touch-test"}, tr("Test touch"), "pencil", {ACTION_OPEN, SCREEN_TOUCH_TEST}});
    int rows = buttons_row_count(canvas, &touch, area.width);
    draw_button_grid(canvas,
                     take_top(&area, MAX(buttons, rows * (metrics->button + metrics->gap)), 0),
                     &touch, rows);
    if (fixed || setting_is_locked(settings, rotate) ||
        setting_is_locked(settings, SETTING_OF(brightness)))
        draw_legend(canvas, node_id("settings.legend"), area, "lock",
                    tr("Set in the settings file."));
}
