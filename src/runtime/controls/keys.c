#include "runtime/controls/keys.h"

#include "runtime/controls/acting.h"
#include "scene/focus.h"

// No finger has this number.
#define ESCAPE_HOLDER INT64_MAX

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
        acting_activate(controls, node, now);
}

static void press_key(Controls *controls, Key key, Micros now)
{
    controls->has_keys = true;
    controls->focus_visible = true;
    key_repeat_press(&controls->repeat, key, now);
    hold_press(&controls->hold, ESCAPE_HOLDER, controls->may_knock && key.button == BUTTON_ESCAPE,
               now);
    if (acting_note_presence(controls, now))
        return;

    const Node *node = node_for_shortcut(controls->scene, shortcut_of(key));
    if (key.button >= BUTTON_UNDO && key.button <= BUTTON_NEW_GAME) {
        press_cabinet_button(controls, key.button, now);
    } else if (key.button == BUTTON_ENTER || key.button == BUTTON_SPACE) {
        node = node ? node : focus_resolve(controls->scene, controls->focus);
        if (!controls->guarded && node && node->key != controls->echo.key)
            acting_activate(controls, node, now);
    } else if (node) {
        acting_activate(controls, node, now);
    } else if (button_is_arrow(key.button) || key.button == BUTTON_TAB) {
        navigate(controls, key);
    }
}

void keys_handle(Controls *controls, const InputEvent *event, Micros now)
{
    switch (event->type) {
    case INPUT_KEY_DOWN:
        press_key(controls, event->key, now);
        break;
    case INPUT_KEY_UP:
        key_repeat_release(&controls->repeat, event->key);
        if (event->key.button == BUTTON_ESCAPE)
            acting_let_go(controls, ESCAPE_HOLDER, now);
        break;
    case INPUT_KEY_STILL_DOWN:
        key_repeat_resume(&controls->repeat, event->key);
        break;
    case INPUT_DEVICE_GONE:
        controls->repeat = (KeyRepeat){0};
        hold_cancel(&controls->hold, ESCAPE_HOLDER);
        break;
    default:
        break;
    }
}

void keys_repeat(Controls *controls, Micros now)
{
    if (key_repeat_fires(&controls->repeat, now))
        navigate(controls, controls->repeat.key);
}
