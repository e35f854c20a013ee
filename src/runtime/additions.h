// Loads the operator's own catalogues, fonts and logo into a Ui. A file that cannot be used is
// logged, and left out.
#pragma once

#include "ui/ui.h"

// What the Ui borrows. Start with {0}.
typedef struct {
    char *files[MAX_ADDED_LANGUAGES + MAX_ADDED_FONTS];
    Image *logo;
} Additions;

void additions_load(Additions *additions, const Settings *settings, Ui *ui);
void additions_finish(Additions *additions);
