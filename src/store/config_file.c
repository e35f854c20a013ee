#include "store/config_file.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

#include "base/alloc.h"
#include "base/parse.h"
#include "model/buttons.h"
#include "model/hours.h"
#include "model/language.h"
#include "store/added_file.h"
#include "store/config_syntax.h"
#include "store/text_file.h"

typedef struct {
    const char *path;
    int line;
} Place;

typedef struct {
    Settings *settings;
    ConfigReport *report;
    const char *path; // of the file being read
    Settings beneath; // as the files before it left them
    Place places[MAX_SETTINGS];
    bool closes_may_be_pm;
} Parser;

static void note_mistake(void *context, int line, const Error *error)
{
    const Parser *parser = context;
    config_report_add(parser->report, "%s: line %d: %s", parser->path, line, error->message);
}

static bool explain_unknown(const char *section, const char *key, Error *error)
{
    const Setting *nearest = setting_nearest(section, key);
    if (strcasecmp(nearest->key, key) == 0)
        return FAIL(error, "'%s' belongs under [%s]", nearest->key, nearest->section);
    return FAIL(error, "there is no key '%s' under [%s]; the nearest is '%s' under [%s]",
                config_excerpt(key).text, config_excerpt(section).text, nearest->key,
                nearest->section);
}

static bool check_version(const char *value, Error *error)
{
    int version = 0;
    return parse_int(value, 1, CONFIG_VERSION, &version) ||
           FAIL(error, "this release reads version %d of the format, not '%.40s'; carrying on",
                CONFIG_VERSION, value);
}

static bool assign(Parser *parser, const Setting *setting, const char *value, Error *error)
{
    // On the boot partition, whoever writes the file may not know where it will be mounted.
    const char *slash = strrchr(parser->path, '/');
    char *beside = setting->beside_file && slash && *value && *value != '/'
                       ? xasprintf("%.*s/%s", (int)(slash - parser->path), parser->path, value)
                       : NULL;
    Error cause;
    bool assigned =
        setting_assign(parser->settings, setting, beside ? beside : value, ORIGIN_FILE, &cause);
    free(beside);
    if (assigned)
        return true;
    if (setting->secret) {
        setting_assign(parser->settings, setting, "", ORIGIN_FILE, error);
        return FAIL(error, "%s; it opens nothing", cause.message);
    }
    setting_copy(parser->settings, &parser->beneath, setting);
    return FAIL(error, "%s; using '%.40s'", cause.message,
                setting_value(parser->settings, setting).text);
}

static Comments comments_in(const Setting *setting)
{
    if (setting->beside_file || setting->accepts == hours_are_valid)
        return COMMENTS_AFTER_A_SPACE;
    return setting->type == SETTING_TEXT ? COMMENTS_NEVER : COMMENTS_ANYWHERE;
}

static bool apply(Parser *parser, int line, const char *section, const char *key, char *value,
                  Error *error)
{
    if (*section == '\0' && strcasecmp(key, "version") == 0)
        return check_version(config_bare_value(value, COMMENTS_ANYWHERE), error);
    const Setting *setting = setting_find(section, key);
    // Finding the nearest key is slow, and a file of junk has half a million lines.
    if (!setting && parser->report->problem_count >= MAX_LISTED_PROBLEMS)
        return FAIL(error, "there is no such key");
    if (!setting)
        return explain_unknown(section, key, error);

    Place earlier = parser->places[setting - SETTINGS];
    parser->places[setting - SETTINGS] = (Place){parser->path, line};
    SettingText before = setting_value(parser->settings, setting);
    const char *bare = config_bare_value(value, comments_in(setting));
    if (!assign(parser, setting, bare, error))
        return false;
    if (setting == SETTING_OF(closes))
        parser->closes_may_be_pm = hours_may_mean_pm(bare);
    return earlier.path != parser->path ||
           strcmp(before.text, setting_value(parser->settings, setting).text) == 0 ||
           FAIL(error, "%s.%s was already set on line %d; using this later value", setting->section,
                setting->key, earlier.line);
}

static void take_entry(void *context, int line, const char *section, const char *key, char *value)
{
    // The manual and check-config write section.key, and people copy that.
    SettingName name;
    snprintf(name.text, sizeof name.text, "%s", key);
    char *dot = strchr(name.text, '.');
    if (dot)
        *dot = '\0';
    Error error;
    if (!apply(context, line, dot ? name.text : section, dot ? dot + 1 : key, value, &error))
        note_mistake(context, line, &error);
}

static void blame(Parser *parser, const Setting *setting, const Error *error)
{
    Place place = parser->places[setting - SETTINGS];
    config_report_add(parser->report, "%s: line %d: %s", place.path, place.line, error->message);
}

// The two keys are one setting: a plain PIN replaces a forgotten hash.
static void keep_one_pin(Parser *parser)
{
    const Setting *plain = SETTING_OF(pin);
    const Setting *hash = SETTING_OF(pin_hash);
    bool has_plain = parser->places[plain - SETTINGS].path == parser->path;
    bool has_hash = parser->places[hash - SETTINGS].path == parser->path;
    if (has_plain != has_hash)
        setting_reset(parser->settings, has_plain ? hash : plain);
    if (*parser->settings->pin && *parser->settings->pin_hash) {
        blame(parser, plain,
              &(Error){"service.pin and service.pin_hash are both set; using service.pin"});
        setting_reset(parser->settings, hash);
    }
}

