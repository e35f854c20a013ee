#include "model/settings.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "base/parse.h"
#include "base/utf8.h"
#include "rules/level.h"

const char *const THEME_NAMES[] = {"pond", "classic", "contrast", NULL};
const char *const SOUND_NAMES[] = {"off", "quiet", "loud", NULL};

static const char *const NAMES[] = {"generated", "initials", NULL};
static const char *const MODES[] = {"public", "home", NULL};
static const char *const ANGLES[] = {"0", "90", "180", "270", NULL};
static const char *const PIXELS[] = {"auto", "xrgb8888", "rgb565", NULL};

// Noes at even places, yeses at odd ones.
static const char *const FLAGS[] = {"no", "yes", "off", "on", "false", "true", "0", "1", NULL};

#define FIELD(name) offsetof(Settings, name)

// clang-format off
#define SIGNPOST(n)                                                                                \
    {"also_try", "title" #n, SETTING_TEXT, FIELD(signposts[(n) - 1].title), "", .high = 40,        \
     .help = "Another game or exhibit to point visitors to. Without any, there is no Also try."},  \
    {"also_try", "text" #n, SETTING_TEXT, FIELD(signposts[(n) - 1].text), "", .high = 120,         \
     .help = "What it is, and where to find it."}
#define CATALOGUE(n)                                                                               \
    {"languages", "catalogue" #n, SETTING_TEXT, FIELD(catalogue_files[(n) - 1]), "", .high = 200,  \
     .help = "A translation to add, or to replace ours: a .mo file named for its language."}
#define FONT(n)                                                                                    \
    {"languages", "font" #n, SETTING_TEXT, FIELD(font_files[(n) - 1]), "", .high = 200,            \
     .help = "A TrueType or OpenType file, for characters that the built-in fonts lack."}
// clang-format on

