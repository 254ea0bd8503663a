"""Compares the pieces on the table with the reference's state."""

import math
from collections import Counter
from itertools import combinations

from tabletop_lua.content import Game
from tabletop_lua.games.inspection import EXACT, Fits, Inspection, near
from tabletop_lua.games.interface import Plain, after
from tabletop_lua.games.survive.at_table.places import Places
from tabletop_lua.games.survive.engine import SurviveEngine
from tabletop_lua.games.survive.state import State
from tabletop_lua.games.table_play import Piece

_OPTIONAL_STEPS = ("end_ride", "skip", "end_moves")
_MAT = (13, 1)
"""How far from a mat's centre its pieces stand, at most."""


def _within_reach(engine: SurviveEngine, state: State) -> tuple[set[str], set[str]]:
    """The phases that the actor can go on to by ending optional steps, and the tiles that they can then sink."""
    phases = set()
    while True:
        phases.add(engine.view(state, None)["phase"])
        legal = engine.legal(state)
        ending = next((step for step in _OPTIONAL_STEPS if step in legal), None)
        if ending is None:
            return phases, {action.split()[1] for action in legal if action.startswith("sink ")}
        state = after(engine, state, ending)


class _Inspection(Inspection):
    def __init__(self, game: Game, engine: SurviveEngine, pieces: list[Piece], state: State) -> None:
        super().__init__(game, pieces)
        self.view, self.actor, self.places = engine.view(state, None), engine.actor(state), Places(game)
        self.phases, self.sinkable = _within_reach(engine, state)
        self.explorers = [(p["seat"], explorer) for p in self.view["players"] for explorer in p["explorers"]]
        self.lifted = next((piece for piece in pieces if piece.held), None)
        self.rings = [piece for piece in pieces if piece.kind.startswith("ring")]
        self.standing: list[Piece] = []

    def in_hex(self, name: str) -> Fits:
        return near(self.places.of(name), self.places.width / 2)

    def on_seat_mat(self, seat: str) -> Fits:
        return lambda piece: all(abs(at) < most for at, most in zip(self.on_mat(seat, piece), _MAT, strict=True))

    def may_go(self, mover: str) -> bool:
        return "move" in self.phases or (self.view["phase"] == "ride" and self.view["mover"] == mover)

    def board(self) -> None:
        view = self.view
        for tile in view["land"]:
            name = tile["hex"]
            at = near(self.places.of(name), EXACT)
            self.take(f"land_{tile['terrain']}", f"on {name}", at, movable=name in self.sinkable)
        for boat in view["boats"]:
            aboard = Counter(seat for seat, e in self.explorers if (e["status"], e["hex"]) == ("aboard", boat["hex"]))
            controls = aboard[view["active"]] == max(aboard.values(), default=0)
            movable = controls and self.may_go(f"boat{boat['number']}")
            self.take("boat", f"on {boat['hex']}", self.in_hex(boat["hex"]), movable=movable)
        for creature in view["creatures"]:
            rolled = view["phase"] == "creature" and view["rolled"] == creature["kind"]
            movable = rolled and view["mover"] in ("", creature["name"])
            self.take(creature["kind"], f"on {creature['hex']}", self.in_hex(creature["hex"]), movable=movable)
        for seat, explorer in self.explorers:
            self.explorer(seat, explorer)
        for mark in [piece for piece in self.left if piece.kind in ("wreck", "splash")]:
            self.left.remove(mark)

    def explorer(self, seat: str, explorer: Plain) -> None:
        status, place, kind = explorer["status"], explorer["hex"], f"explorer_{seat}"
        if status == "lost":
            return
        if status == "saved":
            shown = f"{kind}_{explorer['value']}" if explorer["value"] else kind
            on_island = near(self.places.of(place), math.hypot(*self.layout["corner"]["size"]) / 2)
            found = self.take(shown, f"saved on {place}", on_island, level=not explorer["value"])
        elif self.is_carried(status, place):
            self.take(kind, f"carried from {place}", lambda piece: piece.id == f"explorer:{explorer['name']}")
            return
        else:
            movable = seat == self.view["active"] and self.may_go(explorer["name"])
            found = self.take(kind, f"{status} on {place}", self.standing_so(status, place), movable=movable)
        if status == "swimming":
            self.take("ring_used" if explorer["swum"] else "ring", f"on {place}", self.in_hex(place))
        if found and not found.held:
            self.standing.append(found)

    def is_carried(self, status: str, place: str) -> bool:
        boats = [f"boat:{boat['number']}" for boat in self.view["boats"] if boat["hex"] == place]
        carriers = {"land": [f"tile:{place}"], "aboard": boats}.get(status, [])
        return self.lifted is not None and self.lifted.id in carriers

    def standing_so(self, status: str, place: str) -> Fits:
        """In the hex, and with a ring under it exactly if it swims."""
        return lambda piece: (
            self.in_hex(place)(piece)
            and (status == "swimming") == any(map(near((piece.x, piece.z), EXACT), self.rings))
        )

    def mats(self) -> None:
        view = self.view
        for player in view["players"]:
            seat, fits = player["seat"], self.on_seat_mat(player["seat"])
            doing = view["phase"] if seat == self.actor else ""
            for _ in player["unplaced"]:
                self.take(f"explorer_{seat}", "waiting", fits, movable=doing == "explorers")
            for _ in range(player["boats"]):
                self.take("boat", f"waiting for {seat}", fits, movable=doing == "boats")
            for tile in player["hand"] + player["played"][-1:]:
                kind = "_".join(filter(None, ["land", tile["terrain"], tile["back"]]))
                self.take(kind, f"before {seat}", fits, level=not tile["back"])
        if view["active"]:
            self.take(
                "die", "on the mat", self.on_seat_mat(view["active"]), movable=view["phase"] == "roll", level=False
            )
        waiting = sum(player["boats"] for player in view["players"])
        for kind, count in view["supply"].items():
            for _ in range(count - (waiting if kind == "boat" else 0)):
                self.take(kind, "in the supply", lambda piece: piece.y < 1)

    def crowding(self) -> None:
        for one, other in combinations(self.standing, 2):
            if math.dist((one.x, one.z), (other.x, other.z)) < EXACT:
                self.fault(f"{one.id} and {other.id} stand on one spot")


def misplaced(game: Game, engine: SurviveEngine, pieces: list[Piece], state: State) -> list[str]:
    """What is missing, misplaced, wrongly locked or left over."""
    inspection = _Inspection(game, engine, pieces, state)
    inspection.board()
    inspection.mats()
    inspection.crowding()
    return inspection.faults()
