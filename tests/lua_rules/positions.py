"""Islands that play would hardly reach, drawn straight into a state."""

import itertools
from collections.abc import Callable, Sequence
from functools import cache
from typing import Any

from tests.lua_rules.mauna_kea import MaunaKea, rules_for, square_name

Square = tuple[int, int]


class Sketchbook:
    """Rule data with a terrain tile of every face, so that any pattern of squares can be drawn."""

    def __init__(self, data: dict[str, Any]) -> None:
        known = {tile["face"] for tile in data["terrain_tiles"]}
        faces = ["".join(face) for face in itertools.product("JWM", repeat=4)]
        more = [{"face": face, "mp": 1, "count": 0} for face in faces if face not in known]
        self.rules = MaunaKea(data | {"terrain_tiles": data["terrain_tiles"] + more})
        self.game = self.rules.module("rules.components").index(self.rules.table(self.rules.data))
        self.width, self.height = 2 * len(data["map"][0]), 2 * len(data["map"])

    def draw(
        self,
        ground: Callable[[int, int], str],
        teams: Sequence[Sequence[Square]],
        cards: Sequence[Sequence[str]],
        boats: Sequence[int],
    ) -> Any:
        """The first seat's turn, with no tile in any hand. A cell is lava or empty if its first square is L or `.`."""
        rules, game, island = self.rules, self.game, self.rules.module("rules.island")
        state = rules.setup(len(teams), advanced=True)
        for y, x in itertools.product(range(0, self.height, 2), range(0, self.width, 2)):
            face = ground(x, y) + ground(x + 1, y) + ground(x + 1, y + 1) + ground(x, y + 1)
            look = {"L": "volcano", ".": ""}.get(face[0], f"terrain {face} 0")
            island.cover(game, state, game.grid.cell[square_name(x, y)[:-2]], look)
        for berth in boats:
            island.set_boat(game, state, berth + 1, 1)
        for index, (team, held) in enumerate(zip(teams, cards, strict=True), 1):
            state.current = state.order[index] = index
            state.players[index].cards = rules.table(list(held))
            for number, square in enumerate(team, 1):
                island.put(state, state.players[index].explorers[number], game.grid.square[square_name(*square)])
        state.stage, state.current, state.round = "act", 1, 1
        return state


@cache
def sketchbook_for(name: str) -> Sketchbook:
    return Sketchbook(rules_for(name).data)
