// Everything that can happen to the app, and everything that it can ask for in return.
#pragma once

#include "engine/message.h"
#include "model/visit.h"

typedef enum {
    ACTION_TICK,         // the app's deadline has come
    ACTION_PRESENCE,     // someone touched or pressed something
    ACTION_ENGINE_REPLY, // `reply`
    ACTION_SHUT_DOWN,

    ACTION_START,
    ACTION_OPEN, // `value` is a Screen
    ACTION_BACK,

    ACTION_SQUARE, // `value` is a Square
    ACTION_UNDO,
    ACTION_HINT,
    ACTION_TEACH,
    ACTION_NEW_GAME, // asks first if a game is under way
    ACTION_CONFIRM_NEW_GAME,

    ACTION_SET_LEVEL,
    ACTION_TWO_PLAYERS,
    ACTION_SET_OPTION, // `value` is from option_setting()

    ACTION_SHOW_TAB,
    ACTION_SHOW_PERIOD,
    ACTION_SHOW_PAGE, // or, in a review, move

    ACTION_SHOW_TEXT, // `value` is kept for the screens, until anything else is done

    ACTION_BEGIN_GUIDE,  // `value` is a Guide
    ACTION_BEGIN_PUZZLE, // `value` is a Grade
    ACTION_SHOW_ANSWER,
    ACTION_TRY_AGAIN,
    ACTION_GO_ON,

    ACTION_REROLL_NAME,
    ACTION_TYPE, // `value` is a capital letter or a space
    ACTION_ERASE,
    ACTION_ACCEPT_NAME,

    ACTION_COUNT,
} ActionType;

typedef struct {
    ActionType type;
    int value;
    EngineReply reply;
} Action;

enum { OPTION_MAX_VALUES = 256 };

static inline int option_setting(OptionId option, int value)
{
    return (int)option * OPTION_MAX_VALUES + value;
}

// In this order.
typedef struct {
    bool stop_search;
    bool search; // for `request`
    EngineRequest request;
    bool save_visit;
    bool save_finished_game; // the visit's current one, in the same transaction
} Effects;
