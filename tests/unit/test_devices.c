// Sticks, key repeat and keyboard layouts.
#include <linux/input-event-codes.h>

#include "check.h"
#include "input/key_repeat.h"
#include "input/stick.h"
#include "platform/seat/keymap.h"

static void count_presses(void *presses, const InputEvent *event)
{
    *(int *)presses += event->type == INPUT_KEY_DOWN;
}

static StickReading at(int milliseconds, int source)
{
    return (StickReading){source, MILLIS(milliseconds)};
}

TEST(a_stick_that_wavers_at_the_threshold_presses_once)
{
    int presses = 0;
    Stick stick = {.sink = {count_presses, &presses}};
    const int values[] = {128, 140, 195, 188, 196, 180, 255, 130};
    for (int i = 0; i < 8; i++)
        stick_axis(&stick, at(100 * i, 0), (StickAxis){0, 255}, values[i]);
    assert_int_equal(presses, 1);
    stick_axis(&stick, at(900, 0), (StickAxis){0, 255}, 255);
    assert_int_equal(presses, 2);
}

TEST(a_hat_and_a_button_that_report_one_push_press_once)
{
    int presses = 0;
    Stick stick = {.sink = {count_presses, &presses}};
    stick_axis(&stick, at(0, 2), (StickAxis){-1, 1}, -1);
    stick_button(&stick, at(0, 9), BUTTON_LEFT, true);
    assert_int_equal(presses, 1);
}

TEST(bounce_and_state_read_after_lost_events_press_nothing)
{
    int presses = 0;
    Stick stick = {.sink = {count_presses, &presses}};
    for (int i = 0; i < 10; i++)
        stick_button(&stick, at(4 * i, 5), BUTTON_ENTER, i % 2 == 0);
    stick_button(&stick, (StickReading){5, SECONDS(1), .catching_up = true}, BUTTON_ENTER, true);
    assert_int_equal(presses, 1);
}

static int repeats_within(Button button, Micros duration)
{
    KeyRepeat repeat = {0};
    key_repeat_press(&repeat, (Key){button}, 0);
    int count = 0;
    for (Micros now = 0; now < duration; now += MILLIS(10))
        count += key_repeat_fires(&repeat, now);
    return count;
}

TEST(only_arrows_repeat_and_a_stuck_one_stops)
{
    assert_int_equal(repeats_within(BUTTON_ENTER, SECONDS(60)), 0);
    assert_int_equal(repeats_within(BUTTON_LEFT, MILLIS(390)), 0);
    assert_int_equal(repeats_within(BUTTON_LEFT, SECONDS(1)), 5);
    assert_int_equal(repeats_within(BUTTON_LEFT, SECONDS(60)),
                     repeats_within(BUTTON_LEFT, SECONDS(6)));
}

TEST(ctrl_z_is_the_key_printed_z_in_any_layout)
{
    const struct {
        const char *layout;
        unsigned code;
    } cases[] = {{"us", KEY_Z}, {"de", KEY_Y}, {"fr", KEY_W}, {"ru", KEY_Z}, {"nonsense", KEY_Z}};
    for (int i = 0; i < 5; i++) {
        Keymap *keymap = keymap_create(cases[i].layout);
        Modifiers modifiers = {0};
        keymap_translate(keymap, &modifiers, KEY_LEFTCTRL, true);
        keymap_translate(keymap, &modifiers, KEY_RIGHTCTRL, true);
        keymap_translate(keymap, &modifiers, KEY_LEFTCTRL, false);
        Key key = keymap_translate(keymap, &modifiers, cases[i].code, true).key;
        assert_int_equal(key.button, 'z');
        assert_true(key.ctrl);
        keymap_destroy(keymap);
    }
}

RUN_TESTS(CASE(a_stick_that_wavers_at_the_threshold_presses_once),
          CASE(a_hat_and_a_button_that_report_one_push_press_once),
          CASE(bounce_and_state_read_after_lost_events_press_nothing),
          CASE(only_arrows_repeat_and_a_stuck_one_stops),
          CASE(ctrl_z_is_the_key_printed_z_in_any_layout))
