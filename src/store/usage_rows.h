// The counts of usage: a row for each day and counter, and one for each counter's total, so that
// old days can be dropped and a start reads the same few rows after ten years as after one.
#pragma once

#include "model/usage.h"
#include "store/database.h"

// The total, and the latest days.
void usage_load(Database *database, Usage *usage);

void usage_store(Database *database, const UsageDay *change);

// Every day that is kept, oldest first.
void usage_for_each_day(Database *database, void (*visit)(void *context, const UsageDay *day),
                        void *context);
