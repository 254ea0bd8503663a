"""A saved game under a script whose rules refuse a part of its record."""

import json

import pytest

from tests.editor.scripts import DEAR_JUNGLE, broadcasts, edited
from tests.table.mauna_kea.positions import MaunaKeaScene
from tests.table.scenes import last_line


@pytest.fixture
def frozen(frozen_of):
    return frozen_of("mauna-kea")


@pytest.fixture
def game(frozen):
    """Red has laid a tile and taken two steps into jungle."""
    game = MaunaKeaScene(frozen, hand=["JJWW", "JJMM", "JJJJ"])
    game.drag("hand:Red:1", "A1")
    game.drag("explorer:Red:1", "E4sw")
    game.drag("explorer:Red:1", "E4se")
    assert len(game.made()) == 3
    return game


def load(game, built):
    game.table.reload(game.table.save() | {"LuaScript": built.script.lua})
    game.table.settle()
    return json.loads(game.table.saved_state())["game"]


def test_the_longest_allowed_start_is_kept_and_the_rest_returns_with_the_rules(frozen, game):
    record, total = ";".join(game.actions), len(game.actions)
    for times, stamp in enumerate(("second", "third"), 1):
        saved = load(game, edited(frozen, stamp, *DEAR_JUNGLE))
        assert saved["originals"] == [record]
        assert [action.split()[0] for action in game.made()] == ["lay"]
        for colour in ("Red", "Blue"):
            assert broadcasts(game.table, colour).count(game.say("resume.cut", kept=total - 2, total=total)) == times
    game.table.reload()

    saved = load(game, frozen)
    assert (saved["actions"], "originals" in saved) == (record, False)
    assert game.say("resume.restored", total=total) in broadcasts(game.table, "Blue")
    assert len(game.made()) == 3


def test_after_a_new_move_the_new_record_goes_on_and_the_original_stays(frozen, game):
    record = ";".join(game.actions)
    load(game, edited(frozen, "second", *DEAR_JUNGLE))
    game.drag(next(piece for piece in game.red.pieces() if piece.startswith("hand:Red")), "B1")
    made = game.made()
    assert len(made) == 2
    game.table.reload()
    assert load(game, frozen)["originals"] == [record]
    assert game.made() == made


def test_a_record_that_its_own_script_refuses_is_damaged(game):
    save = game.table.save()
    saved = json.loads(save["LuaScriptState"])
    saved["game"]["actions"] += ";nonsense"
    game.table.reload(save | {"LuaScriptState": json.dumps(saved)})
    assert last_line(game.table, "Red") == game.say("lobby.damaged")
    assert json.loads(game.table.saved_state()) == saved
