#include "base/asset.h"

#include <string.h>

const Asset *asset_find(const Asset *list, const char *name)
{
    for (; list->name; list++) {
        if (strcmp(list->name, name) == 0)
            return list;
    }
    return NULL;
}
