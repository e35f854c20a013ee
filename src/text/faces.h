// The typefaces, and which of them has a character: Inter, then Noto for Arabic, Japanese and
// Chinese, then the operator's. FreeType faces are not thread-safe, so all this stays on one
// thread.
#pragma once

#include <ft2build.h>
#include <hb.h>
#include FT_FREETYPE_H

#include "text/font.h"

typedef struct {
    FT_Face outlines;
    hb_font_t *shaper;
} Face;

typedef struct Faces Faces;

Faces *faces_create(void);
void faces_destroy(Faces *faces);

// Borrows the file's bytes.
bool faces_add(Faces *faces, const Asset *file, Error *error);

// Lets go of the pages of the Noto fonts: megabytes, of which a text reads a few lines' worth.
void faces_rest(Faces *faces);

// Inter, if none has it. Chinese and Japanese share characters that each draws in its own way.
const Face *faces_find(Faces *faces, uint32_t character, Weight weight, bool prefers_chinese);
