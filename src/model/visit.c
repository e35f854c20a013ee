#include "model/visit.h"

#include "model/language.h"

static const char *const NO_OR_YES[] = {"no", "yes", NULL};

const OptionNames OPTION_NAMES[OPTION_COUNT] = {
    [OPTION_LEVEL] = {"level", LEVEL_NAMES},
    [OPTION_TWO_PLAYERS] = {"two_players", NO_OR_YES},
    [OPTION_THEME] = {"theme", THEME_NAMES},
    [OPTION_PLAY_SECOND] = {"play_second", NO_OR_YES},
    [OPTION_TABLE] = {"table", NO_OR_YES},
    [OPTION_SOUND] = {"sound", SOUND_NAMES},
    [OPTION_LANGUAGE] = {"language", LANGUAGE_SLOTS},
    [OPTION_LOW_REACH] = {"low_reach", NO_OR_YES},
    [OPTION_LARGE_TEXT] = {"large_text", NO_OR_YES},
    [OPTION_REDUCED_MOTION] = {"reduced_motion", NO_OR_YES},
    [OPTION_CONFIRM_MOVES] = {"confirm_moves", NO_OR_YES},
};

void visit_init(Visit *visit)
{
    *visit = (Visit){0};
    game_init(&visit->record.game);
    for (int i = 0; i < OPTION_COUNT; i++)
        visit->options[i] = NOT_CHOSEN;
}

int option_default(const Settings *settings, OptionId option)
{
    const int defaults[OPTION_COUNT] = {
        [OPTION_LEVEL] = settings->level,
        [OPTION_THEME] = settings->theme,
        [OPTION_TABLE] = settings->table,
        [OPTION_SOUND] = settings->sound,
        [OPTION_LANGUAGE] = MAX(language_find(settings, settings->language), 0),
    };
    return defaults[option];
}

int visit_option(const Visit *visit, const Settings *settings, OptionId option)
{
    int chosen = visit->options[option];
    bool holds =
        option == OPTION_LANGUAGE ? language_is_offered(settings, chosen) : chosen != NOT_CHOSEN;
    return holds ? chosen : option_default(settings, option);
}

Tally visit_tally(const Visit *visit)
{
    Tally tally = visit->earlier_games;
    Outcome outcome = visit->outcome;
    if (outcome.counts) {
        tally.played++;
        tally.won += outcome.margin > 0;
        tally.best[outcome.level] = MAX(tally.best[outcome.level], outcome.margin);
    }
    return tally;
}
