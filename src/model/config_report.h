// Which configuration files were read, and what was wrong in them. A plain value; start with {0}.
#pragma once

#include "base/macros.h"

enum { MAX_CONFIG_FILES = 3, MAX_LISTED_PROBLEMS = 50 };

typedef struct {
    int file_count;
    char files[MAX_CONFIG_FILES][256];
    int problem_count; // including those that are not listed
    char problems[MAX_LISTED_PROBLEMS][512];
} ConfigReport;

// Logs it too.
void config_report_add(ConfigReport *report, const char *format, ...) PRINTF_LIKE(2);
