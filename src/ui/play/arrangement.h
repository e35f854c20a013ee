// Where everything on the play screen goes. The board is as large as the rest allows. When room
// runs out, things fold away rather than shrink, in this order:
//
//   links that do not fit their row           into the menu
//   the row of links                          to two icons, How to play and the menu
//   Hint, once the game is over               into the menu
//   the levels                                into the menu; on a small panel, also to let
//                                             Teach me speak
#pragma once

#include "app/app.h"
#include "ui/widgets/button.h"

// A rectangle is empty if its part is not on show.
typedef struct {
    Rect board;
    Rect scores[SIDE_COUNT];
    Rect speech, offer;
    Rect entry, qr_code; // once the game is over
    Rect stats;
    Rect level_bar, action_bar, link_bar;
    int action_rows;
    ButtonList levels, actions, links, offers;
    ButtonList folded_levels, folded;
    bool across_table; // the light player sits at the top, facing down
} PlayArrangement;

void play_arrange(Canvas *canvas, const App *app, PlayArrangement *parts);
