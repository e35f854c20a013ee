#include "store/config_file.h"

#include <ini.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/log.h"
#include "base/parse.h"
#include "model/buttons.h"
#include "model/language.h"
#include "store/text_file.h"

enum { MAX_LINE_BYTES = 4000, MAX_REPORTS = 50, MAX_SETTINGS = 128 };

typedef struct {
    const char *name;
    char *unread;
    int line;
    int problems;
    Settings *settings;
    int set_on_line[MAX_SETTINGS];
} Parser;

static void report(Parser *parser, const Error *problem)
{
    if (++parser->problems <= MAX_REPORTS)
        log_warning("%s: line %d: %s", parser->name, parser->line, problem->message);
    else if (parser->problems == MAX_REPORTS + 1)
        log_warning("%s: further problems are not listed", parser->name);
}

static bool check_line(const char *line, Error *error)
{
    if (*line == '\0' || *line == '#' || *line == ';')
        return true;
    if (strlen(line) > MAX_LINE_BYTES)
        return FAIL(error, "the line is longer than %d bytes", MAX_LINE_BYTES);
    if (*line == '[')
        return strchr(line, ']') || FAIL(error, "'%.40s' lacks its closing ]", line);
    return strpbrk(line, "=:") ||
           FAIL(error, "expected 'key = value' or '[section]', not '%.40s'", line);
}

// inih names only the first bad line of a file, so bad lines are caught here and it never sees one.
static char *next_line(char *buffer, int size, void *context)
{
    Parser *parser = context;
    char *line = strsep(&parser->unread, "\n");
    if (!line)
        return NULL;
    parser->line++;
    line = parse_trim(line);

    Error error;
    bool good = check_line(line, &error);
    if (!good)
        report(parser, &error);
    snprintf(buffer, (size_t)size, "%s", good && strlen(line) <= MAX_LINE_BYTES ? line : "");
    return buffer;
}

static bool is_comment_or_nothing(const char *text)
{
    text += strspn(text, " ");
    return *text == '\0' || *text == '#' || *text == ';';
}

// Returns the text between the quotes, or NULL if the value is not one quoted string.
static char *unquote(char *value)
{
    static const char *const QUOTES[][2] = {{"\"", "\""}, {"'", "'"}, {"“", "”"},
                                            {"‘", "’"},   {"„", "“"}, {"”", "”"}};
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

// In text for people, # and ; are just characters: "Hall #2; first floor".
static const char *bare_value(char *value, SettingType type)
{
    char *quoted = unquote(value);
    if (quoted)
        return parse_trim(quoted);
    if (type != SETTING_TEXT)
        value[strcspn(value, "#;")] = '\0';
    return parse_trim(value);
}

static bool explain_unknown(const char *section, const char *key, Error *error)
{
    for (const Setting *setting = SETTINGS; setting->key; setting++) {
        if (strcasecmp(setting->key, key) == 0)
            return FAIL(error, "'%s' belongs under [%s]", setting->key, setting->section);
    }
    return FAIL(error, "there is no key '%.40s' under [%.40s]", key, section);
}

static bool check_version(const char *value, Error *error)
{
    int version = 0;
    return parse_int(value, 1, CONFIG_VERSION, &version) ||
           FAIL(error, "this release reads version %d of the format, not '%.40s'; carrying on",
                CONFIG_VERSION, value);
}

static bool apply(Parser *parser, const char *section, const char *key, char *value, Error *error)
{
    if (*section == '\0' && strcasecmp(key, "version") == 0)
        return check_version(bare_value(value, SETTING_NUMBER), error);
    const Setting *setting = setting_find(section, key);
    if (!setting)
        return explain_unknown(section, key, error);

    int *set_on_line = &parser->set_on_line[setting - SETTINGS];
    int earlier_line = *set_on_line;
    *set_on_line = parser->line;
    SettingText earlier = setting_value(parser->settings, setting);
    if (!setting_assign(parser->settings, setting, bare_value(value, setting->type), error))
        return false;
    return !earlier_line ||
           strcmp(earlier.text, setting_value(parser->settings, setting).text) == 0 ||
           FAIL(error, "%s.%s was already set on line %d; using this later value", setting->section,
                setting->key, earlier_line);
}

static int handle_key(void *context, const char *section, const char *key, const char *value)
{
    char section_copy[64];
    char value_copy[MAX_LINE_BYTES + 1];
    snprintf(section_copy, sizeof section_copy, "%s", section);
    snprintf(value_copy, sizeof value_copy, "%s", value);

    Error error;
    if (!apply(context, parse_trim(section_copy), key, value_copy, &error))
        report(context, &error);
    return true;
}

// At the end, since a file may name a language before it adds it.
static void check_languages(Parser *parser)
{
    const Setting *const keys[] = {setting_find("kiosk", "language"),
                                   setting_find("languages", "offer")};
    for (int i = 0; i < COUNT_OF(keys); i++) {
        Error error;
        parser->line = parser->set_on_line[keys[i] - SETTINGS];
        if (!language_check(parser->settings, keys[i], &error))
            report(parser, &error);
    }
}

static void check_buttons(Parser *parser)
{
    for (int job = 0; job < JOB_COUNT; job++) {
        Error error;
        parser->line = parser->set_on_line[buttons_setting(job) - SETTINGS];
        while (!buttons_check(parser->settings, job, &error))
            report(parser, &error);
    }
}

int config_parse(const char *name, char *text, Settings *settings)
{
    // inih's defaults cut a line at 200 bytes and a value at its first " ;".
    ini_max_line = MAX_LINE_BYTES + 3;
    ini_allow_inline_comments = false;
    ini_allow_multiline = false;

    *settings = settings_defaults();
    Parser parser = {.name = name, .settings = settings};
    parser.unread = text;
    ini_parse_stream(next_line, &parser, handle_key, &parser);
    check_languages(&parser);
    check_buttons(&parser);
    return parser.problems;
}

int config_load(const char *path, Settings *settings)
{
    Error error;
    char *text = text_file_read(path, &error);
    if (!text) {
        log_warning("cannot read %s: %s; using the default settings", path, error.message);
        *settings = settings_defaults();
        return 1;
    }
    int problems = config_parse(path, text, settings);
    free(text);
    return problems;
}
