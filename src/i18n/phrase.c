#include "i18n/phrase.h"

#include <stdio.h>
#include <string.h>

#include "base/utf8.h"

static Catalogue current;

void tr_use(Catalogue catalogue)
{
    current = catalogue;
}

const char *tr(const char *english)
{
    return catalogue_text(&current, english);
}

const char *tr_plural(const char *one, const char *many, long long count)
{
    return catalogue_plural(&current, one, many, count);
}

static const Blank *blank_at(const char *pattern, const Blank *blanks)
{
    for (; pattern[0] == '{' && blanks->name; blanks++) {
        size_t length = strlen(blanks->name);
        if (strncmp(pattern + 1, blanks->name, length) == 0 && pattern[length + 1] == '}')
            return blanks;
    }
    return NULL;
}

Phrase phrase_fill(const char *pattern, const Blank *blanks)
{
    Phrase phrase = {{0}};
    size_t used = 0;
    while (*pattern && used < sizeof phrase.text - 1) {
        const Blank *blank = blank_at(pattern, blanks);
        if (!blank) {
            phrase.text[used++] = *pattern++;
            continue;
        }
        if (blank->text)
            snprintf(phrase.text + used, sizeof phrase.text - used, "%s", blank->text);
        else
            snprintf(phrase.text + used, sizeof phrase.text - used, "%lld", blank->number);
        used = strlen(phrase.text);
        pattern += strlen(blank->name) + 2;
    }
    utf8_mend(phrase.text);
    return phrase;
}

Phrase phrase_of(const char *text)
{
    return PHRASE("{text}", {"text", text});
}

Phrase phrase_number(long long number)
{
    return PHRASE("{number}", {"number", .number = number});
}

Phrase phrase_join(const char *first, const char *second)
{
    if (!*second)
        return phrase_of(first);
    // TRANSLATORS: joins two sentences. Leave the space out if your language has none.
    return PHRASE(tr("{first} {second}"), {"first", first}, {"second", second});
}
