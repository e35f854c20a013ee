"""A visitor's hands on the guest. Positions are fractions of the unrotated panel."""

import time


class UinputDevice:
    """Plugged in while the game runs. fake_device.c has the ranges."""

    kind = ""

    def __init__(self, machine):
        self.machine = machine
        self.fifo = f"/run/{self.kind}"
        added = f"input: added '{self.kind}'"
        before = machine.journal().count(added)
        machine.shell(f"rm -f {self.fifo}; mkfifo {self.fifo}; "
                      f"fake-device {self.kind} {self.fifo} >/dev/null 2>&1 &")
        machine.wait_for_log(added, before + 1)

    def send(self, *reports):
        words = " ".join(f"{report} SYN_REPORT 0" for report in reports)
        self.machine.shell(f"echo {words} >{self.fifo}")

    def unplug(self):
        self.machine.shell(f"echo unplug 0 >{self.fifo}")
        self.machine.wait_for_log(f"input: removed '{self.kind}'")


class Touchscreen(UinputDevice):
    kind = "touchscreen"

    def down(self, x, y, slot=0):
        return (f"ABS_MT_SLOT {slot} ABS_MT_TRACKING_ID {slot + 1} BTN_TOUCH 1 "
                f"ABS_MT_POSITION_X {round(200 + 3700 * x)} "
                f"ABS_MT_POSITION_Y {round(150 + 3550 * y)}")

    def tap(self, x, y, slot=0):
        self.send(self.down(x, y, slot), f"ABS_MT_SLOT {slot} ABS_MT_TRACKING_ID -1")


class Gamepad(UinputDevice):
    kind = "gamepad"
    PUSHES = {
        "left": ("ABS_X 3", "ABS_X 131"),
        "right": ("ABS_HAT0X 1", "ABS_HAT0X 0"),
        "up": ("ABS_HAT0Y -1", "ABS_HAT0Y 0"),
        "down": ("ABS_Y 250", "ABS_Y 126"),
        "ret": ("BTN_SOUTH 1", "BTN_SOUTH 0"),
    }

    def press(self, *names):
        self.send(*(report for name in names for report in self.PUSHES[name]))


class Mouse(UinputDevice):
    kind = "mouse"


class Keyboard:
    """QEMU's virtio-keyboard. A chord is written as ctrl+z."""

    def __init__(self, machine):
        self.machine = machine

    def press(self, *chords):
        for chord in chords:
            keys = chord.split("+")
            strokes = [(key, True) for key in keys] + [(key, False) for key in reversed(keys)]
            self.machine.qmp("input-send-event", events=[
                {"type": "key", "data": {"down": down, "key": {"type": "qcode", "data": key}}}
                for key, down in strokes])
            time.sleep(0.1)


class Tablet:
    """QEMU's virtio-tablet: an absolute pointer, as many touch panels claim to be."""

    def __init__(self, machine):
        self.machine = machine

    def tap(self, x, y):
        moves = [{"type": "abs", "data": {"axis": axis, "value": round(value * 32767)}}
                 for axis, value in (("x", x), ("y", y))]
        clicks = [{"type": "btn", "data": {"down": down, "button": "left"}}
                  for down in (True, False)]
        for events in (moves, clicks[:1], clicks[1:]):
            self.machine.qmp("input-send-event", events=events)
            time.sleep(0.1)
