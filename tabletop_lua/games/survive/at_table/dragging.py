"""A move as a player makes it: by dragging where a piece moves, and by the panel for the rest."""

from collections.abc import Callable
from copy import deepcopy

from tabletop_lua.content import Game
from tabletop_lua.games.interface import Plain, after
from tabletop_lua.games.survive.at_table.buttons import Buttons
from tabletop_lua.games.survive.at_table.places import Places
from tabletop_lua.games.survive.engine import SurviveEngine
from tabletop_lua.games.survive.state import State
from tabletop_lua.games.table_play import Person

Expectation = Callable[[State], bool]

_OPTIONAL_STEPS = ("skip", "end_ride", "end_moves")
_BY_DRAG = (
    "walk",
    "embark",
    "transfer",
    "disembark",
    "wade",
    "swim",
    "climb",
    "swim_ashore",
    "sail",
    "ride",
    "creature",
)
_IN_HEX = 0.85
"""Of a hex's width: a square that wide, less the margin for careless drops, lies within the hex."""


class Dragging:
    """One move by one seat. An optional step is never ended by its button: starting the next one does that."""

    def __init__(
        self, game: Game, engine: SurviveEngine, person: Person, state: State, wish: Callable[[State], str]
    ) -> None:
        self.engine, self.person, self.state, self.wish = engine, person, state, wish
        self.places, self.before = Places(game), engine.view(state, person.seat)
        self.buttons = Buttons(game, person, self.before)

    def make(self) -> Expectation:
        action = self.wish(self.state)
        while action in _OPTIONAL_STEPS:
            ended = after(self.engine, self.state, action)
            following = self.wish(ended)
            if following.split()[0] in ("relocate", "dolphin", "wind"):
                break
            self.state, action = ended, following
        match action.split():
            case ["place", value, place]:
                self.buttons.choose_value(int(value))
                self._drag(f"waiting:{self.person.seat}:1", place)
            case ["boat", place]:
                self._drag(f"waiting:{self.person.seat}boat:1", place)
            case ["sink", place]:
                self._sink(place)
            case ["roll"]:
                self.person.touch("die", "click" if self.before["turn"] % 2 else "randomize")
            case ["relocate", tile, start, end]:
                self.buttons.play(tile)
                self._drag(self._creature(start, self._back(tile).removeprefix("move_")), end)
            case ["dolphin" | "wind", tile, _]:
                self.buttons.play(tile)
                self.state = after(self.engine, self.state, action)
                return self._travel(self.wish(self.state))
            case [word, *_] if word in _BY_DRAG and not self._needs_button(action, self._view(self.state)):
                return self._travel(action)
            case ["jump" | "wade", *_] if self.before["phase"] == "ride":
                self.buttons.make("end_ride")
                return lambda state: self._view(state)["phase"] != "ride"
            case ["jump" | "wade", name, *target]:
                place = "".join(target) or self._find(self.before, name)["hex"]
                self.buttons.press("water")
                self.buttons.press("wade_in" if target else "jump_off", hex=place, **self.buttons.parts(name))
                self.buttons.answer(place)
            case _:
                self.buttons.make(action)
        return self._exactly(action)

    def _view(self, state: State) -> Plain:
        return self.engine.view(state, self.person.seat)

    def _exactly(self, action: str) -> Expectation:
        wanted = self._view(after(self.engine, self.state, action))
        if wanted["phase"] == "back":
            return lambda state: self._view(state)["land"] == wanted["land"]
        if wanted["phase"] == "face":
            return lambda state: self._view(state)["phase"] != "roll"
        return lambda state: self._view(state) == wanted

    def _back(self, tile: str) -> str:
        return next(str(held["back"]) for held in self.buttons.player["hand"] if held["tile"] == tile)

    def _creature(self, place: str, kind: str) -> str:
        there = [c["name"] for c in self.before["creatures"] if (c["hex"], c["kind"]) == (place, kind)]
        return f"creature:{self.before['mover'] or there[-1]}"

    def _drag(self, piece: str, place: str) -> None:
        self.person.drag(piece, *self.places.of(place), self.places.width * _IN_HEX)

    def _sink(self, place: str) -> None:
        if self.before["turn"] % 3:
            self.person.touch(f"tile:{place}", "flip")
        else:
            self._drag(f"tile:{place}", "nw")
        self.buttons.answer(place)

    @staticmethod
    def _find(view: Plain, name: str) -> Plain:
        """An explorer, a creature or `boat` and its number; one that has left the board is in no hex."""
        boats = [boat | {"name": f"boat{boat['number']}"} for boat in view["boats"]]
        things = boats + view["creatures"] + [explorer for p in view["players"] for explorer in p["explorers"]]
        return next((thing for thing in things if thing["name"] == name), {"hex": ""})

    def _mover(self, action: str, view: Plain) -> str:
        match action.split():
            case ["sail", start, _]:
                return next(f"boat{boat['number']}" for boat in view["boats"] if boat["hex"] == start)
            case ["creature", start, _] if not view["mover"]:
                return next(
                    str(c["name"]) for c in view["creatures"] if (c["hex"], c["kind"]) == (start, view["rolled"])
                )
            case ["ride" | "creature", *_]:
                return str(view["mover"])
        return action.split()[1]

    @staticmethod
    def _needs_button(action: str, view: Plain) -> bool:
        return action.startswith("wade ") and any(boat["hex"] == action.split()[2] for boat in view["boats"])

    def _travel(self, action: str) -> Expectation:
        """One drag for as long as the wishes are about the same piece."""
        state, view = self.state, self._view(self.state)
        mover, phase = self._mover(action, view), view["phase"]
        start = place = self._find(view, mover)["hex"]
        while True:
            events = self.engine.apply(state := deepcopy(state), action)
            target = next(event["to"] for event in events if "to" in event)
            if target == start and place != start:
                break
            place, view = target, self._view(state)
            if view["phase"] != phase or any(event["type"] in ("eaten", "wrecked") for event in events):
                break
            action = self.wish(state)
            if (
                action.split()[0] not in _BY_DRAG
                or self._mover(action, view) != mover
                or self._needs_button(action, view)
            ):
                break
        if phase == "creature":
            self._drag(self._creature(start, self.before["rolled"]), place)
        elif place == start:
            # To climb aboard, a swimmer is dropped on the boat.
            boat = self.person.pieces()["boat:" + self._mover(f"sail {start} -", self.before).removeprefix("boat")]
            self.person.drag(f"explorer:{mover}", boat.x, boat.z, 0)
        else:
            self._drag(f"boat:{mover[4:]}" if mover.startswith("boat") else f"explorer:{mover}", place)
        self.buttons.answer(place)

        def arrived(state: State) -> bool:
            now = self._view(state)
            attacked = now["phase"] == "react" or self._find(now, mover)["hex"] == ""
            return now != self.before and (attacked or self._find(now, mover)["hex"] == place)

        return arrived
