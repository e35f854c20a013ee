// Opening hours. A span that runs past midnight belongs to the day on which it begins, and one
// that ends when it begins lasts the whole day.
#pragma once

#include <stdint.h>

#include "model/settings.h"

// 9, 9:30, 09.30, 9h30, 5 pm or 24:00, as minutes since midnight.
bool hours_parse_time(const char *text, int *minutes);

// Of one weekday: empty for the usual hours, "closed", or spans such as "9-12, 14:00-17:30".
bool hours_are_valid(const char *text);

// Together they tell that 9 to 5 was not meant to end at five in the morning. In a weekday's hours
// that is not valid; 05:00 and 5 am are.
bool hours_may_mean_pm(const char *time);
bool hours_are_better_with_pm(int opens, int closes);

bool hours_are_set(const Settings *settings);
bool hours_are_open(const Settings *settings, int64_t wall_seconds);
