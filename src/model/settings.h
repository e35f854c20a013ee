// What the operator decides. One table describes every key, and drives parsing, checking,
// printing and the reference page. Settings is a plain value.
#pragma once

#include <stddef.h>

#include "base/error.h"
#include "base/geometry.h"

enum { MODE_PUBLIC, MODE_HOME };
enum { THEME_POND, THEME_CLASSIC, THEME_CONTRAST, THEME_COUNT };
enum { PIXELS_AUTO, PIXELS_XRGB8888, PIXELS_RGB565 };

enum { NAMES_GENERATED, NAMES_INITIALS };
enum { SOUND_OFF, SOUND_QUIET, SOUND_LOUD };
enum {
    JOB_UP,
    JOB_DOWN,
    JOB_LEFT,
    JOB_RIGHT,
    JOB_SELECT,
    JOB_UNDO,
    JOB_HINT,
    JOB_TEACH,
    JOB_NEW_GAME,
    JOB_COUNT,
};
enum { MAX_SIGNPOSTS = 4, MAX_ADDED_LANGUAGES = 4, MAX_ADDED_FONTS = 4 };

enum { SETTING_MAX_CHARACTERS = 400, SETTING_TEXT_BYTES = 4 * SETTING_MAX_CHARACTERS + 1 };

typedef struct {
    char title[SETTING_TEXT_BYTES]; // empty if there is no such signpost
    char text[SETTING_TEXT_BYTES];
} Signpost;

// Choices are ints, so that the table can fill them all in the same way.
typedef struct {
    int mode;
    int theme;
    char title[SETTING_TEXT_BYTES];
    char language[SETTING_TEXT_BYTES];
    int idle_seconds;
    int warning_seconds;

    int quarter_turns;
    Size size_mm;    // 0x0 for auto
    Size resolution; // 0x0 for auto
    char connector[SETTING_TEXT_BYTES];
    int pixels;
    int atomic;
    int table;

    char keyboard_layout[SETTING_TEXT_BYTES];
    char buttons[JOB_COUNT][SETTING_TEXT_BYTES];

    char offered_languages[SETTING_TEXT_BYTES];
    char catalogue_files[MAX_ADDED_LANGUAGES][SETTING_TEXT_BYTES];
    char font_files[MAX_ADDED_FONTS][SETTING_TEXT_BYTES];

    int sound;
    int max_volume; // in percent
    char sound_device[SETTING_TEXT_BYTES];

    int level;
    char replay_url[SETTING_TEXT_BYTES];

    int names;
    char blocked_initials[SETTING_TEXT_BYTES];

    Signpost signposts[MAX_SIGNPOSTS];
} Settings;

typedef enum {
    SETTING_CHOICE, // int: an index into `choices`
    SETTING_FLAG,   // int: yes or no
    SETTING_NUMBER, // int: from `low` to `high`
    SETTING_SIZE,   // Size: "auto", or both sides from `low` to `high`
    SETTING_NAME,   // text for machines, which a comment may follow
    SETTING_TEXT,   // text for people, of up to `high` characters
} SettingType;

typedef struct {
    const char *section, *key;
    SettingType type;
    size_t offset;
    const char *initial;
    const char *const *choices;
    int low, high;
    const char *help;
} Setting;

typedef struct {
    char text[SETTING_TEXT_BYTES];
} SettingText;

// Ends with a NULL key.
extern const Setting SETTINGS[];

extern const char *const THEME_NAMES[];
extern const char *const SOUND_NAMES[];

Settings settings_defaults(void);

// Counting only those that have a title. NULL past the last.
const Signpost *settings_signpost(const Settings *settings, int index);

// Letter case does not matter. NULL if there is no such key.
const Setting *setting_find(const char *section, const char *key);

// A value that is not allowed leaves the default in its place.
bool setting_assign(Settings *settings, const Setting *setting, const char *value, Error *error);

SettingText setting_value(const Settings *settings, const Setting *setting);

// What it accepts, as in "0, 90, 180 or 270".
SettingText setting_range(const Setting *setting);
