#include "model/calendar.h"

#include <stdio.h>

enum { FIRST_YEAR = 1970, FIRST_WEEKDAY = 3 };

const char *const CLOCK_SOURCE_NAMES[] = {"untrusted", "network", "battery", "by-hand", NULL};

// By hand, since the C library's time_t ends in 2038 on 32-bit Debian 12.
static int leap_years_before(int year)
{
    return (year - 1) / 4 - (year - 1) / 100 + (year - 1) / 400;
}

static int64_t new_years_day(int year)
{
    return INT64_C(365) * (year - FIRST_YEAR) + leap_years_before(year) -
           leap_years_before(FIRST_YEAR);
}

int days_in_month(int year, int month)
{
    static const int DAYS[] = {31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};
    return DAYS[month - 1] + (month == 2 && leap_years_before(year + 1) > leap_years_before(year));
}

int64_t date_to_seconds(Date date)
{
    int64_t day = new_years_day(date.year) + date.day - 1;
    for (int month = 1; month < date.month; month++)
        day += days_in_month(date.year, month);
    return ((day * 24 + date.hour) * 60 + date.minute) * 60;
}

Date date_of_seconds(int64_t seconds)
{
    int64_t day = seconds / SECONDS_PER_DAY;
    int minute = (int)(seconds % SECONDS_PER_DAY / 60);
    Date date = {FIRST_YEAR + (int)(day / 366), 1, 1, minute / 60, minute % 60};
    while (new_years_day(date.year + 1) <= day)
        date.year++;
    date.day += (int)(day - new_years_day(date.year));
    while (date.day > days_in_month(date.year, date.month))
        date.day -= days_in_month(date.year, date.month++);
    return date;
}

int weekday_of(int day)
{
    return (day + FIRST_WEEKDAY) % DAYS_PER_WEEK;
}

DateText day_text(int day)
{
    Date date = date_of_seconds((int64_t)day * SECONDS_PER_DAY);
    DateText text;
    snprintf(text.text, sizeof text.text, "%04d-%02d-%02d", date.year, date.month, date.day);
    return text;
}

DateText time_text(int64_t seconds)
{
    Date date = date_of_seconds(seconds);
    DateText text;
    snprintf(text.text, sizeof text.text, "%s %02d:%02d",
             day_text((int)(seconds / SECONDS_PER_DAY)).text, date.hour, date.minute);
    return text;
}
