#include "app/service/stepping.h"

#include <stdio.h>

#include "model/language.h"

enum { TIME_STEP = 30, YEARS = 100 };

static int wrapped(int value, int count)
{
    return (value % count + count) % count;
}

static bool is_round(const Setting *setting, int number)
{
    static const int DURATIONS[] = {5,   10,  15,  20,  30,  45,  60,  90,
                                    120, 180, 240, 300, 600, 900, 1800};
    if (setting->unit == UNIT_PERCENT)
        return number % 10 == 0;
    for (int i = 0; i < COUNT_OF(DURATIONS); i++) {
        if (number == DURATIONS[i])
            return true;
    }
    return false;
}

static int next_number(const Setting *setting, int number, int by)
{
    do
        number += by;
    while (number > setting->low && number < setting->high && !is_round(setting, number));
    return CLAMP(number, setting->low, setting->high);
}

static LanguageCode next_language(const Settings *settings, int by)
{
    int language = MAX(language_find(settings, settings->language), 0);
    do
        language = wrapped(language + by, LANGUAGE_COUNT);
    while (language_find(settings, language_code(settings, language).text) != language);
    return language_code(settings, language);
}

static int choice_count(const Setting *setting)
{
    int count = 1;
    while (setting->choices[count])
        count++;
    return count;
}

bool setting_can_step(const Settings *settings, const Setting *setting, int by)
{
    if (setting_is_locked(settings, setting))
        return false;
    if (setting->type != SETTING_NUMBER)
        return setting->label != NULL;
    return setting_number(settings, setting) != (by > 0 ? setting->high : setting->low);
}

static SettingText next_value(const Settings *settings, const Setting *setting, int by)
{
    SettingText value;
    if (setting == SETTING_OF(language)) {
        snprintf(value.text, sizeof value.text, "%s", next_language(settings, by).text);
        return value;
    }
    int number = setting_number(settings, setting);
    if (setting->type == SETTING_CHOICE) {
        snprintf(value.text, sizeof value.text, "%s",
                 setting->choices[wrapped(number + by, choice_count(setting))]);
    } else if (setting->type == SETTING_FLAG) {
        snprintf(value.text, sizeof value.text, "%d", !number);
    } else if (setting->type == SETTING_NUMBER) {
        snprintf(value.text, sizeof value.text, "%d", next_number(setting, number, by));
    } else {
        int slot = by > 0 ? number / TIME_STEP + 1 : (number + TIME_STEP - 1) / TIME_STEP - 1;
        int minutes = wrapped(slot * TIME_STEP, MINUTES_PER_DAY);
        snprintf(value.text, sizeof value.text, "%d:%02d", minutes / 60, minutes % 60);
    }
    return value;
}

bool setting_step(Settings *settings, const Setting *setting, int by)
{
    Error unused;
    return setting_can_step(settings, setting, by) &&
           setting_assign(settings, setting, next_value(settings, setting, by).text, ORIGIN_STORED,
                          &unused);
}

void date_step(Date *date, Step step)
{
    if (step.what == DATE_YEAR)
        date->year =
            CLAMP(date->year + step.by, EARLIEST_BELIEVABLE_YEAR, EARLIEST_BELIEVABLE_YEAR + YEARS);
    else if (step.what == DATE_MONTH)
        date->month = 1 + wrapped(date->month - 1 + step.by, 12);
    else if (step.what == DATE_DAY)
        date->day = 1 + wrapped(date->day - 1 + step.by, days_in_month(date->year, date->month));
    else if (step.what == DATE_HOUR)
        date->hour = wrapped(date->hour + step.by, 24);
    else
        date->minute = wrapped(date->minute + step.by, 60);
    date->day = MIN(date->day, days_in_month(date->year, date->month));
}
