#include "runtime/kiosk.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/eventfd.h>
#include <unistd.h>

#include "base/alloc.h"
#include "base/log.h"
#include "platform/system.h"

// Virtual displays finish a flip at once, so the pace has to be ours.
#define FRAME_INTERVAL ((Micros)16667)
#define VIRTUAL_THINKING_TIME MILLIS(400)
#define THINKING_TIME_LIMIT SECONDS(3)

static Micros time_now(const Kiosk *kiosk)
{
    return kiosk->backend->now(kiosk->backend);
}

static void carry_out(Kiosk *kiosk, const Effects *effects, Micros now)
{
    if (effects->stop_search) {
        engine_worker_stop(kiosk->engine);
        kiosk->reply_due_at = NEVER;
    }
    if (effects->search) {
        engine_worker_ask(kiosk->engine, &effects->request);
        kiosk->reply_due_at = kiosk->virtual_clock ? now + VIRTUAL_THINKING_TIME : NEVER;
    }
    if (effects->save_finished_game)
        changes_add_game(&kiosk->changes, &kiosk->app.visit.record);
    if (effects->save_visit) {
        kiosk->changes.visit = kiosk->app.visit;
        kiosk->changes.has_visit = true;
        store_worker_save(kiosk->store, &kiosk->changes);
    }
}

static void make_heard(Kiosk *kiosk, Cues cues)
{
    sound_worker_play(kiosk->sound, &cues);
    for (int i = 0; i < cues.count && kiosk->listener.hear; i++)
        kiosk->listener.hear(kiosk->listener.context, cues.list[i]);
}

static void act(void *context, Action action, Micros now)
{
    Kiosk *kiosk = context;
    Screen before = app_screen(&kiosk->app);
    CueMark mark = cues_mark(&kiosk->app);
    Effects effects = app_update(&kiosk->app, action, now);
    carry_out(kiosk, &effects, now);
    make_heard(kiosk, cues_since(&kiosk->app, mark, now));
    kiosk->needs_drawing = true;
    // Nobody tapped their way to the attract screen, so there is no double tap to guard against.
    Screen after = app_screen(&kiosk->app);
    if (after != before && after != SCREEN_ATTRACT && after != SCREEN_IDLE)
        controls_screen_changed(&kiosk->controls, now);
}

static void handle_input(void *context, const InputEvent *event)
{
    Kiosk *kiosk = context;
    if (!kiosk->backend)
        return;
    if (kiosk->quits_on_ctrl_q && event->type == INPUT_KEY_DOWN && event->key.ctrl &&
        event->key.button == 'q') {
        kiosk->quitting = true;
        return;
    }
    controls_handle(&kiosk->controls, event, time_now(kiosk));
    kiosk->needs_drawing = true;
}

Kiosk *kiosk_create(const KioskOptions *options)
{
    Kiosk *kiosk = xcalloc(1, sizeof *kiosk);
    kiosk->virtual_clock = options->virtual_clock;
    kiosk->quits_on_ctrl_q = options->quits_on_ctrl_q;
    kiosk->reply_due_at = NEVER;
    kiosk->controls = (Controls){
        .scene = &kiosk->view.scene, .devices.touch = true, .act = act, .context = kiosk};
    kiosk->wake_fd = eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK);
    if (kiosk->wake_fd < 0)
        log_fatal("cannot create an eventfd: %s", strerror(errno));
    kiosk->engine =
        engine_worker_create(kiosk->wake_fd, options->virtual_clock ? NEVER : THINKING_TIME_LIMIT);
    if (options->plays_sound)
        kiosk->sound =
            sound_worker_create(options->settings->sound_device, options->settings->max_volume);

    App *app = &kiosk->app;
    app->settings = *options->settings;
    app->seeds = (Random){options->seed};
    app->ids = (Random){system_entropy()};
    visit_init(&app->visit);
    if (options->state_directory) {
        Store *store = store_create(options->state_directory);
        Saved *saved = xcalloc(1, sizeof *saved);
        saved->settings = app->settings;
        store_load(store, saved);
        app->settings = saved->settings;
        app->visit = saved->visit;
        app->leaderboard = saved->leaderboard;
        kiosk->store = store_worker_create(store, saved, kiosk->wake_fd);
        free(saved);
    }
    return kiosk;
}

InputSink kiosk_input_sink(Kiosk *kiosk)
{
    return (InputSink){handle_input, kiosk};
}

