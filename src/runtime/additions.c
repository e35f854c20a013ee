#include "runtime/additions.h"

#include <stdlib.h>

#include "base/log.h"
#include "gfx/png.h"
#include "gfx/sprite.h"
#include "store/added_file.h"

// Kept no larger than it will be drawn.
static Image *load_logo(const char *path)
{
    static const Size LARGEST = {1024, 400};
    Error error;
    size_t size = 0;
    char *bytes = added_file_read(ADDED_LOGO, path, &size, &error);
    Image *logo = bytes ? png_decode(bytes, size, &error) : NULL;
    free(bytes);
    if (!logo) {
        log_warning("cannot use %s: %s", path, error.message);
        return NULL;
    }
    if (logo->size.width <= LARGEST.width && logo->size.height <= LARGEST.height)
        return logo;
    Image *smaller = sprite_scaled(logo, size_fitted(logo->size, LARGEST), FORMAT_SPRITE);
    image_destroy(logo);
    return smaller;
}

void additions_load(Additions *additions, const Settings *settings, Ui *ui)
{
    additions->logo = *settings->logo_file ? load_logo(settings->logo_file) : NULL;
    ui_set_logo(ui, additions->logo);
    for (int i = 0; i < COUNT_OF(additions->files); i++) {
        bool is_font = i >= MAX_ADDED_LANGUAGES;
        const char *path =
            is_font ? settings->font_files[i - MAX_ADDED_LANGUAGES] : settings->catalogue_files[i];
        if (!*path)
            continue;
        Error error;
        size_t size = 0;
        char *bytes = added_file_read(is_font ? ADDED_FONT : ADDED_CATALOGUE, path, &size, &error);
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
    image_destroy(additions->logo);
    *additions = (Additions){0};
}
