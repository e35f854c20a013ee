// All the tables at once: what the kiosk loads, and what it saves.
// The caller opens the transaction, and looks at the database's status afterwards.
#pragma once

#include "store/changes.h"
#include "store/usage_rows.h"

// `saved->settings` comes in as the files give it. Leaves the visit as new unless `with_visit`.
void saved_load(Database *database, Saved *saved, bool with_visit);

// With `spares_game`, another saved game gives way only to one that is under way, and is set aside.
void saved_apply(Database *database, const Changes *changes, bool spares_game,
                 UsageAttempts *attempts);
