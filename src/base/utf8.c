#include "base/utf8.h"

#include <stdint.h>

int utf8_character_size(const char *text)
{
    static const uint32_t SHORTEST[] = {[2] = 0x80, [3] = 0x800, [4] = 0x10000};
    const unsigned char *bytes = (const unsigned char *)text;
    if (bytes[0] < 0x80)
        return bytes[0] != 0;
    if (bytes[0] < 0xc0 || bytes[0] >= 0xf8)
        return 0;

    int size = 2 + (bytes[0] >= 0xe0) + (bytes[0] >= 0xf0);
    uint32_t code = bytes[0] & (0x7fU >> size);
    for (int i = 1; i < size; i++) {
        if ((bytes[i] & 0xc0) != 0x80)
            return 0;
        code = code << 6 | (bytes[i] & 0x3fU);
    }
    bool is_surrogate = code >= 0xd800 && code <= 0xdfff;
    return code < SHORTEST[size] || code > 0x10ffff || is_surrogate ? 0 : size;
}

bool utf8_is_valid(const char *text)
{
    for (int size; (size = utf8_character_size(text));)
        text += size;
    return *text == '\0';
}

size_t utf8_length(const char *text)
{
    size_t length = 0;
    for (int size; (size = utf8_character_size(text)); text += size)
        length++;
    return length;
}

void utf8_mend(char *text)
{
    while (*text) {
        int size = utf8_character_size(text);
        if (size == 0)
            *text++ = '?';
        text += size;
    }
}
