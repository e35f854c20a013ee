#include "runtime/controls.h"

#include <limits.h>

#include "base/macros.h"
#include "scene/focus.h"

#define GUARD_TIME MILLIS(450)
#define CURSOR_TIME SECONDS(10)

enum { MOUSE_SLOT = INT_MIN };

// No finger has this number.
#define ESCAPE_HOLDER INT64_MAX

_Static_assert((int)MAX_PRESSED >= (int)MAX_CONTACTS, "every contact has to be drawn");

static void activate(Controls *controls, const Node *node, Micros now)
{
    if (!node_is_active(node) && !(node && node->keys_only))
        return;
    if (node->resets_focus)
        controls->focus = controls->last_cell = 0;
    controls->echo =
        node->counts_once ? (Echo){node->key, node->rect, now + GUARD_TIME} : (Echo){0};
    Action action = {.type = (ActionType)node->command.verb, .value = node->command.value};
    controls->act(controls->context, action, now);
}

// Returns whether that woke the screen.
static bool note_presence(Controls *controls, Micros now)
{
    bool wakes = controls->asleep;
    controls->act(controls->context, (Action){.type = ACTION_PRESENCE}, now);
    if (wakes)
        controls_screen_changed(controls, now);
    return wakes;
}

static bool is_in_service_corner(const Controls *controls, Point point)
{
    int side = MIN(controls->scene->size.width, controls->scene->size.height) / 6;
    return rect_contains((Rect){0, 0, side, side}, point);
}

// Returns whether it ended a long press.
static bool let_go(Controls *controls, int64_t holder, Micros now)
{
    bool knocks = hold_release(&controls->hold, holder);
    if (knocks) {
        note_presence(controls, now);
        controls->act(controls->context, (Action){.type = ACTION_KNOCK}, now);
    }
    return knocks;
}

static uint64_t target_at(const Controls *controls, Point point)
{
    const Node *node = scene_hit(controls->scene, point);
    return node_is_active(node) ? node->key : 0;
}

// Off the panel, it gives a point that hits nothing. The range is checked first because
// conversion would turn -0.5 into the first column.
static Point touched_pixel(const Controls *controls, const InputEvent *event)
{
    Spot spot = calibration_apply(controls->calibration, (Spot){event->x, event->y});
    if (!(spot.x >= 0 && spot.x < 1 && spot.y >= 0 && spot.y < 1))
        return (Point){-1, -1};
    Size panel = rotate_size(controls->scene->size, controls->rotation);
    Point pixel = {(int)(spot.x * panel.width), (int)(spot.y * panel.height)};
    return rotate_pixel(pixel, panel, rotation_inverse(controls->rotation));
}

static void press(Controls *controls, int slot, Point point, Micros now)
{
    note_presence(controls, now);
    controls->focus_visible = false;
    hold_press(&controls->hold, slot, controls->may_knock && is_in_service_corner(controls, point), now);
    contacts_down(&controls->contacts, slot, point,
                  controls->guarded || rect_contains(controls->echo.area, point)
                      ? 0
                      : target_at(controls, point),
                  now);
}

static void drag(Controls *controls, int slot, Point point, Micros now)
{
    if (!is_in_service_corner(controls, point))
        hold_cancel(&controls->hold, slot);
    contacts_move(&controls->contacts, slot, point, target_at(controls, point), now);
}

static void release(Controls *controls, int slot, Micros now)
{
    uint64_t tapped = contacts_up(&controls->contacts, slot);
    if (!let_go(controls, slot, now))
        activate(controls, scene_find(controls->scene, tapped), now);
}

static void pass_on_contact(Controls *controls, ContactPhase phase, const InputEvent *event, Micros now)
{
    RawContact contact = {phase, event->slot, {event->x, event->y}, (int)controls->rotation};
    if (controls->scene->feels_fingers && !(phase == CONTACT_DOWN && controls->guarded))
        controls->act(controls->context, (Action){ACTION_CONTACT, .contact = contact}, now);
}

static void touch_down(Controls *controls, const InputEvent *event, Micros now)
{
    Point point = touched_pixel(controls, event);
    // The touch test is there to show ghosts up.
    if (ghosts_note_press(&controls->ghosts, point, now) && !controls->scene->feels_fingers)
        return;
    controls->cursor_visible = false;
    press(controls, event->slot, point, now);
    pass_on_contact(controls, CONTACT_DOWN, event, now);
}

