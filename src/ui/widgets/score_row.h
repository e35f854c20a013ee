// One win on the leaderboard.
#pragma once

#include "model/leaderboard.h"
#include "ui/canvas.h"

typedef struct {
    const Score *score;
    PlayerName name; // as it may be shown
    int place;
    bool is_own;
} ScoreRow;

ScoreRow score_row_of(const ScoreList *ranking, int index, const Settings *settings);

// As the node `PREFIX.row.PLACE`.
void draw_score_row(Canvas *canvas, Rect rect, const char *prefix, const ScoreRow *row);
