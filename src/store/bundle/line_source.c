#include "store/bundle/line_source.h"

#include <errno.h>
#include <iconv.h>

#include "base/parse.h"

void line_source_start(LineSource *source, FILE *file)
{
    *source = (LineSource){file, .text = ""};
    char mark[3] = {0};
    rewind(file);
    size_t size = fread(mark, 1, sizeof mark, file);
    long skip = size == 3 && memcmp(mark, "\xef\xbb\xbf", 3) == 0 ? 3 : 0;
    if (memcmp(mark, "\xff\xfe", 2) == 0 || memcmp(mark, "\xfe\xff", 2) == 0) {
        source->encoding = mark[0] == '\xff' ? ENCODING_UTF16LE : ENCODING_UTF16BE;
        skip = 2;
    }
    fseek(file, skip, SEEK_SET);
}

static int next_unit(LineSource *source)
{
    int first = getc_unlocked(source->file);
    if (source->encoding == ENCODING_UTF8)
        return first;
    int second = getc_unlocked(source->file);
    if (first == EOF || second == EOF)
        return EOF;
    return source->encoding == ENCODING_UTF16LE ? second << 8 | first : first << 8 | second;
}

static bool too_long(LineSource *source)
{
    return FAIL(&source->error, "line %ld is longer than the limit of %d bytes", source->number,
                BUNDLE_LINE_BYTES);
}

// Fills the buffer in the file's encoding, except that UTF-16 is always little-endian.
static bool read_line(LineSource *source, size_t *size)
{
    for (;;) {
        int unit = next_unit(source);
        bool completes_crlf = source->previous == '\r' && unit == '\n';
        source->previous = unit;
        if (completes_crlf)
            continue;
        if (unit == EOF)
            return !ferror(source->file) || FAIL(&source->error, "%s", strerror(errno));
        if (unit == '\n' || unit == '\r')
            return true;
        if (unit == 0)
            return FAIL(&source->error, "it is damaged: line %ld is not text", source->number);
        if (*size == BUNDLE_LINE_BYTES)
            return too_long(source);
        source->buffer[(*size)++] = (char)(unit & 0xff);
        if (source->encoding != ENCODING_UTF8)
            source->buffer[(*size)++] = (char)(unit >> 8);
    }
}

static bool convert_from_utf16(LineSource *source, size_t *size)
{
    iconv_t converter = iconv_open("UTF-8", "UTF-16LE");
    if ((intptr_t)converter == -1)
        return FAIL(&source->error, "this system cannot read UTF-16; save it as UTF-8");
    char units[BUNDLE_LINE_BYTES];
    char *in = memcpy(units, source->buffer, *size);
    char *out = source->buffer;
    size_t room = BUNDLE_LINE_BYTES;
    int problem = iconv(converter, &in, size, &out, &room) == (size_t)-1 ? errno : 0;
    iconv_close(converter);
    *size = BUNDLE_LINE_BYTES - room;
    if (problem == E2BIG)
        return too_long(source);
    return !problem || FAIL(&source->error, "line %ld is not valid UTF-16", source->number);
}

bool line_source_next(LineSource *source)
{
    while (!source->failed && source->previous != EOF) {
        size_t size = 0;
        source->number++;
        source->failed = !read_line(source, &size) || (source->encoding != ENCODING_UTF8 && size &&
                                                       !convert_from_utf16(source, &size));
        source->buffer[size] = '\0';
        source->text = parse_trim(source->buffer);
        if (*source->text)
            return !source->failed;
    }
    return false;
}
