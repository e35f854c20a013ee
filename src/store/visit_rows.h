// Reads and writes the visit: its options, its current game, and the games that it finished.
// The caller opens the transaction, and looks at the database's status afterwards.
#pragma once

#include "model/visit.h"
#include "store/database.h"

// A row that fails its checks is left out with a warning. At home the tally is that of all the
// games ever finished; in public, that of the current game's visit.
void visit_load(Database *database, Visit *visit, bool at_home);

void visit_save(Database *database, const Visit *visit);
