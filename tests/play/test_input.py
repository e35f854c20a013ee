"""Fingers and keys."""

import pytest
from games import legal


def at(screen, node_id):
    return "%d %d" % screen.centre(node_id)


def test_a_tap_plays_on_release_and_sliding_off_or_a_cancel_plays_nothing(kiosk):
    f5, d3 = at(kiosk.screen, "square.f5"), at(kiosk.screen, "square.d3")
    assert kiosk.send(f"touch down 0 {f5}", f"touch move 0 {d3}", "touch up 0").moves == ""
    assert kiosk.send(f"touch down 0 {f5}", "touch cancel 0", "touch up 0").moves == ""
    frames = kiosk.screen.frames
    pressed = kiosk.send(f"touch down 0 {f5}")
    assert (pressed.moves, pressed.frames) == ("", frames + 1)
    assert kiosk.send("touch up 0").moves == "f5"


def test_a_resting_finger_blocks_nobody_and_expires(kiosk):
    d3 = at(kiosk.screen, "square.d3")
    assert kiosk.send(f"touch down 5 {d3}", "advance 11000", "touch up 5").moves == ""
    assert kiosk.send(f"touch down 5 {d3}", "tap square.f5").moves == "f5"


@pytest.mark.parametrize("gap", [0, 150, 400])
def test_a_double_tap_does_not_carry_over_to_the_next_screen(launch, gap):
    twin = launch()
    square = at(twin.tap("start"), "square.f5")
    kiosk = launch()
    tap = (f"touch down 0 {square}", "touch up 0")
    screen = kiosk.send(*tap, f"advance {gap}", *tap, "settle")
    assert (screen.name, screen.moves) == ("play", "")

    kiosk.play("f5")
    assert kiosk.send("tap new-game", f"advance {gap}", "tap confirm", "settle").name == "confirm"


@pytest.mark.parametrize("degrees, corner", [(0, "a1"), (90, "a8"), (180, "h8"), (270, "h1")])
def test_picture_and_touch_turn_together(launch, degrees, corner):
    kiosk = launch(config=f"[display]\nrotate = {degrees}", flags=["--verify-frames"])
    screen = kiosk.tap("start")
    squares = [node["id"] for node in screen.nodes if node["id"].startswith("square.")]
    assert min(squares, key=lambda square: sum(screen.centre(square))) == f"square.{corner}"
    assert kiosk.send(f"touch down 0 {at(screen, 'square.c4')}", "touch up 0").moves == "c4"


def test_keys_move_play_hint_and_undo(kiosk):
    assert kiosk.screen.focus == "square.d3"
    screen = kiosk.send("key down", "key left", "key space", "settle")
    assert (screen.moves[:2], screen.focus) == ("c4", "square.c4")
    assert kiosk.send("key h", "settle").marked("hint") < legal(screen)
    assert kiosk.send("key ctrl+z").moves == ""
    assert kiosk.send("key enter", "settle", "key u").moves == ""


def test_the_focus_returns_to_its_square_after_a_dialog(kiosk):
    kiosk.send("key down", "key left", "key enter", "settle", "key n", "settle", "key right")
    assert kiosk.send("key esc").focus == "square.c4"
    assert kiosk.send("advance 91000", "key enter").focus == "square.c4"


def test_tab_reaches_every_button_and_escape_goes_back(kiosk):
    screen = kiosk.screen
    buttons = {node["id"] for node in screen.nodes if node["button"] and "square" not in node["id"]}
    visited = {kiosk.send("key tab").focus for _ in range(len(buttons) + 2)}
    assert visited >= buttons | {"square.d3"}
    kiosk.tap("options")
    assert kiosk.send("key esc").name == "play"


@pytest.mark.parametrize("flags, answers", [([], False), (["--locked"], True)])
def test_ctrl_q_quits_unless_locked(launch, flags, answers):
    kiosk = launch(flags=flags)
    output, _ = kiosk.process.communicate("key ctrl+q\ndescribe\n")
    assert ("screen" in output, kiosk.process.returncode) == (answers, 0)
