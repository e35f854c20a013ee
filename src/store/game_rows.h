// The table of finished games. They are ordered by number, since the date cannot be trusted.
#pragma once

#include "model/leaderboard.h"
#include "store/database.h"

typedef struct {
    int64_t number;
    int64_t finished_at; // seconds since 1970, by the kiosk's clock
    bool removed;        // from the leaderboard
    GameRecord record;
} FinishedGame;

// A game that is finished a second time, after Undo, replaces its first result.
void games_save(Database *database, const GameRecord *record);

void games_remove_from_leaderboard(Database *database, Removal removal);
void games_load_leaderboard(Database *database, Leaderboard *leaderboard);

// Oldest first. Returns how many rows were left out, each with a warning, as damaged.
int games_for_each(Database *database, void (*visit)(void *context, const FinishedGame *game),
                   void *context);
