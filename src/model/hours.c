#include "model/hours.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

#include "model/calendar.h"

enum { MAX_SPANS = 4, NOON = 12 * 60 };

typedef struct {
    int opens, closes;
} Span;

typedef struct {
    int count;
    Span spans[MAX_SPANS];
} DayHours;

static bool skip(const char **text, const char *word)
{
    *text += strspn(*text, " ");
    bool found = strncasecmp(*text, word, strlen(word)) == 0;
    if (found)
        *text += strlen(word);
    return found;
}

static bool is_at_end(const char *text)
{
    return text[strspn(text, " ")] == '\0';
}

// Returns how many digits there were, up to two.
static int take_digits(const char **text, int *number)
{
    int count = 0;
    for (*number = 0; count < 2 && isdigit((unsigned char)**text); count++)
        *number = 10 * *number + *(*text)++ - '0';
    return count;
}

static bool take_time(const char **text, int *minutes)
{
    int hour = 0;
    int minute = 0;
    *text += strspn(*text, " ");
    if (take_digits(text, &hour) == 0)
        return false;
    bool has_minutes =
        skip(text, ":") || skip(text, ".") || (skip(text, "h") && isdigit((unsigned char)**text));
    if (has_minutes && (take_digits(text, &minute) != 2 || minute >= 60))
        return false;

    bool morning = skip(text, "am") || skip(text, "a.m.");
    if (morning || skip(text, "pm") || skip(text, "p.m.")) {
        if (hour < 1 || hour > 12)
            return false;
        hour = hour % 12 + (morning ? 0 : 12);
    }
    *minutes = (60 * hour + minute) % MINUTES_PER_DAY;
    return 60 * hour + minute <= MINUTES_PER_DAY;
}

bool hours_parse_time(const char *text, int *minutes)
{
    return take_time(&text, minutes) && is_at_end(text);
}

bool hours_may_mean_pm(const char *time)
{
    time += strspn(time, " ");
    size_t length = strcspn(time, ",;");
    return *time != '0' && strcspn(time, "mM") >= length;
}

bool hours_are_better_with_pm(int opens, int closes)
{
    return closes >= 60 && closes < opens && opens <= NOON && closes + NOON > opens;
}

static bool take_span(const char **text, Span *span)
{
    if (!take_time(text, &span->opens) ||
        !(skip(text, "-") || skip(text, "–") || skip(text, "—") || skip(text, "to")))
        return false;
    bool may_mean_pm = hours_may_mean_pm(*text);
    return take_time(text, &span->closes) &&
           !(may_mean_pm && hours_are_better_with_pm(span->opens, span->closes));
}

static bool parse_day(const char *text, DayHours *day)
{
    *day = (DayHours){0};
    if (skip(&text, "closed"))
        return is_at_end(text);
    do {
        Span span;
        if (day->count == MAX_SPANS || !take_span(&text, &span))
            return false;
        day->spans[day->count++] = span;
    } while (skip(&text, ",") || skip(&text, ";"));
    return is_at_end(text);
}

bool hours_are_valid(const char *text)
{
    DayHours day;
    return !*text || parse_day(text, &day);
}

bool hours_are_set(const Settings *settings)
{
    for (int weekday = 0; weekday < DAYS_PER_WEEK; weekday++) {
        if (*settings->weekday_hours[weekday])
            return true;
    }
    return settings->opens != settings->closes;
}

// `minute` counts from that weekday's midnight, and may be in the day after.
static bool day_covers(const Settings *settings, int weekday, int minute)
{
    DayHours day;
    if (!parse_day(settings->weekday_hours[weekday], &day))
        day = (DayHours){1, {{settings->opens, settings->closes}}};
    for (int i = 0; i < day.count; i++) {
        Span span = day.spans[i];
        if (span.closes == span.opens)
            span = (Span){0, MINUTES_PER_DAY};
        else if (span.closes < span.opens)
            span.closes += MINUTES_PER_DAY;
        if (minute >= span.opens && minute < span.closes)
            return true;
    }
    return false;
}

bool hours_are_open(const Settings *settings, int64_t wall_seconds)
{
    int today = weekday_of((int)(wall_seconds / SECONDS_PER_DAY));
    int yesterday = (today + DAYS_PER_WEEK - 1) % DAYS_PER_WEEK;
    int minute = (int)(wall_seconds % SECONDS_PER_DAY / 60);
    return day_covers(settings, today, minute) ||
           day_covers(settings, yesterday, minute + MINUTES_PER_DAY);
}
