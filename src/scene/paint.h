// Paints a scene, whose first shape has to be opaque and cover everything.
#pragma once

#include "gfx/damage.h"
#include "scene/scene.h"

// Returns how many pixels that took, each counted once for every shape painted on it.
int64_t scene_paint(const Scene *scene, Image *target, const Damage *damage);

// Every shape, with no short cut: the reference that frames are verified against.
void scene_paint_plainly(const Scene *scene, Image *target);
