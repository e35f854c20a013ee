// The rules, on bitboards: bit 0 is a1, bit 7 is h1, bit 63 is h8. A position has no colours; it
// is seen by the side to move. Everything is inline because the search spends its time here.
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef uint64_t Bitboard;
typedef int Square;

enum { BOARD_WIDTH = 8, SQUARE_COUNT = 64, NO_SQUARE = -1 };

typedef struct {
    Bitboard mover, opponent;
} Position;

#define CORNERS UINT64_C(0x8100000000000081)
#define COLUMN_A UINT64_C(0x0101010101010101)
#define COLUMN_H UINT64_C(0x8080808080808080)
#define ROW_1 UINT64_C(0x00000000000000ff)
#define ROW_8 UINT64_C(0xff00000000000000)
#define EDGES (COLUMN_A | COLUMN_H | ROW_1 | ROW_8)

// A run of discs that may turn never includes column a or h unless it is vertical. Masking those
// out also keeps shifted runs from wrapping into the next row.
#define INNER_COLUMNS (~(COLUMN_A | COLUMN_H))

static inline int square_column(Square square)
{
    return square % BOARD_WIDTH;
}

static inline int square_row(Square square)
{
    return square / BOARD_WIDTH;
}

static inline Bitboard square_bit(Square square)
{
    return (Bitboard)1 << (square & (SQUARE_COUNT - 1));
}

// Empty for NO_SQUARE.
static inline Bitboard square_set(Square square)
{
    return square == NO_SQUARE ? 0 : square_bit(square);
}

static inline bool bitboard_has(Bitboard squares, Square square)
{
    return square >= 0 && square < SQUARE_COUNT && (squares & square_bit(square));
}

static inline int bitboard_count(Bitboard squares)
{
#if defined(__POPCNT__) || defined(__aarch64__)
    return __builtin_popcountll(squares);
#else
    // Without an instruction for it, the built-in would be a call into the compiler's library.
    squares -= squares >> 1 & 0x5555555555555555;
    squares = (squares & 0x3333333333333333) + (squares >> 2 & 0x3333333333333333);
    return (int)(((squares + (squares >> 4)) & 0x0f0f0f0f0f0f0f0f) * COLUMN_A >> 56);
#endif
}

static inline Square bitboard_first(Bitboard squares)
{
    return squares ? __builtin_ctzll(squares) : NO_SQUARE;
}

static inline Square bitboard_nth(Bitboard squares, int index)
{
    for (; index > 0; index--)
        squares &= squares - 1;
    return bitboard_first(squares);
}

// The squares themselves, and all that touch one of them.
static inline Bitboard bitboard_spread(Bitboard squares)
{
    squares |= (squares & ~COLUMN_H) << 1 | (squares & ~COLUMN_A) >> 1;
    return squares | squares << 8 | squares >> 8;
}

// NOLINTBEGIN(bugprone-macro-parentheses): `square` is a name being declared.
#define FOR_EACH_SQUARE(square, squares)                                                           \
    for (Bitboard square##_rest = (squares); square##_rest; square##_rest &= square##_rest - 1)    \
        for (Square square = __builtin_ctzll(square##_rest); square >= 0; square = NO_SQUARE)
// NOLINTEND(bugprone-macro-parentheses)

static inline Bitboard position_empties(Position position)
{
    return ~(position.mover | position.opponent);
}

// The squares just past every run of `turnable` discs that starts beside a `mover` disc, both
// ways along one axis. A run is at most six long: two single steps, then two double steps.
static inline Bitboard run_ends(Bitboard mover, Bitboard turnable, int step)
{
    Bitboard up = turnable & mover << step;
    Bitboard down = turnable & mover >> step;
    up |= turnable & up << step;
    down |= turnable & down >> step;
    Bitboard up_pairs = turnable & turnable << step;
    Bitboard down_pairs = up_pairs >> step;
    for (int i = 0; i < 2; i++) {
        up |= up_pairs & up << 2 * step;
        down |= down_pairs & down >> 2 * step;
    }
    return up << step | down >> step;
}

static inline Bitboard position_moves(Position position)
{
    Bitboard inner = position.opponent & INNER_COLUMNS;
    return position_empties(position) &
           (run_ends(position.mover, inner, 1) | run_ends(position.mover, inner, 7) |
            run_ends(position.mover, position.opponent, 8) | run_ends(position.mover, inner, 9));
}

// On a ray towards higher bits, a carry ripples through the run to the square that ends it.
static inline Bitboard bracketed_upwards(Bitboard mover, Bitboard turnable, Bitboard ray)
{
    Bitboard bracket = ((turnable | ~ray) + 1) & ray & mover;
    return (bracket - (bracket != 0)) & ray;
}

// Towards lower bits, the run ends at the highest square of the ray that cannot turn.
static inline Bitboard bracketed_downwards(Bitboard mover, Bitboard turnable, Bitboard ray)
{
    Bitboard end = square_bit(63 - __builtin_clzll((ray & ~turnable) | 1));
    return -((end & ray & ~turnable & mover) << 1) & ray;
}

// The discs that a move on the empty `square` turns; none if it is illegal.
static inline Bitboard position_flips(Position position, Square square)
{
    Bitboard mover = position.mover;
    Bitboard inner = position.opponent & INNER_COLUMNS;
    int back = SQUARE_COUNT - 1 - square;
    return bracketed_upwards(mover, inner, UINT64_C(0x00000000000000fe) << square) |
           bracketed_upwards(mover, inner, UINT64_C(0x0002040810204080) << square) |
           bracketed_upwards(mover, position.opponent, UINT64_C(0x0101010101010100) << square) |
           bracketed_upwards(mover, inner, UINT64_C(0x8040201008040200) << square) |
           bracketed_downwards(mover, inner, UINT64_C(0x7f00000000000000) >> back) |
           bracketed_downwards(mover, inner, UINT64_C(0x0102040810204000) >> back) |
           bracketed_downwards(mover, position.opponent, UINT64_C(0x0080808080808080) >> back) |
           bracketed_downwards(mover, inner, UINT64_C(0x0040201008040201) >> back);
}

// The position after a legal move, seen by the other side.
static inline Position position_apply(Position position, Square square, Bitboard flips)
{
    return (Position){position.opponent ^ flips, position.mover | flips | square_bit(square)};
}

static inline Position position_play(Position position, Square square)
{
    return position_apply(position, square, position_flips(position, square));
}

static inline Position position_pass(Position position)
{
    return (Position){position.opponent, position.mover};
}

// The mover's margin in a finished game, empty squares going to the winner as in tournaments.
static inline int position_final_score(Position position)
{
    int margin = bitboard_count(position.mover) - bitboard_count(position.opponent);
    int empties = bitboard_count(position_empties(position));
    return margin + empties * ((margin > 0) - (margin < 0));
}
