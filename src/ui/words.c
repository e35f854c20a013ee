#include "ui/words.h"

#include <inttypes.h>
#include <stdio.h>

const char *words_level(Level level)
{
    static const char *const NAMES[LEVEL_COUNT] = {
        TRANSLATABLE("Easy"),
        TRANSLATABLE("Medium"),
        TRANSLATABLE("Hard"),
        TRANSLATABLE("Expert"),
    };
    return tr(NAMES[level]);
}

Phrase words_duration(Micros duration)
{
    int64_t seconds = duration / SECONDS(1);
    Phrase phrase = {{0}};
    snprintf(phrase.text, sizeof phrase.text, "%" PRId64 ":%02d", seconds / 60,
             (int)(seconds % 60));
    return phrase;
}

Phrase words_margin(int margin)
{
    Phrase phrase = {{0}};
    snprintf(phrase.text, sizeof phrase.text, "%+d", margin);
    return phrase;
}
