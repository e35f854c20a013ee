"""The configuration file, as people write it and editors save it."""

import pytest
from programs import ROOT, run

CLEAN = "[kiosk]\nmode = home\ntitle = Café #2; Zoë\n[display]\nsize_mm = 344x194\natomic = no\n"


@pytest.fixture
def check(tmp_path):
    def check_config(contents):
        path = tmp_path / "kiosk.ini"
        path.write_bytes(contents.encode() if isinstance(contents, str) else contents)
        return run("ctl", "check-config", path)
    return check_config


def test_a_clean_file_gives_its_values_and_defaults_for_the_rest(check):
    result = check(CLEAN)
    assert (result.returncode, result.stderr) == (0, "")
    assert {"kiosk.mode = home", "kiosk.title = Café #2; Zoë", "display.size_mm = 344x194",
            "display.atomic = no", "game.level = easy"} <= set(result.stdout.splitlines())


@pytest.mark.parametrize("contents", [
    CLEAN.replace("\n", "\r\n"),
    CLEAN.replace("\n", "\r"),
    CLEAN.rstrip(),
    *(CLEAN.encode(name) for name in ("utf-8-sig", "utf-16", "utf-16-be", "cp1252")),
    CLEAN.replace("[kiosk]\nmode = home", "[ Kiosk ]\n\tMODE:Home  # for now"),
    CLEAN.replace("Café #2; Zoë", "“Café #2; Zoë” ; the hall"),
    CLEAN.replace(" = ", "\u00a0=\u00a0"),
    CLEAN.replace("344x194", "344 × 194").replace("= no", "= Off"),
], ids=lambda contents: "")
def test_however_it_is_saved_it_means_the_same(check, contents):
    result = check(contents)
    assert (result.stdout, result.stderr) == (check(CLEAN).stdout, "")


@pytest.mark.parametrize("line, words", [
    ("rotate = 45", "must be 0, 90, 180 or 270, not '45'"),
    ("rotate = %s%n", "not '%s%n'"),
    ("resolution = 99999999999x1", "display.resolution must be"),
    ("rotat = 90", "no key 'rotat' under [display]; the nearest is 'rotate'"),
    ("size = 344x194", "the nearest is 'size_mm'"),
    ("rotate = 100", "the nearest is '90'"),
    ("pixels = RBG565", "the nearest is 'rgb565'"),
    ("rotate = -90", "the nearest is '270'"),
    ("table = enabled", "the nearest is 'yes'"),
    ("dim = 5", "the nearest is 'dim_"),
    ("dim_minutes = 1 hour", "not '1 hour'; using"),
    ("[display] rotate = 90", "a line of its own"),
    ("table = ture", "the nearest is 'yes'"),
    ("brightness = 250", "the nearest is '100'"),
    ("brightness = 70,5", "the nearest is '70'"),
    ("level = hard", "belongs under [game]"),
    ("rotate 90", "expected 'key = value'"),
    ("rotate = " + "9" * 5000, "longer than"),
], ids=lambda value: value[:12])
def test_a_mistake_is_named_with_its_line_and_leaves_the_rest_alone(check, line, words):
    result = check(CLEAN.replace("size_mm", f"{line}\nsize_mm"))
    assert result.returncode == 1 and "line 5: " in result.stderr and words in result.stderr
    assert result.stdout == check(CLEAN).stdout


@pytest.mark.parametrize("text, nearest", [
    ("[kiosk]\nlanguage = German", "'de'"), ("[kiosk]\nlanguage = jp", "'ja'"),
    ("[buttons]\nundo = BTN_EST", "'BTN_EAST'"), ("[buttons]\nundo = leftctrl", "'KEY_LEFTCTRL'"),
    ("[kisok]\ntitle = x", "[kiosk]"), ("[hours]\nmonday = 9-25", "such as 10:00-12:30"),
    ("[hours]\nmonday = 9-5", "such as 10:00-12:30"),
    ("[hours]\ncloses = 5:30\nopens = 9", "am or pm"),
    ("[service]\npin_hash = $y$j7T$abcdefgh$" + "a" * 30, "hash-pin"),
])
def test_the_nearest_language_button_or_section_is_named(check, text, nearest):
    result = check(text)
    assert result.returncode == 1 and "line 2: " in result.stderr and nearest in result.stderr


@pytest.mark.parametrize("text, meaning", [
    ("[display]\nsize_mm = 343,5\u2009×\u2003194.2 mm", "display.size_mm = 344x194"),
    ("[display]\nsize_mm = 344 mm x 194 mm", "display.size_mm = 344x194"),
    ("[display]\ndim_minutes = Never", "display.dim_minutes = 0"),
    ("kiosk.idle_seconds = 45 seconds", "kiosk.idle_seconds = 45"),
    ("[sound]\nvolume = on", "sound.volume = quiet"),
    ("[hours]\nmonday = 9-12; 14-2 am ; lunch", "hours.monday = 9-12; 14-2 am"),
    ("[hours]\nopens = 10\ncloses = 03:00", "hours.closes = 03:00"),
    ("[display]\nrotate = 90°", "display.rotate = 90"),
    ("[sound]\nmax_volume = 50 %", "sound.max_volume = 50"),
    ("[hours]\ncloses = 5:30 PM", "hours.closes = 17:30"),
    ("[hours]\nopens = 9.00", "hours.opens = 09:00"),
    ("[hours]\nopens = 12 am", "hours.opens = 00:00"),
    ("[service]\npin = “0042”", "service.pin = (set)"),
])
def test_values_may_be_written_as_people_write_them(check, text, meaning):
    result = check(text)
    assert result.stderr == "" and meaning in result.stdout.splitlines()


def test_an_oversized_file_is_refused(check):
    assert "limit of 4 MiB" in check(b"#" * (5 << 20)).stderr


def test_a_bad_file_never_stops_the_game(launch):
    kiosk = launch(config="[game]\nlevel = brutal\n\0\x01[[\n[kiosk]\ntheme = classic")
    screen = kiosk.tap("start")
    assert screen["level.easy"]["selected"] and screen.text("name.light") == "Computer"
    assert "line 2: game.level" in kiosk.log.read_text()


def test_the_example_in_the_docs_is_current_and_holds_the_defaults(check):
    example = run("ctl", "example-config").stdout
    assert (ROOT / "docs/reversi-kiosk.ini").read_text() == example
    enabled = check(example.replace("\n;", "\n"))
    assert (enabled.stdout, enabled.stderr) == (check("").stdout, "")
