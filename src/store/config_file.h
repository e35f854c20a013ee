// The operator's INI file. Whatever is wrong with it, `settings` ends up usable: each problem is
// logged as a warning with its line number, and leaves the default in place.
#pragma once

#include "model/settings.h"

#define CONFIG_DEFAULT_PATH "/etc/reversi-kiosk.ini"

enum { CONFIG_VERSION = 1 };

// Both return the number of problems. `text` is as text_file_decode() gives it.
int config_load(const char *path, Settings *settings);
int config_parse(const char *name, char *text, Settings *settings);
