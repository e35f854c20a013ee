// What the play screen gains when the game is over: the place on the leaderboard, and the QR code.
#pragma once

#include "ui/play/arrangement.h"

void draw_result(Canvas *canvas, const PlayArrangement *parts, const App *app);
