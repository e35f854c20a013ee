#include "base/random.h"

uint64_t random_next(Random *random)
{
    uint64_t value = random->state += 0x9e3779b97f4a7c15;
    value = (value ^ value >> 30) * 0xbf58476d1ce4e5b9;
    value = (value ^ value >> 27) * 0x94d049bb133111eb;
    return value ^ value >> 31;
}

int random_below(Random *random, int bound)
{
    return (int)((random_next(random) >> 32) * (uint64_t)bound >> 32);
}

uint64_t random_derive(uint64_t seed, uint64_t stream)
{
    Random random = {seed};
    random.state = random_next(&random) ^ stream;
    return random_next(&random);
}
