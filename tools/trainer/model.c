#include "model.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/alloc.h"

// A weight's step shrinks with the root of its use: rare fillings learn fast, common ones settle.
static const float STEP = 0.04F;
static const float USES_AT_BIRTH = 100;

enum { TERM_COUNT = 2 * PLACE_COUNT + 2 };

typedef struct {
    float value, uses;
} Term;

// A filling's weight is a term for all stages plus one for its own, so a filling that is rare in
// one stage borrows from the others.
struct Model {
    SquareFeatures square_features;
    int32_t canonical[FILLING_COUNT]; // a filling and its mirror image share their terms
    Term common[FILLING_COUNT];
    Term staged[STAGE_COUNT][FILLING_COUNT];
    Term moves[SQUARE_COUNT][MOBILITY_COUNT];
    Term replies[SQUARE_COUNT][MOBILITY_COUNT];
};

// `filling` counts from 0 here, so its digits are 0 to 2. `symmetry` maps `pattern` onto itself.
static int mirror_filling(Bitboard pattern, int filling, int symmetry)
{
    int image = 0;
    FOR_EACH_SQUARE (square, pattern) {
        int digit = filling % 3;
        filling /= 3;
        Bitboard before = pattern & (square_bit(square_transform(square, symmetry)) - 1);
        for (; before; before &= before - 1)
            digit *= 3;
        image += digit;
    }
    return image;
}

static int canonical_filling(Bitboard pattern, int filling)
{
    int least = filling;
    for (int symmetry = 1; symmetry < SYMMETRY_COUNT; symmetry++) {
        if (bitboard_transform(pattern, symmetry) == pattern)
            least = MIN(least, mirror_filling(pattern, filling, symmetry));
    }
    return least;
}

Model *model_create(void)
{
    Model *model = allocated(aligned_alloc(_Alignof(Model), sizeof *model));
    memset(model, 0, sizeof *model);
    square_features_init(&model->square_features);
    for (int i = 0, first = 0; i < PATTERN_COUNT; first += PATTERNS[i++].fillings) {
        for (int filling = 0; filling < PATTERNS[i].fillings; filling++)
            model->canonical[first + filling] =
                first + canonical_filling(PATTERNS[i].squares, filling);
    }
    return model;
}

void model_destroy(Model *model)
{
    free(model);
}

static int mobility_of(Position position)
{
    int count = bitboard_count(position_moves(position));
    return MIN(count, MOBILITY_COUNT - 1);
}

static void find_terms(Model *model, Position position, Term **terms)
{
    Features features;
    features_init(&features, &model->square_features, position);
    int empties = bitboard_count(position_empties(position));
    const int16_t *filling = features.fillings;
    for (int i = 0, first = 0; i < PATTERN_COUNT; first += PATTERNS[i++].fillings) {
        for (int place = 0; place < PATTERNS[i].places; place++) {
            int index = model->canonical[first + PATTERNS[i].fillings / 2 + *filling++];
            *terms++ = &model->common[index];
            *terms++ = &model->staged[stage_of(empties)][index];
        }
    }
    *terms++ = &model->moves[empties][mobility_of(position)];
    *terms = &model->replies[empties][mobility_of(position_pass(position))];
}

float model_learn(Model *model, Position position, float score)
{
    Term *terms[TERM_COUNT];
    find_terms(model, position, terms);
    float miss = score;
    for (int i = 0; i < TERM_COUNT; i++)
        miss -= terms[i]->value;
    for (int i = 0; i < TERM_COUNT; i++) {
        terms[i]->value += STEP * miss / sqrtf(terms[i]->uses + USES_AT_BIRTH);
        terms[i]->uses++;
    }
    return miss;
}

static int8_t rounded(float discs)
{
    long units = lrintf(discs * ENGINE_DISC);
    return (int8_t)CLAMP(units, -INT8_MAX, INT8_MAX);
}

void model_export(const Model *model, Weights *weights)
{
    for (int stage = 0; stage < STAGE_COUNT; stage++) {
        for (int i = 0; i < FILLING_COUNT; i++) {
            int index = model->canonical[i];
            weights->fillings[stage][i] =
                rounded(model->common[index].value + model->staged[stage][index].value);
        }
    }
    for (int empties = 0; empties < SQUARE_COUNT; empties++) {
        for (int count = 0; count < MOBILITY_COUNT; count++) {
            weights->moves[empties][count] = rounded(model->moves[empties][count].value);
            weights->replies[empties][count] = rounded(model->replies[empties][count].value);
        }
    }
}
