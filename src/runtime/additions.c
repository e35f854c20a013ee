#include "runtime/additions.h"

#include <stdlib.h>

#include "base/log.h"
#include "store/file.h"

enum { CATALOGUE_LIMIT_MIB = 4, FONT_LIMIT_MIB = 64 };

void additions_load(Additions *additions, const Settings *settings, Ui *ui)
{
    for (int i = 0; i < COUNT_OF(additions->files); i++) {
        bool is_font = i >= MAX_ADDED_LANGUAGES;
        const char *path =
            is_font ? settings->font_files[i - MAX_ADDED_LANGUAGES] : settings->catalogue_files[i];
        if (!*path)
            continue;
        Error error;
        size_t size = 0;
        char *bytes =
            file_read(path, is_font ? FONT_LIMIT_MIB : CATALOGUE_LIMIT_MIB, &size, &error);
        if (bytes) {
            Asset file = {path, (const uint8_t *)bytes, (const uint8_t *)bytes + size};
            if (is_font ? ui_add_font(ui, &file, &error) : ui_add_language(ui, i, &file, &error)) {
                additions->files[i] = bytes;
                continue;
            }
        }
        log_warning("cannot use %s: %s", path, error.message);
        free(bytes);
    }
}

void additions_finish(Additions *additions)
{
    for (int i = 0; i < COUNT_OF(additions->files); i++)
        free(additions->files[i]);
    *additions = (Additions){0};
}
