// What can be on show.
#pragma once

typedef enum {
    SCREEN_ATTRACT,
    SCREEN_PLAY,
    SCREEN_RESULT,
    SCREEN_CONFIRM,
    SCREEN_MENU,
    SCREEN_HELP,
    SCREEN_LEADERBOARD,
    SCREEN_OPTIONS,
    SCREEN_ALSO_TRY,
    SCREEN_ABOUT,
    SCREEN_NAME,
    SCREEN_SHARE,
    SCREEN_LEARN,
    SCREEN_EXERCISE,
    SCREEN_REVIEW,
    SCREEN_LANGUAGE,
    SCREEN_ACCESS,
    SCREEN_IDLE,

    // The operator's.
    SCREEN_PIN,
    SCREEN_SERVICE,
    // From here to the touch test, pages that simply open.
    SCREEN_SETTINGS,
    SCREEN_DISPLAY,
    SCREEN_CLOCK,
    SCREEN_SCORES,
    SCREEN_USAGE,
    SCREEN_STICK,
    SCREEN_DIAGNOSTICS,
    SCREEN_PROBLEMS,
    // From here to the trial, Back leads to SCREEN_DISPLAY.
    SCREEN_TOUCH_TEST,
    SCREEN_CALIBRATE,
    SCREEN_TRIAL,
    SCREEN_SURE,

    SCREEN_COUNT,
} Screen;
