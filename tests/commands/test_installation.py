"""What `meson install` leaves, and the shape of the source."""

import re
import subprocess

import pytest
from programs import BUILD, ROOT

pytestmark = pytest.mark.unsanitized

UI = {"app", "scene", "gfx", "text", "i18n", "model", "rules"}
MAY_INCLUDE = {
    "base": set(),
    "rules": set(),
    "engine": {"rules"},
    "model": {"rules"},
    "store": {"model", "rules"},
    "gfx": set(),
    "text": {"gfx"},
    "i18n": set(),
    "input": set(),
    "scene": {"gfx", "text"},
    "app": {"rules", "model", "engine/message.h"},
    "ui": UI | {"engine/message.h"},
    "platform": {"gfx", "input"},
}
TOUCH_THE_SYSTEM = {"platform", "runtime", "store", "cli"}
SYSTEM_CALLS = re.compile(r"\b(clock_gettime|time|fopen|open|pthread_create|ioctl|poll)\(")


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    root = tmp_path_factory.mktemp("installed")
    subprocess.run(["meson", "install", "-C", BUILD, "--no-rebuild", "--quiet", "--destdir", root],
                   check=True)
    return root / "usr/local"


def output_of(*command, stdin=""):
    return subprocess.run(command, input=stdin, text=True, stdout=subprocess.PIPE,
                          stderr=subprocess.STDOUT, cwd="/").stdout


def test_the_programs_run_from_wherever_they_are_installed(installed):
    assert sorted(path.name for path in (installed / "bin").iterdir()) == [
        "reversi-ctl", "reversi-engine", "reversi-kiosk", "reversi-preview"]
    assert '"screen":"attract"' in output_of(installed / "bin/reversi-kiosk", "--headless",
                                             "800x480", stdin="describe")


def test_the_kiosk_has_no_window_system_and_no_network_code(installed):
    libraries = output_of("ldd", installed / "bin/reversi-kiosk")
    assert "libdrm" in libraries
    assert not re.search(r"libX|xcb|wayland|libE?GL|microhttpd", libraries)
    imports = output_of("nm", "-Du", installed / "bin/reversi-kiosk")
    assert " poll" in imports and not re.search(r" (socket|connect|bind|listen)\b", imports)


def test_the_unit_is_valid_and_confined(installed, tmp_path):
    unit = tmp_path / "reversi-kiosk.service"
    text = (installed / "lib/systemd/system" / unit.name).read_text()
    unit.write_text(text.replace("/usr/local", str(installed)))
    assert output_of("systemd-analyze", "verify", unit) == ""
    report = output_of("systemd-analyze", "security", "--offline=yes", unit)
    assert float(re.search(r"exposure level for \S+: ([0-9.]+)", report)[1]) <= 2.0


@pytest.mark.parametrize("folder", sorted(path.name for path in (ROOT / "src").iterdir()
                                          if path.is_dir() and path.name not in ("runtime", "cli")))
def test_a_layer_includes_only_those_below_it(folder):
    allowed = MAY_INCLUDE[folder] | {"base", folder}
    for path in (ROOT / "src" / folder).rglob("*.[ch]"):
        source = path.read_text()
        for header in re.findall(r'#include "(.*)"', source):
            assert header in allowed or header.split("/")[0] in allowed, f"{path}: {header}"
        assert folder in TOUCH_THE_SYSTEM or not SYSTEM_CALLS.search(source), path
