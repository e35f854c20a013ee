#include "store/config_syntax.h"

#include <ctype.h>
#include <ini.h>
#include <stdio.h>
#include <string.h>

#include "base/parse.h"

enum { MAX_LINE_BYTES = 4000 };

typedef struct {
    ConfigReader reader;
    char *unread;
    int line;
    char heading[64];
} Lines;

Excerpt config_excerpt(const char *section, const char *text)
{
    Excerpt excerpt;
    snprintf(excerpt.text, sizeof excerpt.text, "%s", text);
    if (strcasestr(section, "service") || strcasestr(text, "pin")) {
        for (char *c = excerpt.text; *c; c++)
            *c = isdigit((unsigned char)*c) ? '*' : *c;
    }
    return excerpt;
}

static bool is_comment_or_nothing(const char *text)
{
    text += strspn(text, " ");
    return *text == '\0' || *text == '#' || *text == ';';
}

static bool check_line(Lines *lines, const char *line, Error *error)
{
    if (is_comment_or_nothing(line))
        return true;
    if (strlen(line) > MAX_LINE_BYTES)
        return FAIL(error, "the line is longer than %d bytes", MAX_LINE_BYTES);
    if (*line != '[')
        return strpbrk(line, "=:") || FAIL(error, "expected 'key = value' or '[section]', not '%s'",
                                           config_excerpt(lines->heading, line).text);
    snprintf(lines->heading, sizeof lines->heading, "%s", line);
    return strchr(line, ']') ||
           FAIL(error, "'%s' lacks its closing ]", config_excerpt(line, line).text);
}

// inih names only the first bad line of a file, so bad lines are caught here and it never sees one.
static char *next_line(char *buffer, int size, void *context)
{
    Lines *lines = context;
    char *line = strsep(&lines->unread, "\n");
    if (!line)
        return NULL;
    lines->line++;
    line = parse_trim(line);

    Error error;
    bool good = check_line(lines, line, &error);
    if (!good)
        lines->reader.mistake(lines->reader.context, lines->line, &error);
    snprintf(buffer, (size_t)size, "%s", good && strlen(line) <= MAX_LINE_BYTES ? line : "");
    return buffer;
}

static int handle_key(void *context, const char *section, const char *key, const char *value)
{
    const Lines *lines = context;
    char section_copy[64];
    char value_copy[MAX_LINE_BYTES + 1];
    snprintf(section_copy, sizeof section_copy, "%s", section);
    snprintf(value_copy, sizeof value_copy, "%s", value);
    lines->reader.entry(lines->reader.context, lines->line, parse_trim(section_copy), key,
                        value_copy);
    return true;
}

void config_read_entries(char *text, ConfigReader reader)
{
    // inih's defaults cut a line at 200 bytes and a value at its first " ;".
    ini_max_line = MAX_LINE_BYTES + 3;
    ini_allow_inline_comments = false;
    ini_allow_multiline = false;

    Lines lines = {.reader = reader};
    lines.unread = text;
    ini_parse_stream(next_line, &lines, handle_key, &lines);
}

// Returns the text between the quotes, or NULL if the value is not one quoted string.
static char *unquote(char *value)
{
    static const char *const QUOTES[][2] = {
        {"\"", "\""}, {"'", "'"}, {"“", "”"},  {"‘", "’"},  {"„", "“"},
        {"”", "”"},   {"„", "”"}, {"“", "\""}, {"\"", "”"}, {"’", "’"},
    };
    for (int i = 0; i < COUNT_OF(QUOTES); i++) {
        size_t opening = strlen(QUOTES[i][0]);
        if (strncmp(value, QUOTES[i][0], opening) != 0)
            continue;
        char *closing = strstr(value + opening, QUOTES[i][1]);
        while (closing && !is_comment_or_nothing(closing + strlen(QUOTES[i][1])))
            closing = strstr(closing + 1, QUOTES[i][1]);
        if (closing) {
            *closing = '\0';
            return value + opening;
        }
    }
    return NULL;
}

const char *config_bare_value(char *value, bool is_for_people)
{
    char *quoted = unquote(value);
    if (quoted)
        return parse_trim(quoted);
    if (!is_for_people)
        value[strcspn(value, "#;")] = '\0';
    return parse_trim(value);
}
