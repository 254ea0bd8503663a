"""A move as a player makes it: by dragging where a piece moves, and by the panel for the rest."""

from collections.abc import Callable

from tabletop_lua.content import Game
from tabletop_lua.games.interface import Plain, after
from tabletop_lua.games.mauna_kea.at_table.buttons import Buttons, hand_places
from tabletop_lua.games.mauna_kea.at_table.places import Places
from tabletop_lua.games.mauna_kea.engine import MaunaKeaEngine
from tabletop_lua.games.mauna_kea.state import State
from tabletop_lua.games.table_play import Person

_BOAT_WIDTH = 1.9

Expectation = Callable[[State], bool]


class Dragging:
    """One move by one seat."""

    def __init__(self, game: Game, engine: MaunaKeaEngine, places: Places, person: Person, state: State) -> None:
        self.engine, self.places, self.person, self.state = engine, places, person, state
        self.buttons = Buttons(game, person)

    def make(self, wish: Callable[[State], str]) -> Expectation:
        action = wish(self.state)
        match action.partition(" with ")[0].split():
            case ["deploy", square]:
                # Any waiting explorer will do, so take the one that the script does not expect.
                self._drag_to(len(self._team(self.state)), square)
                return lambda state: any(explorer["square"] == square for explorer in self._team(state))
            case ["lay", tile, cell, rotation]:
                self._lay(tile, cell, int(rotation))
            case ["play", "machete", tile, cell, rotation]:
                self.buttons.play("machete")
                self._lay(tile, cell, int(rotation))
            case ["play", "helicopter", start, end]:
                self.buttons.play("helicopter")
                return self._move(self._number(start), end)
            case ["step", start, _]:
                return self._walk(self._number(start), action, wish)
            case ["board", dock, *_]:
                return self._board(self._number(dock), dock)
            case _:
                self.buttons.make(action)
        laid = after(self.engine, self.state, action)
        if action == "end" or action.startswith("keep"):
            return lambda state: self.engine.view(state, None) != self.engine.view(self.state, None)
        return lambda state: self.engine.view(state, None) == self.engine.view(laid, None)

    def _team(self, state: State) -> list[Plain]:
        players = self.engine.view(state, None)["players"]
        team: list[Plain] = next(player["explorers"] for player in players if player["seat"] == self.person.seat)
        return team

    def _number(self, square: str) -> int:
        return 1 + [explorer["square"] for explorer in self._team(self.state)].index(square)

    def _lay(self, face: str, cell: str, rotation: int) -> None:
        # Tiles that the last move spent take a moment to go.
        self.person.wait_for(lambda: len(hand_places(self.person, face)) == self.state.player.hand.count(face))
        piece = f"hand:{self.person.seat}:{hand_places(self.person, face)[-1]}"
        self.person.drag(piece, *self.places.cell(cell), self.places.cell_size, rotation)

    def _drag_to(self, number: int, square: str) -> None:
        piece = f"explorer:{self.person.seat}:{number}"
        self.person.drag(piece, *self.places.square(square), self.places.cell_size / 2)

    def _move(self, number: int, square: str) -> Expectation:
        self._drag_to(number, square)
        return lambda state: self._team(state)[number - 1]["square"] == square or self.engine.actor(state) is None

    def _walk(self, number: int, action: str, wish: Callable[[State], str]) -> Expectation:
        """One drag for as long as the wishes are about the same explorer."""
        start = at = action.split()[1]
        state = self.state
        while (words := action.split())[1:2] == [at] and words[0] in ("step", "load", "board"):
            if words[0] == "board":
                return self._board(number, at)
            if words[0] == "step" and words[2] == start:
                break
            at = words[2] if words[0] == "step" else at
            state = after(self.engine, state, action)
            if self.engine.actor(state) != self.person.seat:
                break
            action = wish(state)
        return self._move(number, at)

    def _board(self, number: int, dock: str) -> Expectation:
        piece = f"explorer:{self.person.seat}:{number}"
        self.person.drag(piece, *self.places.berth(self.places.berth_of(dock)), _BOAT_WIDTH)
        opening = self.buttons.label("take_aboard", artifacts="\0").partition("\0")[0]
        if cargoes := [label for label in self.person.labels() if label.startswith(opening)]:
            self.person.press(cargoes[0])
        return lambda state: self._team(state)[number - 1]["status"] == "escaped"
