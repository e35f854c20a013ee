#include "text/faces.h"

#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>

#include "base/alloc.h"
#include "base/log.h"

enum { LATIN, ARABIC, JAPANESE, CHINESE, BUILT_IN_FAMILIES, MAX_ADDED = 8 };

extern const Asset FONT_ASSETS[];

static const char *const FILES[BUILT_IN_FAMILIES][WEIGHT_COUNT] = {
    [LATIN] = {"Inter-Medium.otf", "Inter-SemiBold.otf", "Inter-Bold.otf"},
    [ARABIC] = {"NotoSansArabicUI-Regular.ttf", "NotoSansArabicUI-Bold.ttf",
                "NotoSansArabicUI-Bold.ttf"},
    [JAPANESE] = {"NotoSansJP-Regular.otf", "NotoSansJP-Bold.otf", "NotoSansJP-Bold.otf"},
    [CHINESE] = {"NotoSansSC-Regular.otf", "NotoSansSC-Bold.otf", "NotoSansSC-Bold.otf"},
};

struct Faces {
    FT_Library library;
    Face built_in[BUILT_IN_FAMILIES][WEIGHT_COUNT]; // each opened when first needed
    bool was_read[BUILT_IN_FAMILIES][WEIGHT_COUNT]; // since faces_rest()
    Face added[MAX_ADDED];
    int added_count;
};

Faces *faces_create(void)
{
    Faces *faces = xcalloc(1, sizeof *faces);
    if (FT_Init_FreeType(&faces->library))
        log_fatal("cannot start FreeType");
    return faces;
}

void faces_destroy(Faces *faces)
{
    if (!faces)
        return;
    for (int i = 0; i < BUILT_IN_FAMILIES * WEIGHT_COUNT; i++)
        hb_font_destroy(faces->built_in[i / WEIGHT_COUNT][i % WEIGHT_COUNT].shaper);
    for (int i = 0; i < faces->added_count; i++)
        hb_font_destroy(faces->added[i].shaper);
    FT_Done_FreeType(faces->library);
    free(faces);
}

static bool open_face(Faces *faces, const Asset *file, Face *face)
{
    if (FT_New_Memory_Face(faces->library, file->begin, (FT_Long)asset_size(file), 0,
                           &face->outlines))
        return false;
    if (!FT_IS_SCALABLE(face->outlines) || !FT_IS_SFNT(face->outlines)) {
        FT_Done_Face(face->outlines);
        return false;
    }
    hb_blob_t *blob = hb_blob_create((const char *)file->begin, (unsigned)asset_size(file),
                                     HB_MEMORY_MODE_READONLY, NULL, NULL);
    hb_face_t *tables = hb_face_create(blob, 0);
    face->shaper = hb_font_create(tables);
    hb_face_destroy(tables);
    hb_blob_destroy(blob);
    return true;
}

bool faces_add(Faces *faces, const Asset *file, Error *error)
{
    if (faces->added_count == MAX_ADDED)
        return FAIL(error, "there are more than %d fonts", MAX_ADDED);
    if (!open_face(faces, file, &faces->added[faces->added_count]))
        return FAIL(error, "it is not a TrueType or OpenType font with outlines");
    faces->added_count++;
    return true;
}

static const Face *built_in(Faces *faces, int family, Weight weight)
{
    Face *face = &faces->built_in[family][weight];
    faces->was_read[family][weight] = true;
    if (face->shaper)
        return face;
    const Asset *file = asset_find(FONT_ASSETS, FILES[family][weight]);
    if (!file || !open_face(faces, file, face))
        log_fatal("the built-in font %s is missing or damaged", FILES[family][weight]);
    return face;
}

// They are part of the program's file, so the kernel maps them again when they are next read.
static void release_pages(const Asset *file)
{
    uintptr_t page = (uintptr_t)sysconf(_SC_PAGESIZE);
    size_t lead = -(uintptr_t)file->begin % page;
    if (asset_size(file) > lead)
        madvise((void *)(file->begin + lead), (asset_size(file) - lead) / page * page,
                MADV_DONTNEED);
}

void faces_rest(Faces *faces)
{
    for (int family = LATIN + 1; family < BUILT_IN_FAMILIES; family++) {
        for (int weight = 0; weight < WEIGHT_COUNT; weight++) {
            if (faces->was_read[family][weight])
                release_pages(asset_find(FONT_ASSETS, FILES[family][weight]));
            faces->was_read[family][weight] = false;
        }
    }
}

static bool has_character(const Face *face, uint32_t character)
{
    hb_codepoint_t glyph = 0;
    return hb_font_get_nominal_glyph(face->shaper, character, &glyph);
}

const Face *faces_find(Faces *faces, uint32_t character, Weight weight, bool prefers_chinese)
{
    const int order[] = {LATIN, ARABIC, prefers_chinese ? CHINESE : JAPANESE,
                         prefers_chinese ? JAPANESE : CHINESE};
    for (int i = 0; i < COUNT_OF(order); i++) {
        if (has_character(built_in(faces, order[i], weight), character))
            return built_in(faces, order[i], weight);
    }
    for (int i = 0; i < faces->added_count; i++) {
        if (has_character(&faces->added[i], character))
            return &faces->added[i];
    }
    return built_in(faces, LATIN, weight);
}
