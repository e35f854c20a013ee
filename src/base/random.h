// A seeded generator (SplitMix64) that gives the same numbers on every machine.
#pragma once

#include <stdint.h>

typedef struct {
    uint64_t state;
} Random;

uint64_t random_next(Random *random);

// From 0 to `bound` - 1.
int random_below(Random *random, int bound);

// The seed of an independent stream, such as that of one move within a game.
uint64_t random_derive(uint64_t seed, uint64_t stream);
