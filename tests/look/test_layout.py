"""Every screen on every kind of panel: nothing clipped, overlapping, too small or out of reach."""

import itertools
import math
import re

import pytest
import tour
from programs import program

pytestmark = pytest.mark.unsanitized

CAP_HEIGHT = 0.727
SOAK = pytest.mark.soak
PANELS = [
    ("800x480", "154x86", "pond"),
    ("480x800", "86x154", "pond"),
    ("800x480", "154x86", "classic"),
    ("1366x768", "344x194", "contrast"),
    ("540x960", "268x476", "pond"),
    ("1024x768", "304x228", "pond"),
    *(pytest.param(size, size_mm, theme, marks=SOAK) for theme in ("pond", "classic")
      for size, size_mm in [
          ("800x480", "340x204"), ("1024x600", "154x86"), ("720x1280", "87x155"),
          ("1280x800", "217x136"), ("1280x1024", "338x270"), ("768x1024", "228x304"),
          ("1920x1080", "332x187"), ("1080x1920", "194x345"), ("1920x1200", "518x324"),
          ("2560x1080", "673x284"), ("3840x2160", "1210x680")]),
]
POND_WORDS = re.compile(r"\b(hop|pads?|lil(y|ies)|pond)\b", re.IGNORECASE)
PLAIN_WORDS = re.compile(r"\b(discs?|computer|dark|light)\b", re.IGNORECASE)


def overlap(a, b):
    return all(a[i] < b[i] + b[i + 2] and b[i] < a[i] + a[i + 2] for i in (0, 1))


def faults_of(screen, pixels, millimetres):
    large = math.hypot(*millimetres) >= 380
    mm_per_pixel = [mm / count for mm, count in zip(millimetres, pixels)]
    for node in screen.nodes:
        name, rect = node["id"], node["rect"]
        if node["clipped"] or "{" in node["text"]:
            yield f"{name} is clipped or unfinished: {node['text']}"
        if min(rect) < 0 or any(rect[i] + rect[i + 2] > pixels[i] for i in (0, 1)):
            yield f"{name} is off the screen"
        least = 8 if name.startswith("square.") else 15 if large else 9
        if node["button"] and min(rect[i + 2] * mm_per_pixel[i] for i in (0, 1)) < least - 0.01:
            yield f"{name} is too small to hit"
        capitals = (4.8 if large else 3) * (1 if node["button"] or name == "message" else 2 / 3)
        if 0 < node["text_size"] * CAP_HEIGHT * min(mm_per_pixel) < capitals - 0.01:
            yield f"{name} is too small to read"
    solid = [node for node in screen.nodes if node["text"] or node["button"]]
    for a, b in itertools.combinations(solid, 2):
        if overlap(a["rect"], b["rect"]):
            yield f"{a['id']} overlaps {b['id']}"
    if screen.name not in ("attract", "play", "result") and "back" not in screen:
        yield "there is no way back"


@pytest.mark.parametrize("size, size_mm, theme", PANELS)
def test_every_screen_fits(saved_games, size, size_mm, theme):
    config = f"[kiosk]\ntheme = {theme}\n[display]\nsize_mm = {size_mm}\n"
    pixels, millimetres = ([int(side) for side in pair.split("x")] for pair in (size, size_mm))
    foreign = PLAIN_WORDS if theme == "pond" else POND_WORDS
    faults = []
    for stop, kiosk in tour.tour(program("kiosk"), saved_games, size, config):
        screen = kiosk.screen
        faults += [f"{stop}: {fault}" for fault in faults_of(screen, pixels, millimetres)]
        faults += [f"{stop}: '{node['text']}' is of another theme" for node in screen.nodes
                   if foreign.search(node["text"]) and not node["id"].startswith("theme.")]
    assert faults == []


def test_the_longest_texts_that_an_operator_may_write_fit(launch):
    title, text = "Wide words " * 3 + "W" * 7, ("Many more words " * 8)[:120]
    config = (f"[display]\nsize_mm = 154x86\n[kiosk]\ntitle = {text}\n"
              f"[also_try]\ntitle1 = {title}\ntext1 = {text}")
    kiosk = launch("800x480", config=config)
    assert not kiosk.screen["title"]["clipped"]
    assert not kiosk.tap("start", "also-try")["also-try.1"]["clipped"]


def test_a_missing_glyph_is_reported(launch):
    assert launch(config="[kiosk]\ntitle = \U00013000").screen["title"]["clipped"]
