// reversi-engine: the kiosk's rules and engine on the command line.
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "base/log.h"
#include "base/parse.h"
#include "cli/arguments.h"
#include "cli/gtp.h"
#include "cli/lines.h"
#include "engine/engine.h"
#include "rules/notation.h"
#include "rules/perft.h"

static const char HELP[] =
    "Usage: reversi-engine perft DEPTH\n"
    "       reversi-engine solve\n"
    "       reversi-engine move --level LEVEL [--seed N]\n"
    "       reversi-engine replay\n"
    "       reversi-engine gtp (--level LEVEL | --depth D --exact E) [--seed N]\n"
    "\n"
    "  perft   Count the leaves of the game tree to DEPTH (0 to 20).\n"
    "  solve   For each position, print a best move, the exact score and the nodes searched.\n"
    "  move    For each position, print the move that LEVEL plays.\n"
    "  replay  For each transcript, such as f5d6c3, print the discs (dark-light), the board\n"
    "          and the side to move, or - once the game is over.\n"
    "  gtp     Speak the Go Text Protocol, at LEVEL, or searching D plies and playing\n"
    "          perfectly from E empty squares.\n"
    "\n"
    "LEVEL is easy, medium, hard or expert. Positions come on standard input, one a line, as\n"
    "BOARD SIDE: 64 characters from a1 to h8 (X dark, O light, - empty), then X or O.\n";

enum { MAX_PERFT_DEPTH = 20 };

typedef struct {
    const char *level, *depth, *exact, *seed;
} Flags;

typedef struct {
    Engine *engine;
    Strength strength;
    uint64_t seed;
} Player;

typedef bool (*LineHandler)(const Player *player, char *line, Error *error);

static void print_move(Square square)
{
    fputs(square == NO_SQUARE ? "pass" : square_name(square).text, stdout);
}

static bool solve_line(const Player *player, char *line, Error *error)
{
    Position position;
    if (!position_parse(line, &position, error))
        return false;
    Choice best = engine_solve(player->engine, position);
    print_move(best.square);
    printf(" %+d %" PRIu64 "\n", best.score, best.nodes);
    return true;
}

static bool move_line(const Player *player, char *line, Error *error)
{
    Position position;
    if (!position_parse(line, &position, error))
        return false;
    print_move(engine_choose(player->engine, position, player->strength, player->seed).square);
    putchar('\n');
    return true;
}

static bool replay_line(const Player *player, char *line, Error *error)
{
    Game game;
    if (!game_replay(&game, parse_word(&line), error))
        return false;
    printf("%d-%d %s %c\n", game_disc_count(&game, SIDE_DARK), game_disc_count(&game, SIDE_LIGHT),
           game_board_text(&game).text, game_is_over(&game) ? '-' : "XO"[game.turn]);
    return true;
}

// Skips blank lines and comments, and carries on after a bad line.
static bool answer_each_line(LineHandler handle, const Player *player)
{
    bool all_good = true;
    for (Line line = {0}; line_read(&line);) {
        char *text = parse_trim(line.text);
        Error error;
        if (!line.problem && (*text == '\0' || *text == '#' || handle(player, text, &error))) {
            fflush(stdout);
            continue;
        }
        log_error("line %ld: %s", line.number, line.problem ? line.problem : error.message);
        all_good = false;
    }
    return all_good;
}

static Strength read_level(const char *name)
{
    int level = parse_choice(name, LEVEL_NAMES);
    if (level < 0)
        usage_error("--level must be easy, medium, hard or expert, not '%s'", name);
    return engine_strength((Level)level);
}

static bool run_perft(Operands operands, const Flags *flags)
{
    Game start;
    game_init(&start);
    int depth = arguments_number("DEPTH", operands.words[1], 0, MAX_PERFT_DEPTH);
    printf("%" PRIu64 "\n", perft(game_position(&start, SIDE_DARK), depth));
    return true;
}

static bool run_solve(Operands operands, const Flags *flags)
{
    Player player = {.engine = engine_create(ENGINE_SOLVE_MEMORY, NULL, NULL)};
    bool all_good = answer_each_line(solve_line, &player);
    engine_destroy(player.engine);
    return all_good;
}

static bool run_move(Operands operands, const Flags *flags)
{
    if (!flags->level || flags->depth || flags->exact)
        usage_error("move needs --level, and takes neither --depth nor --exact");
    Player player = {.strength = read_level(flags->level), .seed = arguments_seed(flags->seed)};
    player.engine = engine_create(ENGINE_PLAY_MEMORY, NULL, NULL);
    bool all_good = answer_each_line(move_line, &player);
    engine_destroy(player.engine);
    return all_good;
}

static bool run_replay(Operands operands, const Flags *flags)
{
    return answer_each_line(replay_line, NULL);
}

static bool run_gtp(Operands operands, const Flags *flags)
{
    Strength strength = {.style = STYLE_POSITIONAL};
    if (flags->level && !flags->depth && !flags->exact) {
        strength = read_level(flags->level);
    } else if (!flags->level && flags->depth && flags->exact) {
        strength.depth = arguments_number("--depth", flags->depth, 1, GAME_MAX_MOVES);
        strength.exact_empties = arguments_number("--exact", flags->exact, 0, GAME_MAX_MOVES);
    } else {
        usage_error("gtp needs either --level, or both --depth and --exact");
    }
    gtp_serve(strength, arguments_seed(flags->seed));
    return true;
}

static const struct {
    const char *name;
    bool (*run)(Operands operands, const Flags *flags);
    const char *operand;
    bool takes_flags;
} COMMANDS[] = {
    {"perft", run_perft, "a DEPTH", false}, {"solve", run_solve, NULL, false},
    {"move", run_move, NULL, true},         {"replay", run_replay, NULL, false},
    {"gtp", run_gtp, NULL, true},
};

int main(int argc, char **argv)
{
    Flags flags = {0};
    const Option options[] = {
        {"level", .value = &flags.level},
        {"depth", .value = &flags.depth},
        {"exact", .value = &flags.exact},
        {"seed", .value = &flags.seed},
        {0},
    };
    Operands operands = arguments_parse(argc, argv, options, HELP);
    if (operands.count == 0)
        usage_error("expected a command: perft, solve, move, replay or gtp");

    for (int i = 0; i < COUNT_OF(COMMANDS); i++) {
        if (strcmp(operands.words[0], COMMANDS[i].name) != 0)
            continue;
        arguments_expect_count(operands, COMMANDS[i].operand ? 2 : 1, COMMANDS[i].operand);
        if (!COMMANDS[i].takes_flags && (flags.level || flags.depth || flags.exact || flags.seed))
            usage_error("%s takes no options", COMMANDS[i].name);
        return exit_status(COMMANDS[i].run(operands, &flags));
    }
    usage_error("unknown command '%s'", operands.words[0]);
}
