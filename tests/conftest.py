"""Keeps the long tests out of ordinary runs."""

import pytest


def pytest_addoption(parser):
    parser.addoption("--soak", action="store_true", help="also run the long tests")


def pytest_configure(config):
    config.addinivalue_line("markers", "soak: too long for CI; run by tools/test --soak")
    config.addinivalue_line("markers", "unsanitized: pointless or too slow under sanitizers")


def pytest_collection_modifyitems(config, items):
    if not config.getoption("--soak"):
        items[:] = [item for item in items if not item.get_closest_marker("soak")]
