#include "app/question.h"

void question_ask(App *app, Effects *effects, Question question, EngineRequest request)
{
    app->asked = question;
    request.generation = ++app->generation;
    effects->search = true;
    effects->request = request;
}

void question_withdraw(App *app, Effects *effects)
{
    app->generation++;
    effects->stop_search |= app->asked != ASKED_NOTHING;
    effects->search = false;
    app->asked = ASKED_NOTHING;
}

Question question_close(App *app, const EngineReply *reply)
{
    if (reply->generation != app->generation)
        return ASKED_NOTHING;
    Question question = app->asked;
    app->asked = ASKED_NOTHING;
    return question;
}

Square question_legal_square(const Game *game, const EngineReply *reply)
{
    Bitboard legal = game_legal_moves(game);
    return bitboard_has(legal, reply->square) ? reply->square : bitboard_first(legal);
}
