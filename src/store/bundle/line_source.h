// The lines of a bundle, one at a time, in bounded memory. Undoes what Windows does to text: other
// line endings, a byte order mark, UTF-16, blank lines, and spaces at either end.
#pragma once

#include <stdio.h>

#include "base/error.h"
#include "store/bundle/format.h"

typedef enum { ENCODING_UTF8, ENCODING_UTF16LE, ENCODING_UTF16BE } Encoding;

typedef struct {
    FILE *file;
    Encoding encoding;
    int previous; // the last code unit read
    char buffer[BUNDLE_LINE_BYTES + 1];

    const char *text; // the line, or after a failure its beginning; never NULL
    long number;
    bool failed;
    Error error;
} LineSource;

// Goes to the start of the file.
void line_source_start(LineSource *source, FILE *file);

// False at the end of the file, or with `failed` set.
bool line_source_next(LineSource *source);
