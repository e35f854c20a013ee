// Moves, Time, Won and Best, in a row.
#pragma once

#include "app/app.h"
#include "ui/canvas.h"

void draw_stats(Canvas *canvas, Rect rect, const App *app);
