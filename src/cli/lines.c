#include "cli/lines.h"

#include <stdio.h>
#include <string.h>

static const char BYTE_ORDER_MARK[] = "\xef\xbb\xbf";

bool line_read(Line *line)
{
    int c = getchar();
    if (c == EOF)
        return false;

    size_t length = 0;
    line->number++;
    line->problem = NULL;
    for (; c != EOF && c != '\n'; c = getchar()) {
        if (c == '\0')
            line->problem = "the line holds a NUL byte";
        else if (length == LINE_MAX_BYTES)
            line->problem = "the line is longer than 8191 bytes";
        else
            line->text[length++] = (char)c;
    }
    if (length > 0 && line->text[length - 1] == '\r')
        length--;
    line->text[length] = '\0';

    size_t mark = strlen(BYTE_ORDER_MARK);
    if (line->number == 1 && strncmp(line->text, BYTE_ORDER_MARK, mark) == 0)
        memmove(line->text, line->text + mark, length - mark + 1);
    return true;
}
