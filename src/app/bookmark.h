// Which part of a screen with tabs or pages is on show.
#pragma once

#include "app/action.h"

typedef struct {
    int tab;
    Period period;
    int page;
} Bookmark;

// Ignores actions that are about something else.
static inline void bookmark_update(Bookmark *bookmark, Action action)
{
    if (action.type == ACTION_SHOW_TAB)
        *bookmark = (Bookmark){action.value, bookmark->period};
    else if (action.type == ACTION_SHOW_PERIOD)
        *bookmark = (Bookmark){bookmark->tab, action.value ? PERIOD_ALL_TIME : PERIOD_RECENT};
    else if (action.type == ACTION_SHOW_PAGE)
        bookmark->page = action.value;
}
