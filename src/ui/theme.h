// A theme is data: colours, the names of pictures in art/, and the voice that it speaks in.
#pragma once

#include <stdbool.h>

#include "gfx/color.h"
#include "rules/game.h"

// Sentences are written whole for each voice, since no language but English lets nouns be swapped.
typedef enum { VOICE_HOP, VOICE_PLAIN, VOICE_COUNT } Voice;

// A voice that is left out says what the first one does.
typedef struct {
    const char *in[VOICE_COUNT];
    const char *plural[VOICE_COUNT]; // NULL unless it has a number in it
} Wording;

// Marks both for extraction, as TRANSLATABLE does.
#define COUNTED(hop_one, hop_many, plain_one, plain_many)                                          \
    {                                                                                              \
        {hop_one, plain_one},                                                                      \
        {                                                                                          \
            hop_many, plain_many                                                                   \
        }                                                                                          \
    }
#define VOICED(hop, plain)                                                                         \
    {                                                                                              \
        {                                                                                          \
            hop, plain                                                                             \
        }                                                                                          \
    }

typedef struct {
    Color frame, coordinates, grid;
    Color badge; // like an empty square
    Color dot;
    Color mark, mark_fill; // of the last move and its flips
    Color ripple;
    const char *tile;
    const char *ornament;         // on a few tiles, or NULL
    const char *sheen;            // its alpha shades the whole field; or NULL
    double tile_gap, tile_radius; // as shares of a square
    const char *pieces[SIDE_COUNT];
    bool pieces_float; // they lie at any angle, and spin as they turn over
} BoardLook;

typedef struct {
    const char *name;
    Voice voice;
    bool has_mascot;
    const char *opponent;
    const char *side_names[SIDE_COUNT];  // "Dark"
    const char *piece_names[SIDE_COUNT]; // "dark discs"

    Color sky, ground; // the background, from top to bottom
    Color text, quiet_text;
    Color card, card_edge; // raised
    Color well;            // sunken
    Color dialog;
    Color accent, on_accent;
    Color paper, on_paper; // speech, and the chosen one of a set

    Color side_colors[SIDE_COUNT]; // on a graph

    BoardLook board;
    const char *confetti;
    Color confetti_colors[4];
} Theme;

// Indexed by the THEME_ constants of model/settings.h.
extern const Theme THEMES[];

// Translated.
const char *voice_words(Voice voice, Wording wording, int count);

static inline const char *theme_words(const Theme *theme, Wording wording)
{
    return voice_words(theme->voice, wording, 1);
}

#define SAY(theme, hop, plain) theme_words(theme, (Wording)VOICED(hop, plain))
