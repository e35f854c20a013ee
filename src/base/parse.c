#include "base/parse.h"

#include <ctype.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

static const char SPACES[] = " \t\r\n";

bool parse_unsigned(const char *text, uint64_t *value)
{
    if (!isdigit((unsigned char)text[0]))
        return false;
    char *end = NULL;
    errno = 0;
    uint64_t parsed = strtoull(text, &end, 10);
    if (errno || *end)
        return false;
    *value = parsed;
    return true;
}

bool parse_integer(const char *text, int64_t low, int64_t high, int64_t *value)
{
    bool negative = text[0] == '-';
    uint64_t magnitude = 0;
    if (!parse_unsigned(text + negative, &magnitude) || magnitude > INT64_MAX)
        return false;
    int64_t parsed = negative ? -(int64_t)magnitude : (int64_t)magnitude;
    if (parsed < low || parsed > high)
        return false;
    *value = parsed;
    return true;
}

bool parse_int(const char *text, int low, int high, int *value)
{
    int64_t wide = 0;
    if (!parse_integer(text, low, high, &wide))
        return false;
    *value = (int)wide;
    return true;
}

bool parse_size(const char *text, int low, int high, Size *size)
{
    char copy[32];
    if (snprintf(copy, sizeof copy, "%s", text) >= (int)sizeof copy)
        return false;
    char *cross = strpbrk(copy, "xX");
    if (!cross)
        return false;
    *cross = '\0';

    Size parsed;
    if (!parse_int(parse_trim(copy), low, high, &parsed.width) ||
        !parse_int(parse_trim(cross + 1), low, high, &parsed.height))
        return false;
    *size = parsed;
    return true;
}

int parse_choice(const char *text, const char *const *names)
{
    for (int i = 0; names[i]; i++) {
        if (strcasecmp(text, names[i]) == 0)
            return i;
    }
    return -1;
}

char *parse_word(char **text)
{
    char *word = *text + strspn(*text, SPACES);
    *text = word + strcspn(word, SPACES);
    if (**text)
        *(*text)++ = '\0';
    return word;
}

char *parse_trim(char *text)
{
    text += strspn(text, SPACES);
    size_t length = strlen(text);
    while (length > 0 && strchr(SPACES, text[length - 1]))
        text[--length] = '\0';
    return text;
}
