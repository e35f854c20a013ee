// One win on the leaderboard, and the buttons that choose which are listed.
#pragma once

#include "model/leaderboard.h"
#include "ui/widgets/button.h"

typedef struct {
    const Score *score;
    PlayerName name; // as it may be shown
    int place;
    bool is_own;
    bool hides_time;
} ScoreRow;

ScoreRow score_row_of(const ScoreList *ranking, int index, const Settings *settings);

// As the node `PREFIX.row.PLACE`.
void draw_score_row(Canvas *canvas, Rect rect, const char *prefix, const ScoreRow *row);

ButtonList score_period_buttons(Period current);
ButtonList score_level_buttons(Level current);
