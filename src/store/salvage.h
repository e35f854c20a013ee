// Takes from a damaged database the rows that can still be reached and whose checksums are right.
#pragma once

#include "store/database.h"

// Over those of `to`, in the caller's transaction. Damage is passed over; a disk that fails makes
// `to` fail, since the rows may be there for a later attempt.
void salvage(const char *directory, Database *to);
