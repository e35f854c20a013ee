#include "rules/notation.h"

#include <ctype.h>
#include <string.h>

SquareName square_name(Square square)
{
    return (SquareName){{(char)('a' + square_column(square)), (char)('1' + square_row(square))}};
}

BoardText game_board_text(const Game *game)
{
    BoardText board = {{0}};
    memset(board.text, '-', SQUARE_COUNT);
    FOR_EACH_SQUARE (square, game->discs[SIDE_DARK])
        board.text[square] = 'X';
    FOR_EACH_SQUARE (square, game->discs[SIDE_LIGHT])
        board.text[square] = 'O';
    return board;
}

Transcript game_transcript(const Game *game)
{
    Transcript transcript = {{0}};
    char *end = transcript.text;
    for (int i = 0; i < game->move_count; i++)
        end = mempcpy(end, square_name(game->moves[i].square).text, 2);
    return transcript;
}

Square square_parse(const char *text)
{
    if (strlen(text) != 2)
        return NO_SQUARE;
    int column = tolower((unsigned char)text[0]) - 'a';
    int row = text[1] - '1';
    bool on_board = column >= 0 && column < BOARD_WIDTH && row >= 0 && row < BOARD_WIDTH;
    return on_board ? row * BOARD_WIDTH + column : NO_SQUARE;
}

Bitboard squares_parse(const char *text)
{
    Bitboard squares = 0;
    for (; text && text[0] && text[1]; text += 2) {
        Square square = square_parse((const char[]){text[0], text[1], '\0'});
        squares |= square_set(square);
    }
    return squares;
}

bool position_parse(const char *line, Position *position, Error *error)
{
    line += strspn(line, " \t");
    size_t length = strcspn(line, " \t\r\n");
    if (length != SQUARE_COUNT)
        return FAIL(error, "the board has %zu characters, not 64", length);

    Position as_dark = {0};
    for (Square square = 0; square < SQUARE_COUNT; square++) {
        if (line[square] == 'X')
            as_dark.mover |= square_bit(square);
        else if (line[square] == 'O')
            as_dark.opponent |= square_bit(square);
        else if (line[square] != '-')
            return FAIL(error, "square %s is '%c', not X, O or -", square_name(square).text,
                        line[square]);
    }

    const char *side = line + length + strspn(line + length, " \t");
    if ((side[0] != 'X' && side[0] != 'O') || isalnum((unsigned char)side[1]))
        return FAIL(error, "the side to move, X or O, must follow the board");
    *position = side[0] == 'X' ? as_dark : position_pass(as_dark);
    return true;
}

bool game_replay(Game *game, const char *transcript, Error *error)
{
    Game replayed;
    game_init(&replayed);
    for (const char *move = transcript; *move; move += 2) {
        const char name[] = {move[0], move[1], '\0'};
        Square square = square_parse(name);
        if (!game_play(&replayed, square))
            return FAIL(error, "move %d, '%s', is not %s", replayed.move_count + 1, name,
                        square == NO_SQUARE ? "a square" : "legal");
    }
    *game = replayed;
    return true;
}
