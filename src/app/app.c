#include "app/app.h"

#include "app/counting.h"
#include "app/naming.h"
#include "app/news.h"
#include "app/play.h"
#include "app/question.h"
#include "app/service/menu.h"
#include "app/sleep.h"
#include "app/study.h"

// At home, where no attract screen comes between one visit and the next.
#define VISITS_APART MINUTES(15)

int app_option(const App *app, OptionId option)
{
    // The service menu looks as the operator has set the kiosk up, whatever a visitor has chosen.
    bool is_of_looks = option == OPTION_THEME || option == OPTION_LANGUAGE ||
                       option == OPTION_LOW_REACH || option == OPTION_LARGE_TEXT;
    if (app->service.is_open && is_of_looks)
        return option_default(&app->settings, option);
    return visit_option(&app->visit, &app->settings, option);
}

Screen app_screen_beneath(const App *app)
{
    if (app->service.is_open)
        return app->service.screen;
    return app->place == SCREEN_PLAY && play_shows_result(app) ? SCREEN_RESULT : app->place;
}

Screen app_screen(const App *app)
{
    return app->idle_warning ? SCREEN_IDLE : app_screen_beneath(app);
}

const Game *app_game_on_show(const App *app)
{
    switch (app->place) {
    case SCREEN_ATTRACT:
        return &app->demo.game;
    case SCREEN_EXERCISE:
        return &app->exercise.game;
    case SCREEN_REVIEW:
        return &app->review.shown;
    default:
        return &app->visit.record.game;
    }
}

static Micros warning_due_at(const App *app)
{
    if (app->settings.mode == MODE_HOME || app->place == SCREEN_ATTRACT || app->service.is_open)
        return NEVER;
    return app->last_input + SECONDS(app->settings.idle_seconds);
}

Micros app_visit_ends_at(const App *app)
{
    Micros warning = warning_due_at(app);
    return warning == NEVER ? NEVER : warning + SECONDS(app->settings.warning_seconds);
}

static void show_attract_screen(App *app, Micros now)
{
    app->place = SCREEN_ATTRACT;
    app->chosen = NO_SQUARE;
    app->idle_warning = false;
    demo_start(&app->demo, now);
}

// At home the options and the tally carry over; in public the next visitor starts afresh.
static void clear_for_next_visitor(App *app, Effects *effects)
{
    count_leaving(app, effects);
    if (app->settings.mode == MODE_PUBLIC) {
        visit_init(&app->visit);
        app->learning = (Learning){0};
        app->usual_theme = THEME_POND;
        app->visit.record.visit = random_next(&app->ids);
    }
    play_new_game(app, effects);
}

static bool demo_is_seen(const App *app)
{
    return app_screen(app) == SCREEN_ATTRACT && sleep_light(app) != LIGHT_OFF;
}

static void pass_time(App *app, Effects *effects, Micros now)
{
    service_pass_time(app, now);
    if (now >= app_visit_ends_at(app)) {
        clear_for_next_visitor(app, effects);
        show_attract_screen(app, now);
    }
    app->idle_warning = now >= warning_due_at(app);
    if (demo_is_seen(app))
        demo_advance(&app->demo, now);
}

static void open_leaderboard(App *app)
{
    const GameRecord *record = &app->visit.record;
    bool finished = play_shows_result(app);
    app->bookmark.tab = finished ? (int)record->level : app_option(app, OPTION_LEVEL);
    if (finished && leaderboard_place(&app->leaderboard, record, PERIOD_ALL_TIME))
        app->bookmark.period = PERIOD_ALL_TIME;
    // The screen opens at this game's own row, if it has one.
    app->bookmark.page = -1;
}

static bool may_open(const App *app, Screen screen)
{
    switch (screen) {
    case SCREEN_MENU:
    case SCREEN_HELP:
    case SCREEN_LEARN:
    case SCREEN_LEADERBOARD:
    case SCREEN_OPTIONS:
    case SCREEN_ALSO_TRY:
    case SCREEN_ABOUT:
    case SCREEN_LANGUAGE:
    case SCREEN_ACCESS:
        return true;
    case SCREEN_SHARE:
    case SCREEN_REVIEW:
        return play_shows_result(app);
    case SCREEN_NAME:
        return naming_may_type(app);
    default:
        return false;
    }
}

