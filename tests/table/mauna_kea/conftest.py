import pytest

from tests.table.mauna_kea.positions import MaunaKeaScene


@pytest.fixture
def frozen(frozen_of):
    return frozen_of("mauna-kea")


@pytest.fixture
def scene(frozen):
    return lambda **position: MaunaKeaScene(frozen, **position)
