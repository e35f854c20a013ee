// reversi-trainer: learns the evaluation's weights from nothing but the rules.
#include <errno.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/alloc.h"
#include "base/log.h"
#include "cli/arguments.h"
#include "model.h"
#include "self_play.h"

static const char HELP[] =
    "Usage: reversi-trainer [--games N] [--seed N] FILE\n"
    "\n"
    "Trains the evaluation by self-play, and writes the weights to FILE after every round.\n"
    "\n"
    "  --games N  Games in each round (10000).\n"
    "  --seed N   Decides the games (1).\n";

enum {
    ROUNDS_REMEMBERED = 80,
    REVISIONS = 2, // old samples learnt again for each new one: they cost far less than playing
};

// Shallow games, judged by how they end, teach the basics cheaply. Deeper ones give truer labels.
static const struct {
    int rounds;
    Tutor tutor;
} SCHEDULE[] = {
    {8, {{.depth = 1, .exact_empties = 6}, .hindsight = 0.97F}},
    {24, {{.depth = 2, .exact_empties = 10}, .hindsight = 0.9F}},
    {100, {{.depth = 4, .exact_empties = 12}, .hindsight = 0.75F}},
};

typedef struct {
    Engine *engine;
    Model *model;
    Weights *weights;
    Random random;
    Sample *samples; // a ring
    size_t capacity, made;
} Trainer;

// Learns from a random one of the latest samples.
static void revise(Trainer *trainer)
{
    // Early samples come from a much weaker player, so the older half is never used.
    size_t usable = MIN(trainer->made / 2, trainer->capacity);
    size_t age = 1 + (size_t)(random_next(&trainer->random) % usable);
    const Sample *sample = &trainer->samples[(trainer->made - age) % trainer->capacity];
    model_learn(trainer->model, sample->position, sample->score);
}

// Returns the root-mean-square miss on the new samples, before each was learnt.
static double run_round(Trainer *trainer, Tutor tutor, int games)
{
    size_t first = trainer->made;
    for (int game = 0; game < games; game++) {
        Sample samples[GAME_MAX_MOVES];
        int count = self_play(trainer->engine, tutor, &trainer->random, samples);
        for (int i = 0; i < count; i++)
            trainer->samples[trainer->made++ % trainer->capacity] = samples[i];
    }

    // Neighbours in a game are too alike to be learnt one after another, so stride over games.
    double squares = 0;
    for (size_t start = first; start < first + GAME_MAX_MOVES + 1; start++) {
        for (size_t i = start; i < trainer->made; i += GAME_MAX_MOVES + 1) {
            const Sample *sample = &trainer->samples[i % trainer->capacity];
            double miss = model_learn(trainer->model, sample->position, sample->score);
            squares += miss * miss;
            for (int revision = 0; revision < REVISIONS; revision++)
                revise(trainer);
        }
    }
    model_export(trainer->model, trainer->weights);
    return sqrt(squares / (double)(trainer->made - first));
}

// By renaming, so that an interrupted run leaves whole weights.
static bool save(const Weights *weights, const char *path)
{
    char *draft = xasprintf("%s.new", path);
    FILE *file = fopen(draft, "wb");
    bool written = file && fwrite(weights, sizeof *weights, 1, file) == 1;
    bool saved = file && fclose(file) == 0 && written && rename(draft, path) == 0;
    if (!saved)
        log_error("cannot write %s: %s", path, strerror(errno));
    free(draft);
    return saved;
}

static bool train(Trainer *trainer, int games, const char *path)
{
    for (int phase = 0; phase < COUNT_OF(SCHEDULE); phase++) {
        Tutor tutor = SCHEDULE[phase].tutor;
        for (int round = 1; round <= SCHEDULE[phase].rounds; round++) {
            double miss = run_round(trainer, tutor, games);
            if (!save(trainer->weights, path))
                return false;
            printf("depth %d, round %d of %d: %zu positions, off by %.3f discs\n",
                   tutor.strength.depth, round, SCHEDULE[phase].rounds, trainer->made, miss);
            fflush(stdout);
        }
    }
    return true;
}

int main(int argc, char **argv)
{
    const char *games_text = "10000";
    const char *seed_text = "1";
    const Option options[] = {{"games", .value = &games_text}, {"seed", .value = &seed_text}, {0}};
    Operands operands = arguments_parse(argc, argv, options, HELP);
    arguments_expect_count(operands, 1, "a FILE for the weights");
    int games = arguments_number("--games", games_text, 1, 100000);

    Trainer trainer = {
        .random = {arguments_seed(seed_text)},
        .engine = engine_create(ENGINE_PLAY_MEMORY / 8, NULL, NULL),
        .model = model_create(),
        .weights = xcalloc(1, sizeof(Weights)),
        .capacity = (size_t)games * GAME_MAX_MOVES * ROUNDS_REMEMBERED,
    };
    trainer.samples = xcalloc(trainer.capacity, sizeof(Sample));
    engine_use_weights(trainer.engine, trainer.weights);
    bool trained = train(&trainer, games, operands.words[0]);

    engine_destroy(trainer.engine);
    model_destroy(trainer.model);
    free(trainer.weights);
    free(trainer.samples);
    return exit_status(trained);
}
