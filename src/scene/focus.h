// Where the keyboard focus goes next. It is worked out from the scene's geometry, so a new screen
// is reachable by four directions with no work of its own.
#pragma once

#include "scene/scene.h"

// Left, right, up and down: the order of the arrows in input/event.h.
extern const Point FOCUS_DIRECTIONS[4];

// The control that `key` names, else the scene's first choice. NULL if it has no controls.
const Node *focus_resolve(const Scene *scene, uint64_t key);

// `direction` is one step along an axis. Returns `from` if nothing lies that way.
const Node *focus_step(const Scene *scene, const Node *from, Point direction);

// Tab order, wrapping round. A grid is one stop, entered at the cell `cell_key` if it has one.
const Node *focus_cycle(const Scene *scene, const Node *from, bool backwards, uint64_t cell_key);