static void parse_file(Parser *parser, const char *path, char *text)
{
    parser->path = path;
    parser->beneath = *parser->settings;
    config_read_entries(text, (ConfigReader){take_entry, note_mistake, parser});
    keep_one_pin(parser);
}

static void read_file(Parser *parser, const char *path)
{
    ConfigReport *report = parser->report;
    snprintf(report->files[report->file_count++], sizeof report->files[0], "%s", path);
    Error error;
    char *text = text_file_read(path, &error);
    if (text)
        parse_file(parser, path, text);
    else
        config_report_add(report, "cannot read %s: %s; carrying on without it", path,
                          error.message);
    free(text);
}

static void check_added_file(Parser *parser, AddedKind kind, const Setting *setting)
{
    SettingText path = setting_value(parser->settings, setting);
    if (!*path.text)
        return;
    Error cause;
    size_t size = 0;
    char *bytes = added_file_read(kind, path.text, &size, &cause);
    if (!bytes) {
        Error error;
        error_set(&error, "cannot use the %s %.120s: %s", added_kind_name(kind), path.text,
                  cause.message);
        blame(parser, setting, &error);
        setting_reset(parser->settings, setting);
    }
    free(bytes);
}

static void check_added_files(Parser *parser)
{
    check_added_file(parser, ADDED_LOGO, SETTING_OF(logo_file));
    for (int i = 0; i < MAX_ADDED_LANGUAGES; i++)
        check_added_file(parser, ADDED_CATALOGUE, SETTING_OF(catalogue_files[i]));
    for (int i = 0; i < MAX_ADDED_FONTS; i++)
        check_added_file(parser, ADDED_FONT, SETTING_OF(font_files[i]));
}

static Parser *parser_begin(Settings *settings, ConfigReport *report)
{
    Parser *parser = xcalloc(1, sizeof *parser);
    parser->settings = settings;
    parser->report = report;
    *settings = settings_defaults();
    *report = (ConfigReport){0};
    return parser;
}

// What depends on other keys is checked last: a file may name a language before it adds it.
static void parser_end(Parser *parser)
{
    Error error;
    const Setting *const languages[] = {SETTING_OF(language), SETTING_OF(offered_languages)};
    for (int i = 0; i < COUNT_OF(languages); i++) {
        if (!language_check(parser->settings, languages[i], &error))
            blame(parser, languages[i], &error);
    }
    for (int job = 0; job < JOB_COUNT; job++) {
        while (!buttons_check(parser->settings, job, &error))
            blame(parser, buttons_setting(job), &error);
    }
    if (parser->closes_may_be_pm &&
        hours_are_better_with_pm(parser->settings->opens, parser->settings->closes))
        blame(parser, SETTING_OF(closes),
              &(Error){"hours.closes is taken as the next morning; write am or pm after it"});
    if (!setting_text_is_no(parser->settings->calibrate) &&
        setting_is_locked(parser->settings, SETTING_OF(calibration)))
        blame(parser, SETTING_OF(calibrate),
              &(Error){"input.calibrate does nothing while a file sets input.calibration"});
    free(parser);
}

void config_parse(const char *path, char *text, Settings *settings, ConfigReport *report)
{
    Parser *parser = parser_begin(settings, report);
    parse_file(parser, path, text);
    parser_end(parser);
}

void config_load(const char *path, Settings *settings, ConfigReport *report)
{
    Parser *parser = parser_begin(settings, report);
    read_file(parser, path);
    check_added_files(parser);
    parser_end(parser);
}

// Notepad adds .txt, and Windows then hides it. NULL if there is neither.
static char *find_in(const char *root, const char *folder, ConfigReport *report)
{
    char *path = xasprintf("%s%s/" CONFIG_FILE_NAME, root, folder);
    char *notepads = xasprintf("%s.txt", path);
    bool has_notepads = access(notepads, F_OK) == 0;
    if (access(path, F_OK) == 0) {
        if (has_notepads)
            config_report_add(report, "%s is not read, since %s is; remove one", notepads, path);
        free(notepads);
        return path;
    }
    free(path);
    if (has_notepads)
        return notepads;
    free(notepads);
    return NULL;
}

void config_load_installed(const char *root, Settings *settings, ConfigReport *report)
{
    Parser *parser = parser_begin(settings, report);
    char *paths[MAX_CONFIG_FILES] = {find_in(root, "/etc", report), find_in(root, "/boot", report),
                                     find_in(root, "/boot/firmware", report)};
    for (int i = 0; i < MAX_CONFIG_FILES; i++) {
        if (paths[i])
            read_file(parser, paths[i]);
    }
    check_added_files(parser);
    parser_end(parser);
    for (int i = 0; i < MAX_CONFIG_FILES; i++)
        free(paths[i]);
}
