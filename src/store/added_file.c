#include "store/added_file.h"

#include <endian.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include "store/file.h"

// From its header, so that a huge picture is never unpacked.
static bool check_png(const uint8_t *png, size_t size, Error *error)
{
    enum { WIDTH_AT = 16, MOST_SIDE = 4096, MOST_PIXELS = 4 << 20 };
    uint32_t sides[2];
    if (size < WIDTH_AT + sizeof sides ||
        memcmp(png, "\x89PNG\r\n\x1a\n\0\0\0\rIHDR", WIDTH_AT) != 0)
        return FAIL(error, "it is not a PNG file");
    if (!memmem(png, size, "IEND", 4))
        return FAIL(error, "the file is cut short");
    memcpy(sides, png + WIDTH_AT, sizeof sides);
    uint32_t width = be32toh(sides[0]);
    uint32_t height = be32toh(sides[1]);
    return (MAX(width, height) <= MOST_SIDE && width * height <= MOST_PIXELS) ||
           FAIL(error, "it is %ux%u, and the limit is 4 million pixels, %d on a side", width,
                height, MOST_SIDE);
}

static bool begins_with(const uint8_t *bytes, size_t size, const char *signature)
{
    enum { SIGNATURE_BYTES = 4 };
    return size >= SIGNATURE_BYTES && memcmp(bytes, signature, SIGNATURE_BYTES) == 0;
}

static bool check_catalogue(const uint8_t *bytes, size_t size, Error *error)
{
    return begins_with(bytes, size, "\xde\x12\x04\x95") ||
           begins_with(bytes, size, "\x95\x04\x12\xde") ||
           FAIL(error, "it is not a .mo file: compile a .po file with msgfmt");
}

static bool check_font(const uint8_t *bytes, size_t size, Error *error)
{
    static const char *const SIGNATURES[] = {"\0\1\0\0", "true", "OTTO", "ttcf", "wOFF", "wOF2"};
    for (int i = 0; i < COUNT_OF(SIGNATURES); i++) {
        if (begins_with(bytes, size, SIGNATURES[i]))
            return true;
    }
    return FAIL(error, "it is not a TrueType or OpenType font");
}

static const struct {
    const char *name;
    int limit_mib;
    bool (*check)(const uint8_t *bytes, size_t size, Error *error);
} KINDS[] = {
    [ADDED_LOGO] = {"logo", 8, check_png},
    [ADDED_CATALOGUE] = {"catalogue", 4, check_catalogue},
    [ADDED_FONT] = {"font", 64, check_font},
};

char *added_file_read(AddedKind kind, const char *path, size_t *size, Error *error)
{
    char *bytes = file_read(path, KINDS[kind].limit_mib, size, error);
    if (!bytes || KINDS[kind].check((const uint8_t *)bytes, *size, error))
        return bytes;
    free(bytes);
    return NULL;
}

const char *added_kind_name(AddedKind kind)
{
    return KINDS[kind].name;
}
