"""Whole games through drags and clicks alone, with every piece checked against the reference, and their budgets."""

from dataclasses import replace

import pytest

from tabletop_lua.games.random_play import by_kind
from tabletop_lua.games.table_play import TableFaultError
from tabletop_lua.headless import Table
from tabletop_lua.preview import layout_faults
from tabletop_lua.verify.person import pieces_on
from tabletop_lua.verify.table import TableGame

FRAME_BUDGET, LOAD_BUDGET = 100_000, 2_000_000


def seated(built, players, seed, *, hotseat=False, spawn_frames=2):
    table = Table(built.save, seed=seed, spawn_frames=spawn_frames, count_instructions=True)
    counts = built.game.player_counts
    return TableGame(built, table, built.game.seats[: counts[min(players, len(counts) - 1)]], seed, hotseat=hotseat)


def within_budgets(game):
    assert game.engine.result(game.state)
    assert 1000 < game.table.heaviest_frame <= FRAME_BUDGET
    game.table.reload()
    game.inspect()
    assert game.table.load_instructions <= LOAD_BUDGET


@pytest.mark.parametrize(
    ("players", "advanced", "style"),
    [(0, False, "plain"), (0, True, "hotseat"), (1, False, "hurried"), (1, True, "slow spawns"), (2, True, "plain")],
)
def test_a_game_by_dragging(built, players, advanced, style):
    game = seated(built, players, players, hotseat=style == "hotseat", spawn_frames=30 if style == "slow spawns" else 2)
    game.start({"advanced": advanced})
    game.play_out(game.trials.purposeful_player(game.rng), "drags", hurried=style == "hurried")
    within_budgets(game)


def test_a_game_by_the_panel_alone(built):
    game = seated(built, 2, 11)
    game.start({"advanced": True})
    purposeful = game.trials.purposeful_player(game.rng)

    def whimsical(state, legal):
        ui = game.table.observe(game.engine.actor(state), "ui")["ui"]
        assert len(game.actions) % 5 or layout_faults(ui) == []
        return by_kind(legal, game.rng) if game.rng.random() < 0.3 else purposeful(state, legal)

    game.play_out(whimsical, "buttons")
    assert {entry["gesture"]["do"] for entry in game.table.journal if entry["op"] == "input"} == {"join", "click"}
    within_budgets(game)


@pytest.mark.slow
def test_the_longest_kind_of_game_stays_within_the_budgets(built):
    game = seated(built, 2, 5)
    game.start({})
    game.play_out(lambda state, legal: by_kind(legal, game.rng), "drags", hurried=True)
    within_budgets(game)


@pytest.mark.parametrize(
    "spoil",
    [
        lambda piece: [],
        lambda piece: [piece, piece],
        lambda piece: [replace(piece, x=piece.x + 1.5)],
        lambda piece: [replace(piece, locked=not piece.locked)],
        lambda piece: [replace(piece, level=False)],
    ],
)
def test_the_inspection_notices_a_spoilt_piece(scene, spoil):
    game = scene(then=["lay JJJW E3 1"])
    pieces = pieces_on(game.table)
    assert game.manners.misplaced(pieces, game.state) == []
    for name in ("cell:E3", "explorer:Red:1", "loose:E2nw:1", "boat:P1"):
        spoilt = [left for piece in pieces for left in (spoil(piece) if piece.id == name else [piece])]
        assert game.manners.misplaced(spoilt, game.state)


def test_a_mod_that_lays_tiles_askew_is_caught(frozen):
    lua = frozen.save["LuaScript"].replace("cover.quarters * 90", "cover.quarters * 270")
    game = TableGame(frozen, Table(frozen.save | {"LuaScript": lua}), ["Red", "Blue"])
    game.start({})
    with pytest.raises(TableFaultError, match="turned"):
        game.inspect()
