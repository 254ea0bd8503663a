import shutil

import pytest

from tabletop_lua import games, pipeline
from tests.table.scenes import FROZEN_RULES, Scene


@pytest.fixture(scope="session")
def frozen(built, tmp_path_factory):
    """The mod with the frozen rule data, so that positions written out here survive an editor's changes."""
    folder = tmp_path_factory.mktemp("frozen") / "mauna-kea"
    shutil.copytree(built.game.folder, folder)
    shutil.copy(FROZEN_RULES, folder / "rules.yaml")
    if games.load(folder).rule_data == built.game.rule_data:
        return built
    return pipeline.build(folder, folder.parent / "out")


@pytest.fixture
def scene(frozen):
    return lambda **position: Scene(frozen, **position)
