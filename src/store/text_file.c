#include "store/text_file.h"

#include <iconv.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include "base/alloc.h"
#include "base/utf8.h"
#include "store/file.h"

// Without a byte order mark, UTF-16 shows by the zero half of its first two characters.
static const char *utf16_order(const char *bytes, size_t size)
{
    if (size < 2)
        return NULL;
    if (memcmp(bytes, "\xff\xfe", 2) == 0 || (size >= 4 && bytes[0] && !bytes[1] && !bytes[3]))
        return "UTF-16LE";
    if (memcmp(bytes, "\xfe\xff", 2) == 0 || (size >= 4 && bytes[1] && !bytes[0] && !bytes[2]))
        return "UTF-16BE";
    return NULL;
}

// What cannot be converted becomes '?'. `unit` is the size of one character of the input.
static char *convert(const char *encoding, size_t unit, const char *bytes, size_t *size)
{
    iconv_t converter = iconv_open("UTF-8", encoding);
    if ((intptr_t)converter == -1)
        return NULL;
    size_t in_left = *size;
    size_t out_left = 3 * in_left;
    char *text = xcalloc(out_left + 1, 1);
    char *in = (char *)bytes;
    char *out = text;
    while (iconv(converter, &in, &in_left, &out, &out_left) == (size_t)-1 && in_left >= unit) {
        *out++ = '?';
        out_left--;
        in += unit;
        in_left -= unit;
    }
    iconv_close(converter);
    *size = (size_t)(out - text);
    return text;
}

static void blank_out_nuls(char *text, size_t size)
{
    for (size_t i = 0; i < size; i++) {
        if (text[i] == '\0')
            text[i] = ' ';
    }
}

// Line by line, since a file edited on two machines may hold a line of each encoding.
static char *decode_bytes(const char *bytes, size_t size)
{
    char *lines = xcalloc(size + 1, 1);
    memcpy(lines, bytes, size);
    blank_out_nuls(lines, size);
    char *text = xcalloc(3 * size + 1, 1);
    char *end = text;
    for (char *rest = lines, *line; (line = strsep(&rest, "\n"));) {
        size_t length = strlen(line);
        char *western = utf8_is_valid(line) ? NULL : convert("WINDOWS-1252", 1, line, &length);
        end = mempcpy(end, western ? western : line, length);
        free(western);
        if (rest)
            *end++ = '\n';
    }
    free(lines);
    utf8_mend(text);
    return text;
}

static void tidy(char *text)
{
    static const struct {
        const char *odd, *plain;
    } REPLACEMENTS[] = {
        {"\r\n", "\n"},  {"\r", "\n"},    {"\n", "\n"},    {"\ufeff", ""},  {"\u200b", ""},
        {"\u2060", ""},  {"\u00ad", ""},  {"\u00a0", " "}, {"\u202f", " "}, {"\u205f", " "},
        {"\u3000", " "}, {"\u2000", " "}, {"\u2001", " "}, {"\u2002", " "}, {"\u2003", " "},
        {"\u2004", " "}, {"\u2005", " "}, {"\u2006", " "}, {"\u2007", " "}, {"\u2008", " "},
        {"\u2009", " "}, {"\u200a", " "},
    };
    char *out = text;
    while (*text) {
        int i = *text >= ' ' && *text <= '~' ? COUNT_OF(REPLACEMENTS) : 0;
        while (i < COUNT_OF(REPLACEMENTS) &&
               strncmp(text, REPLACEMENTS[i].odd, strlen(REPLACEMENTS[i].odd)) != 0)
            i++;
        if (i < COUNT_OF(REPLACEMENTS)) {
            text += strlen(REPLACEMENTS[i].odd);
            out = mempcpy(out, REPLACEMENTS[i].plain, strlen(REPLACEMENTS[i].plain));
        } else {
            char c = *text++;
            *out++ = (char)((unsigned char)c < ' ' ? ' ' : c);
        }
    }
    *out = '\0';
}

char *text_file_decode(const char *bytes, size_t size, Error *error)
{
    const char *utf16 = utf16_order(bytes, size);
    char *text = utf16 ? convert(utf16, 2, bytes, &size) : decode_bytes(bytes, size);
    if (!text) {
        error_set(error, "it is %s, which this system cannot read; save it as UTF-8", utf16);
        return NULL;
    }
    if (utf16)
        blank_out_nuls(text, size);
    tidy(text);
    return text;
}

char *text_file_read(const char *path, Error *error)
{
    size_t size = 0;
    char *bytes = file_read(path, TEXT_FILE_LIMIT_MIB, &size, error);
    char *text = bytes ? text_file_decode(bytes, size, error) : NULL;
    free(bytes);
    return text;
}
