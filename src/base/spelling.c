#include "base/spelling.h"

#include <ctype.h>
#include <stdbool.h>
#include <string.h>

#include "base/macros.h"

enum { LONGEST = 40 };

static bool same(char a, char b)
{
    return tolower((unsigned char)a) == tolower((unsigned char)b);
}

int spelling_distance(const char *typed, const char *word)
{
    int rows = (int)strnlen(typed, LONGEST);
    int columns = (int)strnlen(word, LONGEST);
    int edits[LONGEST + 1][LONGEST + 1] = {{0}};
    for (int i = 0; i <= rows; i++) {
        for (int j = 0; j <= columns; j++) {
            if (i == 0 || j == 0) {
                edits[i][j] = i + j;
                continue;
            }
            int least = MIN(edits[i - 1][j], edits[i][j - 1]) + 1;
            least = MIN(least, edits[i - 1][j - 1] + !same(typed[i - 1], word[j - 1]));
            if (i > 1 && j > 1 && same(typed[i - 1], word[j - 2]) &&
                same(typed[i - 2], word[j - 1]))
                least = MIN(least, edits[i - 2][j - 2] + 1);
            edits[i][j] = least;
        }
    }
    int shared = 0;
    while (shared < MIN(rows, columns) && same(typed[shared], word[shared]))
        shared++;
    return edits[rows][columns] - shared;
}

int spelling_nearest(const char *typed, const char *const *words)
{
    int nearest = 0;
    for (int i = 1; words[i]; i++) {
        if (spelling_distance(typed, words[i]) < spelling_distance(typed, words[nearest]))
            nearest = i;
    }
    return nearest;
}