const Setting SETTINGS[] = {
    {"kiosk", "mode", SETTING_CHOICE, FIELD(mode), "public", MODES,
     .help = "In public, a game left alone is cleared, and options and the Won and Best figures "
             "belong to one visit. At home the game waits, and they are kept."},
    {"kiosk", "theme", SETTING_CHOICE, FIELD(theme), "pond", THEME_NAMES,
     .help = "The look that each visit starts with."},
    {"kiosk", "title", SETTING_TEXT, FIELD(title), "Reversi", .high = 120,
     .help = "The heading of the attract screen."},
    {"kiosk", "language", SETTING_NAME, FIELD(language), "en", .high = 15,
     .help = "The language that each visit starts in: en, de, es, fr, pt, ja, zh, ar, or one added "
             "under [languages]."},
    {"kiosk", "idle_seconds", SETTING_NUMBER, FIELD(idle_seconds), "90", .low = 20, .high = 3600,
     .help = "In public, how long the game may be left alone before the warning."},
    {"kiosk", "warning_seconds", SETTING_NUMBER, FIELD(warning_seconds), "20", .low = 5,
     .high = 300, .help = "How long that warning counts down before the attract screen returns."},

    {"display", "rotate", SETTING_CHOICE, FIELD(quarter_turns), "0", ANGLES,
     .help = "Degrees clockwise. Picture and touch turn together."},
    {"display", "size_mm", SETTING_SIZE, FIELD(size_mm), "auto", .low = 20, .high = 5000,
     .help = "The picture's width and height in millimetres, before rotation. It sets the least "
             "size of buttons and text. auto asks the display, and assumes 15.6 inches if the "
             "answer is missing or absurd."},
    {"display", "resolution", SETTING_SIZE, FIELD(resolution), "auto", .low = 200, .high = 8192,
     .help = "One of the display's modes, before rotation. auto takes its best up to 1920x1200."},
    {"display", "connector", SETTING_NAME, FIELD(connector), "auto", .high = 31,
     .help = "The output to use, such as HDMI-A-1 or DSI-1. auto, or a name that is not "
             "connected, takes the first that is."},
    {"display", "pixels", SETTING_CHOICE, FIELD(pixels), "auto", PIXELS,
     .help = "The pixel format to try first. auto starts with xrgb8888."},
    {"display", "atomic", SETTING_FLAG, FIELD(atomic), "yes",
     .help = "no keeps to the legacy page-flip calls, for a driver whose atomic ones are broken."},
    {"display", "table", SETTING_FLAG, FIELD(table), "no",
     .help = "yes for a screen that lies flat: with two players, the far one's panel faces them."},

    {"input", "keyboard_layout", SETTING_NAME, FIELD(keyboard_layout), "auto", .high = 63,
     .help = "An XKB layout, such as us, de or fr. auto follows /etc/default/keyboard."},

    // In the order of the jobs.
    {"buttons", "up", SETTING_NAME, FIELD(buttons[JOB_UP]), "", .high = 200,
     .help = "Keys and buttons that move up, by the kernel's names, as in: KEY_R, BTN_0. evtest "
             "shows the names. Sticks, hats, D-pads and arrow keys need no mapping."},
    {"buttons", "down", SETTING_NAME, FIELD(buttons[JOB_DOWN]), "", .high = 200,
     .help = "Those that move down."},
    {"buttons", "left", SETTING_NAME, FIELD(buttons[JOB_LEFT]), "", .high = 200,
     .help = "Those that move left."},
    {"buttons", "right", SETTING_NAME, FIELD(buttons[JOB_RIGHT]), "", .high = 200,
     .help = "Those that move right."},
    {"buttons", "select", SETTING_NAME, FIELD(buttons[JOB_SELECT]), "", .high = 200,
     .help = "Those that act as Enter, as a gamepad's unmapped buttons do. Button 1 of a "
             "keyboard encoder is often KEY_LEFTCTRL."},
    {"buttons", "undo", SETTING_NAME, FIELD(buttons[JOB_UNDO]), "", .high = 200,
     .help = "Those that press Undo."},
    {"buttons", "hint", SETTING_NAME, FIELD(buttons[JOB_HINT]), "", .high = 200,
     .help = "Those that press Hint."},
    {"buttons", "teach", SETTING_NAME, FIELD(buttons[JOB_TEACH]), "", .high = 200,
     .help = "Those that press Teach me."},
    {"buttons", "new_game", SETTING_NAME, FIELD(buttons[JOB_NEW_GAME]), "", .high = 200,
     .help = "Those that press New game."},

    {"languages", "offer", SETTING_NAME, FIELD(offered_languages), "all", .high = 200,
     .help = "all, or the languages that visitors may choose from, as in: en, de, fr"},
    CATALOGUE(1),
    CATALOGUE(2),
    CATALOGUE(3),
    CATALOGUE(4),
    FONT(1),
    FONT(2),
    FONT(3),
    FONT(4),

    {"sound", "volume", SETTING_CHOICE, FIELD(sound), "off", SOUND_NAMES,
     .help = "What each visit starts with. Visitors can change it in Options."},
    {"sound", "max_volume", SETTING_NUMBER, FIELD(max_volume), "70", .low = 0, .high = 100,
     .help = "How loud loud is, in percent. 0 takes sound out of Options."},
    {"sound", "device", SETTING_NAME, FIELD(sound_device), "default", .high = 200,
     .help = "An ALSA device, as aplay -L lists them, such as sysdefault:CARD=Headphones."},

    {"game", "level", SETTING_CHOICE, FIELD(level), "easy", LEVEL_NAMES,
     .help = "The level that each visit starts at."},
    {"game", "replay_url", SETTING_TEXT, FIELD(replay_url), "", .high = 80,
     .help = "Makes the result's QR code a link. The move list replaces {moves}, or is added at "
             "the end."},

    {"leaderboard", "names", SETTING_CHOICE, FIELD(names), "generated", NAMES,
     .help = "initials also lets a winner in public enter three letters. At home, names can "
             "always be typed."},
    {"leaderboard", "blocked_initials", SETTING_NAME, FIELD(blocked_initials), "",
     .high = SETTING_MAX_CHARACTERS,
     .help = "Initials to refuse besides the built-in ones, separated by spaces or commas."},

    SIGNPOST(1),
    SIGNPOST(2),
    SIGNPOST(3),
    SIGNPOST(4),
    {0},
};

const Signpost *settings_signpost(const Settings *settings, int index)
{
    for (int i = 0; i < MAX_SIGNPOSTS; i++) {
        if (*settings->signposts[i].title && index-- == 0)
            return &settings->signposts[i];
    }
    return NULL;
}

const Setting *setting_find(const char *section, const char *key)
{
    for (const Setting *setting = SETTINGS; setting->key; setting++) {
        if (strcasecmp(setting->section, section) == 0 && strcasecmp(setting->key, key) == 0)
            return setting;
    }
    return NULL;
}