static void open_screen(App *app, Screen screen)
{
    if (!may_open(app, screen))
        return;
    app->place = screen;
    app->bookmark = (Bookmark){0};
    app->draft = (NameDraft){0};
    if (screen == SCREEN_LEADERBOARD)
        open_leaderboard(app);
    if (screen == SCREEN_REVIEW)
        review_begin(&app->review, &app->visit.record.game);
}

static void set_option(App *app, Effects *effects, OptionId option, int value)
{
    for (int i = 0; OPTION_NAMES[option].values[i]; i++) {
        if (i == value) {
            app->visit.options[option] = value;
            effects->save_visit = true;
        }
    }
}

static void choose_opponent(App *app, Effects *effects, bool two_players, int level)
{
    bool changes = two_players != app_option(app, OPTION_TWO_PLAYERS) ||
                   (!two_players && level != app_option(app, OPTION_LEVEL));
    set_option(app, effects, OPTION_TWO_PLAYERS, two_players);
    if (!two_players)
        set_option(app, effects, OPTION_LEVEL, level);
    if (changes)
        play_change_opponent(app, effects);
}

static void choose_option(App *app, Effects *effects, int setting)
{
    OptionId option = (OptionId)(setting / OPTION_MAX_VALUES);
    if (setting < 0 || option >= OPTION_COUNT)
        return;
    if (app_option(app, OPTION_THEME) != THEME_CONTRAST)
        app->usual_theme = app_option(app, OPTION_THEME);
    set_option(app, effects, option, setting % OPTION_MAX_VALUES);
    const GameRecord *record = &app->visit.record;
    bool unbegun = !record_is_under_way(record) && !game_is_over(&record->game);
    if (option == OPTION_PLAY_SECOND && unbegun &&
        (record->visitor == SIDE_LIGHT) != app_option(app, OPTION_PLAY_SECOND))
        play_new_game(app, effects);
}

// These also close the menu, where a small panel keeps some of them.
static void act_on_game(App *app, Effects *effects, Action action, Micros now)
{
    if (app->place != SCREEN_PLAY && app->place != SCREEN_MENU)
        return;
    app->place = SCREEN_PLAY;
    if (action.type == ACTION_SQUARE)
        play_square(app, effects, action.value, now);
    else if (action.type == ACTION_UNDO)
        play_undo(app, effects);
    else if (action.type == ACTION_HINT)
        play_ask_for_help(app, effects, ASKED_FOR_HINT);
    else if (action.type == ACTION_TEACH)
        play_ask_for_help(app, effects, ASKED_FOR_ADVICE);
    else if (action.type == ACTION_NEW_GAME && record_is_under_way(&app->visit.record))
        app->place = SCREEN_CONFIRM;
    else if (action.type == ACTION_NEW_GAME)
        play_new_game(app, effects);
    else
        choose_opponent(app, effects, action.type == ACTION_TWO_PLAYERS, action.value);
}

static void act_during_visit(App *app, Effects *effects, Action action, Micros now)
{
    switch (action.type) {
    case ACTION_OPEN:
        open_screen(app, (Screen)action.value);
        break;
    case ACTION_CONFIRM:
        if (app->place != SCREEN_CONFIRM)
            break;
        play_new_game(app, effects);
        app->place = SCREEN_PLAY;
        break;
    case ACTION_BACK:
        app->place = SCREEN_PLAY;
        break;
    case ACTION_SQUARE:
    case ACTION_UNDO:
    case ACTION_HINT:
    case ACTION_TEACH:
    case ACTION_NEW_GAME:
    case ACTION_SET_LEVEL:
    case ACTION_TWO_PLAYERS:
        act_on_game(app, effects, action, now);
        break;
    case ACTION_SET_OPTION:
        choose_option(app, effects, action.value);
        break;
    case ACTION_REROLL_NAME:
    case ACTION_TYPE:
    case ACTION_ERASE:
    case ACTION_ACCEPT_NAME:
        naming_update(app, effects, action);
        break;
    default:
        bookmark_update(&app->bookmark, action);
        break;
    }
}

static bool is_first_of_two_choices(const App *app, Action action)
{
    return action.type == ACTION_SQUARE && app_option(app, OPTION_CONFIRM_MOVES) &&
           action.value != app->chosen &&
           bitboard_has(game_legal_moves(app_game_on_show(app)), action.value);
}

