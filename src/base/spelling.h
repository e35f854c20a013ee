// Finds what a misspelt word was meant to be.
#pragma once

// Letters added, dropped, changed or swapped, in any letter case; a shared beginning counts in a
// word's favour. Only the order of the results means anything.
int spelling_distance(const char *typed, const char *word);

// An index into `words`, which ends with NULL and is not empty.
int spelling_nearest(const char *typed, const char *const *words);
