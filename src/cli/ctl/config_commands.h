// reversi-ctl's commands for the configuration. Each returns whether it succeeded.
#pragma once

#include "model/config_report.h"
#include "model/settings.h"

// From the file, or from the installed ones if `path` is NULL.
void ctl_load_config(const char *path, Settings *settings, ConfigReport *report);

// With a state directory, also shows what the service menu has set.
bool ctl_check_config(const char *path, const char *state_directory);

bool ctl_print_example_config(void);

// Asks for the PIN on standard input if `digits` is NULL.
bool ctl_hash_pin(const char *digits);