static Point cursor_position(const Controls *controls)
{
    return (Point){(int)controls->mouse_x, (int)controls->mouse_y};
}

static void show_cursor(Controls *controls, Micros now)
{
    controls->cursor_visible = true;
    controls->cursor_hides_at = now + CURSOR_TIME;
}

// A mouse is held the way the visitor faces, so it is not turned with the panel.
static void move_mouse(Controls *controls, const InputEvent *event, Micros now)
{
    Size size = controls->scene->size;
    if ((event->x == 0 && event->y == 0) || size.width == 0)
        return;
    if (!controls->mouse_has_moved) {
        controls->mouse_x = size.width / 2.0;
        controls->mouse_y = size.height / 2.0;
    }
    controls->mouse_has_moved = true;
    controls->mouse_x = CLAMP(controls->mouse_x + event->x, 0, size.width - 1);
    controls->mouse_y = CLAMP(controls->mouse_y + event->y, 0, size.height - 1);
    show_cursor(controls, now);
    drag(controls, MOUSE_SLOT, cursor_position(controls), now);
}

static void click_mouse(Controls *controls, Micros now)
{
    if (controls->mouse_has_moved)
        show_cursor(controls, now);
    press(controls, MOUSE_SLOT,
          controls->mouse_has_moved ? cursor_position(controls) : (Point){-1, -1}, now);
}

static void navigate(Controls *controls, Key key)
{
    const Node *node = focus_resolve(controls->scene, controls->focus);
    if (!node)
        return;
    if (key.button == BUTTON_TAB)
        node = focus_cycle(controls->scene, node, key.shift, controls->last_cell);
    else
        node = focus_step(controls->scene, node, FOCUS_DIRECTIONS[key.button - BUTTON_LEFT]);
    controls->focus = node->key;
    if (node->role == ROLE_CELL)
        controls->last_cell = node->key;
}

static char shortcut_of(Key key)
{
    if (key.ctrl)
        return key.button == 'z' ? SHORTCUT_UNDO : '\0';
    if (key.button == BUTTON_ESCAPE)
        return SHORTCUT_BACK;
    return (char)(key.button < BUTTON_LEFT ? key.button : '\0');
}

static const Node *node_for_shortcut(const Scene *scene, char shortcut)
{
    for (int i = 0; i < scene->node_count; i++) {
        const Node *node = &scene->nodes[i];
        if (node->takes_any_input || (shortcut && node->shortcut == shortcut))
            return node;
    }
    return NULL;
}

static void press_cabinet_button(Controls *controls, Button button, Micros now)
{
    // In the order of Button.
    static const struct {
        char shortcut;
        ActionType action;
    } JOBS[] = {{SHORTCUT_UNDO, ACTION_UNDO},
                {'h', ACTION_HINT},
                {'t', ACTION_TEACH},
                {'n', ACTION_NEW_GAME}};
    if (controls->guarded)
        return;
    const Node *node = node_for_shortcut(controls->scene, JOBS[button - BUTTON_UNDO].shortcut);
    if (!node)
        controls->act(controls->context, (Action){.type = JOBS[button - BUTTON_UNDO].action}, now);
    else if (node->command.verb != ACTION_TYPE)
        activate(controls, node, now);
}

static void press_key(Controls *controls, Key key, Micros now)
{
    controls->has_keys = true;
    controls->focus_visible = true;
    key_repeat_press(&controls->repeat, key, now);
    hold_press(&controls->hold, ESCAPE_HOLDER, controls->may_knock && key.button == BUTTON_ESCAPE, now);
    if (note_presence(controls, now))
        return;

    const Node *node = node_for_shortcut(controls->scene, shortcut_of(key));
    if (key.button >= BUTTON_UNDO && key.button <= BUTTON_NEW_GAME) {
        press_cabinet_button(controls, key.button, now);
    } else if (key.button == BUTTON_ENTER || key.button == BUTTON_SPACE) {
        node = node ? node : focus_resolve(controls->scene, controls->focus);
        if (!controls->guarded && node && node->key != controls->echo.key)
            activate(controls, node, now);
    } else if (node) {
        activate(controls, node, now);
    } else if (button_is_arrow(key.button) || key.button == BUTTON_TAB) {
        navigate(controls, key);
    }
}

