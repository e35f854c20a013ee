#include "store/logo_file.h"

#include <endian.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include "store/file.h"

enum { LIMIT_MIB = 8 };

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

char *logo_file_read(const char *path, size_t *size, Error *error)
{
    char *bytes = file_read(path, LIMIT_MIB, size, error);
    if (!bytes || check_png((const uint8_t *)bytes, *size, error))
        return bytes;
    free(bytes);
    return NULL;
}
