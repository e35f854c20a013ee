#include "ui/theme.h"

#include "i18n/phrase.h"
#include "model/settings.h"

const Theme THEMES[THEME_COUNT] = {
    [THEME_POND] =
        {
            .name = TRANSLATABLE("Pond"),
            .voice = VOICE_HOP,
            .has_mascot = true,
            .opponent = TRANSLATABLE("Hop"),
            .side_names = {TRANSLATABLE("Pads"), TRANSLATABLE("Lilies")},
            .piece_names = {TRANSLATABLE("pads"), TRANSLATABLE("lilies")},
            .sky = 0xff0f4a55,
            .ground = 0xff082c38,
            .text = 0xffffffff,
            .quiet_text = 0xffcfe6ea,
            .card = 0x1fffffff,
            .well = 0x40000000,
            .dialog = 0xff14525f,
            .accent = 0xffffd24a,
            .on_accent = 0xff2b2100,
            .paper = 0xfffffdf4,
            .on_paper = 0xff0d3540,
            .side_colors = {0xff5fc96a, 0xffffa6cd},
            .board =
                {
                    .frame = 0xff1c6f80,
                    .coordinates = 0xfff0faf8,
                    .grid = 0xff1c6f80,
                    .badge = 0xffa6dfef,
                    .dot = 0xff14606f,
                    .mark = 0xff0d3540,
                    .mark_fill = 0xffffe27a,
                    .ripple = 0xffffffff,
                    .tile = "tile-water",
                    .ornament = "wavelet",
                    .tile_gap = 0.04,
                    .tile_radius = 0.115,
                    .pieces = {"pad", "lily"},
                    .pieces_float = true,
                },
            .confetti = "petal",
            .confetti_colors = {0xffff8fc0, 0xffffd24a, 0xffffffff, 0xffe8458f},
        },
    [THEME_CLASSIC] =
        {
            .name = TRANSLATABLE("Classic"),
            .voice = VOICE_PLAIN,
            .opponent = TRANSLATABLE("Computer"),
            .side_names = {TRANSLATABLE("Dark"), TRANSLATABLE("Light")},
            .piece_names = {TRANSLATABLE("dark discs"), TRANSLATABLE("light discs")},
            .sky = 0xff23282e,
            .ground = 0xff12151a,
            .text = 0xffffffff,
            .quiet_text = 0xffd3dce0,
            .card = 0x1fffffff,
            .well = 0x50000000,
            .dialog = 0xff2c323a,
            .accent = 0xffffd24a,
            .on_accent = 0xff2b2100,
            .paper = 0xffffffff,
            .on_paper = 0xff171b20,
            .side_colors = {0xff8792a0, 0xfff3f1ea},
            .board =
                {
                    .frame = 0xff4a3222,
                    .coordinates = 0xfff4ebe0,
                    .grid = 0xff0b2a1a,
                    .badge = 0xff278455,
                    .dot = 0xff03100a,
                    .mark = 0xffffdd6b,
                    .ripple = 0x70ffffff,
                    .tile = "tile-felt",
                    .sheen = "vignette",
                    .tile_gap = 0.02,
                    .pieces = {"disc-dark", "disc-light"},
                },
            .confetti = "ribbon",
            .confetti_colors = {0xffffd24a, 0xffffffff, 0xffff7a59, 0xff6cc5ff},
        },
    [THEME_CONTRAST] =
        {
            .name = TRANSLATABLE("High contrast"),
            .voice = VOICE_PLAIN,
            .opponent = TRANSLATABLE("Computer"),
            .side_names = {TRANSLATABLE("Dark"), TRANSLATABLE("Light")},
            .piece_names = {TRANSLATABLE("dark discs"), TRANSLATABLE("light discs")},
            .sky = 0xff000000,
            .ground = 0xff000000,
            .text = 0xffffffff,
            .quiet_text = 0xffffffff,
            .card = 0xff000000,
            .card_edge = 0xffffffff,
            .well = 0xff000000,
            .dialog = 0xff000000,
            .accent = 0xffffee00,
            .on_accent = 0xff000000,
            .paper = 0xffffffff,
            .on_paper = 0xff000000,
            .side_colors = {0xff5aa2ff, 0xffffffff},
            .board =
                {
                    .frame = 0xff000000,
                    .coordinates = 0xffffffff,
                    .grid = 0xff000000,
                    .badge = 0xff0b5cd6,
                    .dot = 0xffffee00,
                    .mark = 0xffffee00,
                    .tile = "tile-plain",
                    .tile_gap = 0.05,
                    .tile_radius = 0.05,
                    .pieces = {"bold-dark", "bold-light"},
                },
            .confetti = "ribbon",
            .confetti_colors = {0xffffee00, 0xffffffff, 0xffffee00, 0xffffffff},
        },
};

const char *voice_words(Voice voice, Wording wording, int count)
{
    if (!wording.in[voice])
        voice = VOICE_HOP;
    return wording.plural[voice] ? tr_plural(wording.in[voice], wording.plural[voice], count)
                                 : tr(wording.in[voice]);
}
