// What the play screen says. It follows from the game and the turn alone, so Undo and a restart
// bring back the right words. Hop is a good loser, and never mocks.
#pragma once

#include "app/app.h"
#include "ui/widgets/speech.h"

Speech play_message(const Theme *theme, const App *app);

// To one of two players across a table.
const char *play_status(const App *app, Side side);
