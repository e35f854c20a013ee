#include "ui/advice_words.h"

#include <stddef.h>

#include "rules/notation.h"

typedef struct {
    Wording fact, fact_of_one; // the second if n is 1 and that needs other words
    Wording moral;
} ReasonWords;

static const ReasonWords REASONS[REASON_COUNT] = {
    [REASON_ONLY_MOVE] = {VOICED("It's your only move.", NULL)},
    [REASON_CORNER] = {VOICED("It takes a corner.", NULL),
                       .moral = VOICED("A corner can never be turned.", NULL)},
    [REASON_FORCES_PASS] = {VOICED("It leaves me no move, so you go again.",
                                   "It leaves them no move, so you go again.")},
    [REASON_WINS_CORNER] = {VOICED("Whatever I do next, you can take a corner.",
                                   "Whatever they do next, you can take a corner.")},
    [REASON_DENIES_CORNER] = {VOICED("It keeps me out of the corners for now.",
                                     "It keeps them out of the corners for now.")},
    [REASON_FEW_REPLIES] = {VOICED("It leaves me the fewest moves: {n}.",
                                   "It leaves them the fewest moves: {n}."),
                            VOICED("It leaves me just one move.", "It leaves them just one move."),
                            VOICED("With few to pick from, I may have to play a bad one.",
                                   "With few to pick from, they may have to play a bad one.")},
    [REASON_QUIET] = {VOICED("It leaves the fewest of your {pieces} next to empty squares.", NULL),
                      .moral = VOICED("Those are the ones I can get at.",
                                      "Those are the ones they can get at.")},
    [REASON_STABLE] = {VOICED("It builds on your corner, so these {n} can never be turned.", NULL)},
    [REASON_WEDGE] = {VOICED("It slips between two of my {other pieces} on the edge.",
                             "It slips between two {other pieces} on the edge."),
                      .moral = VOICED("I can't turn it back with my next move.",
                                      "They can't turn it back with their next move.")},
    [REASON_LAST_IN_REGION] = {VOICED("It fills the last gap in that part of the board.", NULL),
                               .moral = VOICED("So I can't answer next to it.",
                                               "So they can't answer next to it.")},
    [REASON_EXACT] = {VOICED("I counted to the end, and no move is better.",
                             "Counted to the end, no move is better.")},
    [REASON_LOOKAHEAD] = {VOICED("I looked many moves ahead, and I like this one best.",
                                 "Looking many moves ahead, this one seems best."),
                          .moral = VOICED("No simple rule says why.", NULL)},
};

static const Wording OUTLOOKS[] = {
    [OUTLOOK_WIN] = VOICED("Make no slips, and you will win!", NULL),
    [OUTLOOK_DRAW] =
        VOICED("If neither of us slips, it's a draw.", "If nobody slips, it's a draw."),
    [OUTLOOK_LOSS] = VOICED("I'll win unless I slip, but let's see how close you get!",
                            "They will win unless they slip, but see how close you get."),
    [OUTLOOK_GRIM] = VOICED("This game looks hard for you, but don't give up.", NULL),
};

static const Wording GREEDY_TRAPS[] = {
    [TRAP_GIVES_CORNER] = VOICED("Careful: {trap} turns {flips}, but lets me take {corner}.",
                                 "Careful: {trap} turns {flips}, but lets them take {corner}."),
    [TRAP_LOSES] = VOICED("Careful: {trap} turns {flips}, but lets me win.",
                          "Careful: {trap} turns {flips}, but lets them win."),
    [TRAP_GIVES_REPLIES] = VOICED("Careful: {trap} turns {flips}, but gives me {replies} moves.",
                                  "Careful: {trap} turns {flips}, but gives them {replies} moves."),
};

static Wording second_sentence(const Advice *advice)
{
    if (advice->trap.kind != TRAP_NONE && advice->trap.is_greedy)
        return GREEDY_TRAPS[advice->trap.kind];
    if (advice->trap.kind != TRAP_NONE)
        return (Wording)VOICED("Play {trap}, and I could take {corner}.",
                               "Play {trap}, and they could take {corner}.");
    Wording moral = REASONS[advice->reason].moral;
    bool bad_news = advice->outlook == OUTLOOK_LOSS || advice->outlook == OUTLOOK_GRIM;
    return bad_news || !moral.in[0] ? OUTLOOKS[advice->outlook] : moral;
}

Phrase advice_words(const Theme *theme, const Advice *advice, Side mover, bool between_people)
{
    if (advice->square == NO_SQUARE)
        return phrase_of(tr("You have no move, so you must pass."));
    Voice voice = between_people ? VOICE_PLAIN : theme->voice;
    const ReasonWords *reason = &REASONS[advice->reason];
    Wording first =
        advice->n == 1 && reason->fact_of_one.in[0] ? reason->fact_of_one : reason->fact;
    Wording second = second_sentence(advice);
    Phrase pattern = second.in[0]
                         ? phrase_join(voice_words(voice, first), voice_words(voice, second))
                         : phrase_of(voice_words(voice, first));
    const Trap *trap = &advice->trap;
    return PHRASE(pattern.text, {"n", .number = advice->n},
                  {"pieces", tr(theme->piece_names[mover])},
                  {"other pieces", tr(theme->piece_names[side_other(mover)])},
                  {"trap", square_name(trap->square).text}, {"flips", .number = trap->flips},
                  {"corner", square_name(MAX(bitboard_first(trap->gives), 0)).text},
                  {"replies", .number = bitboard_count(trap->gives)});
}
