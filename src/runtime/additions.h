// Loads the operator's own catalogues and fonts into a Ui. A file that cannot be used is logged,
// and left out.
#pragma once

#include "ui/ui.h"

// The files' bytes, which the Ui borrows. Start with {0}.
typedef struct {
    char *files[MAX_ADDED_LANGUAGES + MAX_ADDED_FONTS];
} Additions;

void additions_load(Additions *additions, const Settings *settings, Ui *ui);
void additions_finish(Additions *additions);
