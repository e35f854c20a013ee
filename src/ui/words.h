// Words and figures that several screens share, translated.
#pragma once

#include "base/micros.h"
#include "i18n/phrase.h"
#include "rules/level.h"

const char *words_level(Level level);

// As m:ss.
Phrase words_duration(Micros duration);

// As +14.
Phrase words_margin(int margin);