static bool parse_dimensions(const Setting *setting, const char *value, Size *size)
{
    static const char TIMES_SIGN[] = "×";
    if (strcasecmp(value, "auto") == 0) {
        *size = (Size){0, 0};
        return true;
    }
    const char *sign = strstr(value, TIMES_SIGN);
    if (!sign)
        return parse_size(value, setting->low, setting->high, size);
    char plain[SETTING_TEXT_BYTES];
    snprintf(plain, sizeof plain, "%.*sx%s", (int)(sign - value), value, sign + strlen(TIMES_SIGN));
    return parse_size(plain, setting->low, setting->high, size);
}

static bool parse_listed(const char *value, const char *const *names, int *index)
{
    *index = parse_choice(value, names);
    return *index >= 0;
}

static bool parse_into(const Setting *setting, const char *value, void *field)
{
    switch (setting->type) {
    case SETTING_CHOICE:
        return parse_listed(value, setting->choices, field);
    case SETTING_FLAG:
        if (!parse_listed(value, FLAGS, field))
            return false;
        *(int *)field %= 2;
        return true;
    case SETTING_NUMBER:
        return parse_int(value, setting->low, setting->high, field);
    case SETTING_SIZE:
        return parse_dimensions(setting, value, field);
    case SETTING_NAME:
    case SETTING_TEXT:
        if (!utf8_is_valid(value) || utf8_length(value) > (size_t)setting->high)
            return false;
        snprintf(field, SETTING_TEXT_BYTES, "%s", value);
        return *value || !*setting->initial;
    }
    return false;
}

Settings settings_defaults(void)
{
    Settings settings = {0};
    for (const Setting *setting = SETTINGS; setting->key; setting++)
        parse_into(setting, setting->initial, (char *)&settings + setting->offset);
    return settings;
}

bool setting_assign(Settings *settings, const Setting *setting, const char *value, Error *error)
{
    void *field = (char *)settings + setting->offset;
    if (parse_into(setting, value, field))
        return true;
    parse_into(setting, setting->initial, field);
    return FAIL(error, "%s.%s must be %s, not '%.40s'; using '%s'", setting->section, setting->key,
                setting_range(setting).text, value, setting->initial);
}

SettingText setting_value(const Settings *settings, const Setting *setting)
{
    const void *field = (const char *)settings + setting->offset;
    const int *number = field;
    const Size *size = field;
    SettingText value = {"auto"};
    switch (setting->type) {
    case SETTING_CHOICE:
        snprintf(value.text, sizeof value.text, "%s", setting->choices[*number]);
        break;
    case SETTING_FLAG:
        snprintf(value.text, sizeof value.text, "%s", FLAGS[*number]);
        break;
    case SETTING_NUMBER:
        snprintf(value.text, sizeof value.text, "%d", *number);
        break;
    case SETTING_SIZE:
        if (size->width > 0)
            snprintf(value.text, sizeof value.text, "%dx%d", size->width, size->height);
        break;
    case SETTING_NAME:
    case SETTING_TEXT:
        snprintf(value.text, sizeof value.text, "%s", (const char *)field);
        break;
    }
    return value;
}

static void list_choices(const char *const *choices, SettingText *list)
{
    for (int i = 0; choices[i]; i++) {
        const char *separator = choices[i + 1] ? ", " : " or ";
        size_t used = strlen(list->text);
        snprintf(list->text + used, sizeof list->text - used, "%s%s", i > 0 ? separator : "",
                 choices[i]);
    }
}

SettingText setting_range(const Setting *setting)
{
    SettingText range = {{0}};
    switch (setting->type) {
    case SETTING_CHOICE:
        list_choices(setting->choices, &range);
        break;
    case SETTING_FLAG:
        snprintf(range.text, sizeof range.text, "yes or no");
        break;
    case SETTING_NUMBER:
        snprintf(range.text, sizeof range.text, "a whole number from %d to %d", setting->low,
                 setting->high);
        break;
    case SETTING_SIZE:
        snprintf(range.text, sizeof range.text, "auto or WIDTHxHEIGHT, each from %d to %d",
                 setting->low, setting->high);
        break;
    case SETTING_NAME:
    case SETTING_TEXT:
        snprintf(range.text, sizeof range.text, "text of %s %d characters",
                 *setting->initial ? "1 to" : "up to", setting->high);
        break;
    }
    return range;
}
