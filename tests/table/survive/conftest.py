import pytest

from tests.table.survive.positions import SurviveScene


@pytest.fixture
def frozen(frozen_of):
    return frozen_of("survive")


@pytest.fixture
def scene(frozen):
    return lambda **position: SurviveScene(frozen, **position)
