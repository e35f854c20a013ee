// From the app to pixels: builds the scene, finds what changed, and paints that into the shadow
// buffer. The picture is always upright here; only its size knows of the rotation.
#pragma once

#include "platform/backend.h"
#include "runtime/additions.h"
#include "scene/diff.h"
#include "ui/ui.h"

typedef struct Reference Reference;

// Start with {0}. Without a panel, the scene is empty.
typedef struct {
    Ui *ui;
    Additions additions;
    Rotation rotation;
    Image *picture;
    Scene scene;
    SceneHistory history;
    Reference *reference;
    int darkening;          // in percent, for a panel that has no backlight to dim
    int64_t painted_pixels; // on this panel so far
} View;

void view_set_panel(View *view, Panel panel, const Settings *settings);
void view_finish(View *view);

// The frame's damage is empty if nothing changed.
Frame view_draw(View *view, const App *app, const Interaction *interaction, Micros now);

// Whether `screen` is exactly what painting the whole scene from nothing would give.
bool view_matches(const View *view, const Image *screen, Error *error);