static void take_reply(App *app, const EngineReply *reply)
{
    Question question = question_close(app, reply);
    if (question == ASKED_FOR_VERDICT)
        study_take_reply(app, reply);
    else if (question != ASKED_NOTHING)
        play_take_reply(app, question, reply);
}

static void act_for_visitor(App *app, Effects *effects, Action action, Micros now)
{
    app->chosen = is_first_of_two_choices(app, action) ? action.value : NO_SQUARE;
    if (app->chosen != NO_SQUARE)
        return;
    if (app->place != SCREEN_ATTRACT) {
        app->text_mark = 0;
        act_during_visit(app, effects, action, now);
        study_update(app, effects, action, now);
    } else if (action.type == ACTION_START) {
        app->place = SCREEN_PLAY;
        app->last_input = now;
        count_visit(effects);
    }
}

static void note_presence(App *app, Effects *effects, Micros now)
{
    if (app->settings.mode == MODE_HOME && app->place != SCREEN_ATTRACT && !app->service.is_open &&
        now - app->last_input >= VISITS_APART)
        count_visit(effects);
    app->last_input = now;
    app->idle_warning = false;
}

static void act(App *app, Effects *effects, Action action, Micros now)
{
    switch (action.type) {
    case ACTION_TICK:
        break;
    case ACTION_PRESENCE:
        note_presence(app, effects, now);
        break;
    case ACTION_ENGINE_REPLY:
        take_reply(app, &action.reply);
        break;
    case ACTION_NEWS:
        news_take(app, effects, action.saved, now);
        break;
    case ACTION_REPORT:
        app->health = *action.report.health;
        app->clock = action.report.clock;
        break;
    case ACTION_STICK_DONE:
        app->service.stick = *action.stick;
        if (app->service.is_open)
            app->last_input = now;
        break;
    case ACTION_SHUT_DOWN:
        // Moves are saved as they are made; this keeps the time since the last one.
        effects->save_visit |= record_is_under_way(&app->visit.record);
        break;
    case ACTION_SHOW_TEXT:
        app->text_mark = action.value;
        break;
    default:
        if (app->service.is_open)
            service_update(app, effects, action, now);
        else if (action.type == ACTION_KNOCK)
            service_knock(app);
        else
            act_for_visitor(app, effects, action, now);
        break;
    }
}

Effects app_update(App *app, Action action, Micros now)
{
    Effects effects = {0};
    play_bank_time(app, now);
    pass_time(app, &effects, now);
    act(app, &effects, action, now);
    study_carry_on(app, &effects, now);
    play_carry_on(app, &effects, now);
    sleep_pass_time(app, now);
    usage_add(&app->usage, wall_day(app->clock, now), &effects.counts);
    return effects;
}

Effects app_start(App *app, Micros now)
{
    Effects effects = {0};
    app->demo.random = (Random){random_next(&app->seeds)};
    app->last_input = now;
    app->chosen = NO_SQUARE;
    app->place = SCREEN_PLAY;
    counting_start(app);
    play_begin_turn(app, &effects);
    if (!record_is_under_way(&app->visit.record)) {
        clear_for_next_visitor(app, &effects);
        show_attract_screen(app, now);
    }
    service_start(app, &effects, now);
    play_carry_on(app, &effects, now);
    sleep_pass_time(app, now);
    // Switching on changes nothing that is worth a write to the card.
    effects.save_visit = false;
    return effects;
}

static Micros next_resumption(const App *app)
{
    return earliest(app->turn.paused ? app->turn.resumes_at : NEVER,
                    app->place == SCREEN_EXERCISE ? app->exercise.resumes_at : NEVER);
}

Micros app_deadline(const App *app)
{
    Micros deadline = app->idle_warning ? app_visit_ends_at(app) : warning_due_at(app);
    deadline = earliest(deadline, demo_is_seen(app) ? app->demo.next_move_at : NEVER);
    deadline = earliest(deadline, earliest(service_deadline(app), sleep_deadline(app)));
    return earliest(deadline, next_resumption(app));
}

bool app_is_busy(const App *app)
{
    return next_resumption(app) != NEVER || app->asked != ASKED_NOTHING ||
           app->service.pad.checking;
}