static void expire(Controls *controls, Micros now)
{
    contacts_expire(&controls->contacts, now);
    hold_advance(&controls->hold, now);
    controls->guarded &= now < controls->guard_ends_at;
    if (now >= controls->echo.ends_at)
        controls->echo = (Echo){0};
    controls->cursor_visible &= now < controls->cursor_hides_at;
}

// No key repeats here: after a slow frame, its release may be among the events still to come.
void controls_handle(Controls *controls, const InputEvent *event, Micros now)
{
    expire(controls, now);
    switch (event->type) {
    case INPUT_TOUCH_DOWN:
        touch_down(controls, event, now);
        break;
    case INPUT_TOUCH_MOVE:
        drag(controls, event->slot, touched_pixel(controls, event), now);
        pass_on_contact(controls, CONTACT_MOVE, event, now);
        break;
    case INPUT_TOUCH_UP:
        pass_on_contact(controls, CONTACT_UP, event, now);
        release(controls, event->slot, now);
        break;
    case INPUT_TOUCH_CANCEL:
        contacts_cancel(&controls->contacts, event->slot);
        hold_cancel(&controls->hold, event->slot);
        break;
    case INPUT_MOUSE_MOVE:
        move_mouse(controls, event, now);
        break;
    case INPUT_MOUSE_DOWN:
        click_mouse(controls, now);
        break;
    case INPUT_MOUSE_UP:
        release(controls, MOUSE_SLOT, now);
        break;
    case INPUT_KEY_DOWN:
        press_key(controls, event->key, now);
        break;
    case INPUT_KEY_UP:
        key_repeat_release(&controls->repeat, event->key);
        if (event->key.button == BUTTON_ESCAPE)
            let_go(controls, ESCAPE_HOLDER, now);
        break;
    case INPUT_KEY_STILL_DOWN:
        key_repeat_resume(&controls->repeat, event->key);
        break;
    case INPUT_DEVICE_GONE:
        controls->repeat = (KeyRepeat){0};
        contacts_cancel(&controls->contacts, MOUSE_SLOT);
        controls->hold = (Hold){0};
        break;
    }
}

void controls_screen_changed(Controls *controls, Micros now)
{
    controls->contacts = (Contacts){0};
    controls->repeat = (KeyRepeat){0};
    controls->guarded = true;
    controls->guard_ends_at = now + GUARD_TIME;
}

// A finger that waits on a square through the computer's turn must not play when it lifts.
void controls_follow_scene(Controls *controls)
{
    Contacts before = controls->contacts;
    for (int i = 0; i < before.count; i++) {
        if (!node_is_active(scene_find(controls->scene, before.list[i].target)))
            contacts_cancel_target(&controls->contacts, before.list[i].target);
    }
    const Node *focus = focus_resolve(controls->scene, controls->focus);
    if (focus && focus->key != controls->focus)
        controls->focus =
            scene_find(controls->scene, controls->last_cell) ? controls->last_cell : 0;
}

Micros controls_deadline(const Controls *controls)
{
    Micros deadline =
        earliest(contacts_deadline(&controls->contacts), key_repeat_deadline(&controls->repeat));
    deadline = earliest(deadline, hold_deadline(&controls->hold));
    deadline = earliest(deadline, controls->guarded ? controls->guard_ends_at : NEVER);
    deadline = earliest(deadline, controls->echo.key ? controls->echo.ends_at : NEVER);
    return earliest(deadline, controls->cursor_visible ? controls->cursor_hides_at : NEVER);
}

bool controls_are_guarding(const Controls *controls)
{
    return controls->guarded || controls->echo.key;
}

void controls_advance(Controls *controls, Micros now)
{
    expire(controls, now);
    if (key_repeat_fires(&controls->repeat, now))
        navigate(controls, controls->repeat.key);
}

Interaction controls_interaction(const Controls *controls)
{
    Interaction interaction = {
        .focus = controls->focus,
        .focus_visible = controls->focus_visible,
        .has_keys = controls->has_keys || controls->devices.keyboard,
        .lacks_touch = !controls->devices.touch,
        .hold_is_ripe = controls->hold.ripe,
        .cursor_visible = controls->cursor_visible,
        .cursor = cursor_position(controls),
    };
    for (int i = 0; i < controls->contacts.count; i++) {
        if (controls->contacts.list[i].on_target)
            interaction.pressed[interaction.pressed_count++] = controls->contacts.list[i].target;
    }
    return interaction;
}
