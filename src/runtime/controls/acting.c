#include "runtime/controls/acting.h"

void acting_activate(Controls *controls, const Node *node, Micros now)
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

bool acting_note_presence(Controls *controls, Micros now)
{
    bool wakes = controls->asleep;
    controls->act(controls->context, (Action){.type = ACTION_PRESENCE}, now);
    if (wakes)
        controls_screen_changed(controls, now);
    return wakes;
}

bool acting_let_go(Controls *controls, int64_t holder, Micros now)
{
    bool knocks = hold_release(&controls->hold, holder);
    if (knocks) {
        acting_note_presence(controls, now);
        controls->act(controls->context, (Action){.type = ACTION_KNOCK}, now);
    }
    return knocks;
}
