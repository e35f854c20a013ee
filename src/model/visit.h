// All that one visitor has chosen, played and won: the state that has to survive a power cut.
// At home there is a single visit, which never ends. A plain value.
#pragma once

#include "model/record.h"
#include "model/settings.h"

typedef enum {
    OPTION_LEVEL,
    OPTION_TWO_PLAYERS,
    OPTION_THEME,
    OPTION_PLAY_SECOND,
    OPTION_TABLE,
    OPTION_SOUND,
    OPTION_LANGUAGE,
    OPTION_LOW_REACH,
    OPTION_LARGE_TEXT,
    OPTION_REDUCED_MOTION,
    OPTION_CONFIRM_MOVES,
    OPTION_COUNT,
} OptionId;

// An option that the visitor has left alone follows the operator's setting, even if that changes.
enum { NOT_CHOSEN = -1 };

typedef struct {
    const char *name;
    const char *const *values;
} OptionNames;

extern const OptionNames OPTION_NAMES[OPTION_COUNT];

typedef struct {
    int played, won;
    int best[LEVEL_COUNT]; // the widest winning margin; 0 for none yet
} Tally;

typedef struct {
    int options[OPTION_COUNT];
    GameRecord record;
    // The current game is kept out of the tally until the next begins, since Undo can reopen it
    // and give it another result.
    Tally earlier_games;
    Outcome outcome;
} Visit;

int option_default(const Settings *settings, OptionId option);

void visit_init(Visit *visit);
int visit_option(const Visit *visit, const Settings *settings, OptionId option);

// Including the current game's latest result.
Tally visit_tally(const Visit *visit);