void kiosk_attach(Kiosk *kiosk, Backend *backend)
{
    kiosk->backend = backend;
    kiosk->needs_drawing = true;
    Micros now = time_now(kiosk);
    Effects effects = app_start(&kiosk->app, now);
    carry_out(kiosk, &effects, now);
}

void kiosk_destroy(Kiosk *kiosk)
{
    if (!kiosk)
        return;
    Backend *backend = kiosk->backend;
    if (backend) {
        act(kiosk, (Action){.type = ACTION_SHUT_DOWN}, time_now(kiosk));
        kiosk->backend = NULL;
        backend->destroy(backend);
    }
    sound_worker_destroy(kiosk->sound);
    store_worker_destroy(kiosk->store);
    engine_worker_destroy(kiosk->engine);
    view_finish(&kiosk->view);
    close(kiosk->wake_fd);
    free(kiosk);
}

static Micros frame_due_at(const Kiosk *kiosk)
{
    if (!kiosk->backend->can_present(kiosk->backend))
        return NEVER;
    return MAX(kiosk->needs_drawing ? 0 : kiosk->view.scene.changes_at, kiosk->next_frame_at);
}

static void follow_panel(Kiosk *kiosk)
{
    Panel panel = kiosk->backend->panel(kiosk->backend);
    if (panel.serial == kiosk->panel_serial)
        return;
    kiosk->panel_serial = panel.serial;
    view_set_panel(&kiosk->view, panel, &kiosk->app.settings);
    kiosk->controls.rotation = kiosk->view.rotation;
    kiosk->needs_drawing = true;
}

static void follow_devices(Kiosk *kiosk)
{
    if (!kiosk->backend->devices)
        return;
    InputDevices before = kiosk->controls.devices;
    InputDevices devices = kiosk->controls.devices = kiosk->backend->devices(kiosk->backend);
    if (devices.touch != before.touch)
        log_info("input: there is %s touchscreen", devices.touch ? "a" : "no");
    kiosk->needs_drawing |= devices.touch != before.touch || devices.keyboard != before.keyboard;
}

static void collect_reply(Kiosk *kiosk, Micros now)
{
    eventfd_t count = 0;
    eventfd_read(kiosk->wake_fd, &count);
    if (kiosk->virtual_clock && now < kiosk->reply_due_at)
        return;
    kiosk->reply_due_at = NEVER;
    Action action = {.type = ACTION_ENGINE_REPLY};
    if (engine_worker_take_reply(kiosk->engine, kiosk->virtual_clock, &action.reply))
        act(kiosk, action, now);
}

static void draw(Kiosk *kiosk, Micros now)
{
    Interaction interaction = controls_interaction(&kiosk->controls);
    Frame frame = view_draw(&kiosk->view, &kiosk->app, &interaction, now);
    controls_follow_scene(&kiosk->controls);
    kiosk->needs_drawing = false;
    if (frame.damage.count > 0) {
        kiosk->backend->present(kiosk->backend, &frame);
        kiosk->frames++;
    }
    // Keeping to the beat, unless it was missed, stops poll()'s rounding from costing frames.
    bool on_the_beat = now < kiosk->next_frame_at + FRAME_INTERVAL / 4;
    kiosk->next_frame_at = (on_the_beat ? kiosk->next_frame_at : now) + FRAME_INTERVAL;
}

void kiosk_step(Kiosk *kiosk, Micros until)
{
    Micros deadline = earliest(app_deadline(&kiosk->app), controls_deadline(&kiosk->controls));
    deadline = earliest(deadline, earliest(kiosk->reply_due_at, frame_due_at(kiosk)));
    kiosk->backend->wait(kiosk->backend, earliest(deadline, until), kiosk->wake_fd);

    Micros now = time_now(kiosk);
    follow_panel(kiosk);
    follow_devices(kiosk);
    collect_reply(kiosk, now);
    if (now >= controls_deadline(&kiosk->controls)) {
        controls_advance(&kiosk->controls, now);
        kiosk->needs_drawing = true;
    }
    if (now >= app_deadline(&kiosk->app))
        act(kiosk, (Action){.type = ACTION_TICK}, now);
    if (now >= frame_due_at(kiosk))
        draw(kiosk, now);
}

bool kiosk_is_settled(const Kiosk *kiosk)
{
    return !kiosk->needs_drawing && !kiosk->view.scene.settling &&
           !controls_are_guarding(&kiosk->controls) && !app_is_busy(&kiosk->app);
}
