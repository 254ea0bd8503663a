"""Options and fixtures that all tests share."""

import json
import os
import time

import pytest

from tabletop_lua import paths


def pytest_addoption(parser):
    parser.addoption("--slow", action="store_true", help="also run the tests that install the package")


def pytest_configure(config):
    config.addinivalue_line("markers", "slow: runs only with --slow")


def pytest_collection_modifyitems(config, items):
    if not config.getoption("--slow"):
        for item in items:
            if item.get_closest_marker("slow"):
                item.add_marker(pytest.mark.skip(reason="runs only with --slow"))


@pytest.fixture(scope="session")
def built(tmp_path_factory):
    """The build of content/mauna-kea. Do not change it: every test, in every xdist worker, reads the same files."""
    from tabletop_lua import games, pipeline, script

    base = tmp_path_factory.getbasetemp()
    out = (base.parent if "PYTEST_XDIST_WORKER" in os.environ else base) / "built"
    folder, finished = paths.CONTENT / "mauna-kea", out / "finished"
    try:
        out.mkdir()
    except FileExistsError:  # another worker is building
        deadline = time.monotonic() + 300
        while not finished.exists() and time.monotonic() < deadline:
            time.sleep(0.1)
        save_path = out.resolve() / folder.name / f"{folder.name}.json"
        if save_path.exists():
            game = games.load(folder)
            return pipeline.Built(game, save_path, json.loads(save_path.read_bytes()), script.render(game))
    try:
        return pipeline.build(folder, out)
    finally:
        finished.touch()
