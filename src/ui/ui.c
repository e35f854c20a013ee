#include "ui/ui.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/alloc.h"
#include "rules/notation.h"
#include "ui/feedback.h"
#include "ui/screens/screens.h"

struct Ui {
    Metrics metrics;
    Cache *images;
    Typesetter *typesetter;
};

static const struct {
    const char *name;
    void (*draw)(Canvas *canvas, const App *app);
} SCREENS[SCREEN_COUNT] = {
    [SCREEN_ATTRACT] = {"attract", draw_attract_screen},
    [SCREEN_PLAY] = {"play", draw_play_screen},
    [SCREEN_RESULT] = {"result", draw_play_screen},
    [SCREEN_CONFIRM] = {"confirm", draw_confirm_screen},
    [SCREEN_MENU] = {"menu", draw_menu_screen},
    [SCREEN_HELP] = {"help", draw_help_screen},
    [SCREEN_LEADERBOARD] = {"leaderboard", draw_leaderboard_screen},
    [SCREEN_OPTIONS] = {"options", draw_options_screen},
    [SCREEN_ALSO_TRY] = {"also-try", draw_also_try_screen},
    [SCREEN_NAME] = {"name", draw_name_screen},
    [SCREEN_SHARE] = {"share", draw_share_screen},
    [SCREEN_LEARN] = {"learn", draw_learn_screen},
    [SCREEN_EXERCISE] = {"exercise", draw_exercise_screen},
    [SCREEN_REVIEW] = {"review", draw_review_screen},
    [SCREEN_IDLE] = {"idle", draw_idle_screen},
};

static void destroy_image(void *image)
{
    image_destroy(image);
}

Ui *ui_create(Size size, Size size_mm)
{
    Ui *ui = xcalloc(1, sizeof *ui);
    ui->metrics = metrics_for(size, size_mm);
    // Enough for the board and Hop to outlast a visit to another screen.
    ui->images = cache_create((size_t)rect_area(rect_of_size(size)) * 4, destroy_image);
    ui->typesetter = typesetter_create();
    return ui;
}

void ui_destroy(Ui *ui)
{
    if (!ui)
        return;
    typesetter_destroy(ui->typesetter);
    cache_destroy(ui->images);
    free(ui);
}

static Summary summarise(const App *app)
{
    const Game *game = app_game_on_show(app);
    Summary summary = {.screen = SCREENS[app_screen(app)].name};
    snprintf(summary.board, sizeof summary.board, "%s", game_board_text(game).text);
    snprintf(summary.moves, sizeof summary.moves, "%s", game_transcript(game).text);
    if (!game_is_over(game))
        summary.turn = game->turn == SIDE_DARK ? 'X' : 'O';
    return summary;
}

void ui_build(Ui *ui, const App *app, const Interaction *interaction, Micros now, Scene *scene)
{
    Canvas canvas = {
        .scene = scene,
        .images = ui->images,
        .typesetter = ui->typesetter,
        .theme = &THEMES[app_option(app, OPTION_THEME)],
        .metrics = ui->metrics,
        .now = now,
        .has_keys = interaction->has_keys,
    };
    scene_begin(scene, ui->metrics.screen);
    scene->summary = summarise(app);
    scene_add_shape(scene,
                    (Shape){rect_of_size(scene->size), canvas.theme->sky, canvas.theme->ground});
    SCREENS[app_screen_beneath(app)].draw(&canvas, app);
    if (app_screen(app) != app_screen_beneath(app))
        SCREENS[app_screen(app)].draw(&canvas, app);
    draw_feedback(&canvas, interaction);
    cache_trim(ui->images);
    typesetter_trim(ui->typesetter);
}
