// The form of a configuration file, apart from what its keys mean: sections, lines and quotes.
#pragma once

#include "base/error.h"

// Lines count from 1. A value is as it was written, and may be changed in place.
typedef struct {
    void (*entry)(void *context, int line, const char *section, const char *key, char *value);
    void (*mistake)(void *context, int line, const Error *error);
    void *context;
} ConfigReader;

void config_read_entries(char *text, ConfigReader reader);

// Where a # or ; begins a comment, in a value that is not quoted.
typedef enum {
    COMMENTS_ANYWHERE,
    COMMENTS_AFTER_A_SPACE, // 9-12; 14-18
    COMMENTS_NEVER,         // Hall #2; first floor
} Comments;

// Without its quotes or comment.
const char *config_bare_value(char *value, Comments comments);

// A part of a line that is fit for the log: digits are starred wherever they might be a PIN.
typedef struct {
    char text[41];
} Excerpt;

Excerpt config_excerpt(const char *text);
