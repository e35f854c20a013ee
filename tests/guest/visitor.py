"""Plays on the guest, knowing only what its screen shows."""

import time

import rules
from board_reader import BoardReader, after_any_reply, as_shown
from headless import Kiosk, careful
from machine import wait_for
from programs import program
from tour import SHORTEST_GAME

SIZE = (800, 480)


def config_for(display=""):
    return f"[kiosk]\ntheme = classic\nmode = home\n[display]\nsize_mm = 154x86\n{display}\n"


class Visitor:
    def __init__(self, machine, config, size=SIZE):
        self.machine, self.size = machine, size
        self.game = rules.Game()
        self.focus = rules.index("d3")
        with Kiosk(program("kiosk"), "%dx%d" % size, config) as twin:
            self.layout = twin.tap("start")
            # In portrait the board makes room for the result, and more for a win.
            layouts = [self.layout]
            while "result.place" not in layouts[-1]:
                twin.tap("new-game")
                layouts.append(twin.play_on(careful))
            twin.tap("new-game", "level.two-players")
            layouts.append(twin.play(SHORTEST_GAME))
        self.readers = [BoardReader(layout) for layout in layouts]

    def place_of(self, node_id):
        x, y = self.layout.centre(node_id)
        return x / self.size[0], y / self.size[1]

    def see_one_of(self, games):
        expected = {as_shown(game): game for game in games}

        def look():
            image = self.machine.screendump()
            return image.size == self.size and next(filter(None, (
                expected.get(reader.read(image)) for reader in self.readers)), None)

        self.game = wait_for(f"one of {list(expected)}", look)

    def see_focus_on(self, *squares):
        """The ring is white, and runs just outside its square."""
        def is_ringed(image, square):
            x, y, width, height = self.readers[0].rects[square]
            across, down = x + width // 2, y + height // 2
            sides = ([(x - gap, down), (x + width - 1 + gap, down),
                      (across, y - gap), (across, y + height - 1 + gap)] for gap in range(3))
            return any(all(min(image.getpixel(point)) > 240 for point in side) for side in sides)

        def look():
            image = self.machine.screendump()
            return [square for square in squares if is_ringed(image, square)]

        [self.focus] = wait_for(f"the focus on one of {squares}", look)

    def start(self, press):
        self.machine.wait_for_log("display: ")
        press()
        self.see_one_of([self.game])
        time.sleep(1)  # the guard against double taps

    def move(self, act):
        square = careful(self.game.position)
        act(square)
        played = rules.Game(self.game.transcript + rules.name(square))
        self.see_one_of(after_any_reply(played))

    def move_by_touch(self, device, **how):
        self.move(lambda square: device.tap(*self.place_of(f"square.{rules.name(square)}"), **how))

    def steer(self, device, square):
        across, down = square % 8 - self.focus % 8, square // 8 - self.focus // 8
        device.press(*["right"] * across, *["left"] * -across, *["down"] * down,
                     *["up"] * -down, "ret")
        self.focus = square

    def move_by_keys(self, device):
        self.move(lambda square: self.steer(device, square))
