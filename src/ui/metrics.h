// How large things are on one panel. Every layout is written in ems of `text`, which follows the
// panel's size but never falls below what a visitor can read and hit:
//
//                        buttons   capitals   captions
//   15 inches and more   15 mm     4.8 mm     3.2 mm
//   smaller              9 mm      3 mm       2 mm
//
// Below 7 inches there is no room for that, and the 7-inch layout is scaled down.
#pragma once

#include "base/geometry.h"

// All in pixels.
typedef struct {
    Size screen;
    int text, least_text;
    int caption, least_caption;
    int button; // the least width and height of one
    int gap, margin, radius, stroke;
    bool compact; // too few ems for everything to be on show at once
    bool landscape;
} Metrics;

Metrics metrics_for(Size screen, Size size_mm);

// Displays report nothing, their aspect ratio or the wrong unit. Those get 15.6 inches.
Size metrics_believable_size(Size pixels, Size reported_mm);
