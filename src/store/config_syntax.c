#include "store/config_syntax.h"

#include <ini.h>
#include <stdio.h>
#include <string.h>

#include "base/parse.h"
#include "model/pin.h"

enum { MAX_LINE_BYTES = 4000 };

typedef struct {
    ConfigReader reader;
    char *unread;
    int line;
} Lines;

Excerpt config_excerpt(const char *text)
{
    Excerpt excerpt;
    snprintf(excerpt.text, sizeof excerpt.text, "%s", text);
    for (char *c = excerpt.text; *c; c++) {
        size_t digits = strspn(c, "0123456789");
        if (digits >= PIN_LEAST_DIGITS || strcasestr(text, "pin"))
            memset(c, '*', digits);
    }
    return excerpt;
}

static bool is_comment_or_nothing(const char *text)
{
    text += strspn(text, " ");
    return *text == '\0' || *text == '#' || *text == ';';
}

static bool check_line(const char *line, Error *error)
{
    if (is_comment_or_nothing(line))
        return true;
    if (strlen(line) > MAX_LINE_BYTES)
        return FAIL(error, "the line is longer than %d bytes", MAX_LINE_BYTES);
    if (*line != '[')
        return strpbrk(line, "=:") || FAIL(error, "expected 'key = value' or '[section]', not '%s'",
                                           config_excerpt(line).text);
    return strchr(line, ']') || FAIL(error, "'%s' lacks its closing ]", config_excerpt(line).text);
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
    bool good = check_line(line, &error);
    if (!good)
        lines->reader.mistake(lines->reader.context, lines->line, &error);
    else if (*line == '[' && !is_comment_or_nothing(strchr(line, ']') + 1))
        lines->reader.mistake(lines->reader.context, lines->line,
                              &(Error){"what follows the ] needs a line of its own"});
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

static char *comment_in(char *value, Comments comments)
{
    if (comments == COMMENTS_NEVER)
        return NULL;
    char *mark = strpbrk(value, "#;");
    while (mark && comments == COMMENTS_AFTER_A_SPACE && mark > value && mark[-1] != ' ')
        mark = strpbrk(mark + 1, "#;");
    return mark;
}

const char *config_bare_value(char *value, Comments comments)
{
    char *quoted = unquote(value);
    char *comment = quoted ? NULL : comment_in(value, comments);
    if (comment)
        *comment = '\0';
    return parse_trim(quoted ? quoted : value);
}
