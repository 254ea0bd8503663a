"""Reads the table as an onlooker would, by each piece's kind and place alone, and compares it with a view."""

import math
from collections.abc import Callable

from tabletop_lua.content import Game
from tabletop_lua.games.interface import Plain
from tabletop_lua.games.mauna_kea.at_table.places import Places, Point
from tabletop_lua.games.table_play import Piece

_QUARTERS = {"north": 0, "east": 1, "south": 2, "west": 3}
_EXACT = 0.1
_ON_BASE = 0.45
"""Of an explorer, in the units that it is modelled in."""
_IN_BOAT = 2.3


class _Inspection:
    def __init__(self, game: Game, places: Places, pieces: list[Piece]) -> None:
        self.game, self.places, self.left = game, places, list(pieces)
        self.scale = places.cell_size / game.table.layout["cell"]
        self.faults: list[str] = []

    def take(self, kind: str, where: str, fits: Callable[[Piece], bool], *, movable: bool = False) -> Piece | None:
        """Crosses off one piece. One that is held may be anywhere."""
        found = next((piece for piece in self.left if piece.kind == kind and not piece.held and fits(piece)), None)
        found = found or next((piece for piece in self.left if piece.kind == kind and piece.held), None)
        if found is None:
            self.faults.append(f"no {kind} {where}")
            return None
        self.left.remove(found)
        if not found.held and (found.locked == movable or not found.level):
            self.faults.append(f"{kind} {where} is {'locked' if found.locked else 'loose'}, level: {found.level}")
        return found

    def board(self, view: Plain) -> None:
        for fixture in self.game.table.fixtures:
            self.take(fixture.piece, "in its place", _near(fixture.at, _EXACT, fixture.turn))
        for cell, content in zip(self.places.cells, view["cells"], strict=True):
            at = self.places.cell(cell)
            match content.split():
                case ["volcano"]:
                    self.take("volcano", f"on {cell}", _near(at, _EXACT))
                case ["lava", flow, face, heading]:
                    self.take(f"lava_{flow}_{face}", f"on {cell}", _near(at, _EXACT, 90 * _QUARTERS[heading]))
                case [sort, tile, rotation]:
                    self.take(f"{sort}_{tile}", f"on {cell} turned {rotation}", _near(at, _EXACT, 90 * int(rotation)))
        for berth, capacity in zip(self.game.rule_data["berths"], view["boats"], strict=True):
            if capacity:
                self.take(f"boat_{capacity}", f"at {berth['id']}", _near(self.places.berth(berth["id"]), _EXACT))
        for head in self._growing(view):
            fits = _near(self.places.cell(head["cell"]), self.places.cell_size / 2, 90 * _QUARTERS[head["heading"]])
            self.take(f"flow_{head['flow']}", f"on {head['cell']}", fits)

    def _growing(self, view: Plain) -> list[Plain]:
        """The heads of flows that have a tile still to be drawn."""
        data = self.game.rule_data
        lava = iter(view["bag"][len(data["terrain_tiles"]) :])
        left = {flow["id"]: sum(next(lava) for _ in data["lava_tiles"]) for flow in data["flows"]}
        return [] if view["final"] or view["phase"] == "over" else [h for h in view["heads"] if left[h["flow"]]]

    def player(self, player: Plain, doing: str) -> None:
        seat = player["seat"]

        def on_mat(piece: Piece) -> bool:
            mat, (right, front) = self.game.table.layout["mat"], self.places.on_mat(seat, (piece.x, piece.z))
            ends = (mat["card"][0], mat["harbour"]["first"][0] + mat["harbour"]["step"] * mat["harbour"]["places"])
            return bool(abs(front) < mat["tab"] + _EXACT and min(ends) - _EXACT < right < max(ends))

        for explorer in player["explorers"]:
            if explorer["status"] == "unplaced":
                self.take(f"explorer_{seat}", "waiting on the mat", on_mat, movable=doing == "deploy")
            elif explorer["status"] == "island":
                square, at = explorer["square"], self.places.square(explorer["square"])
                figure = self.take(f"explorer_{seat}", f"on {square}", _near(at, _EXACT), movable=doing == "act")
                # A load follows its explorer into the player's hand, unless it was picked up a moment ago.
                bases = [at, (figure.x, figure.z)] if figure else [at]
                for artifact in explorer["load"]:
                    self.take(f"artifact_{artifact}", f"carried on {square}", self._on_any(bases))
        for boat in player["boats"]:
            if hull := self.take(f"boat_{boat['capacity']}", f"on {seat}'s mat", self._leftmost(seat, on_mat)):
                for kind in [f"explorer_{seat}", *(f"artifact_{artifact}" for artifact in boat["cargo"])]:
                    self.take(kind, f"in {seat}'s boat from {boat['berth']}", self._aboard(seat, hull))
        for tile in player["hand"]:
            self.take(f"terrain_{tile}", f"in {seat}'s hand", on_mat, movable=doing == "act")
            reserved = any(piece.kind == "tab_reserved" and on_mat(piece) for piece in self.left)
            self.take("tab_reserved" if reserved else "tab_free", f"on {seat}'s mat", on_mat)
        for card in player["played"][-1:]:
            self.take(f"card_{card}", f"on {seat}'s mat", on_mat)

    def _on_any(self, bases: list[Point]) -> Callable[[Piece], bool]:
        return lambda piece: any(_near(base, _ON_BASE * self.scale)(piece) for base in bases)

    def _leftmost(self, seat: str, on_mat: Callable[[Piece], bool]) -> Callable[[Piece], bool]:
        boats = [piece for piece in self.left if piece.kind.startswith("boat_") and on_mat(piece)]
        first = min(boats, key=lambda boat: self.places.on_mat(seat, (boat.x, boat.z))[0], default=None)
        return lambda piece: piece is first

    def _aboard(self, seat: str, hull: Piece) -> Callable[[Piece], bool]:
        keel = self.places.on_mat(seat, (hull.x, hull.z))[0]
        near = _near((hull.x, hull.z), _IN_BOAT)
        return lambda piece: near(piece) and abs(self.places.on_mat(seat, (piece.x, piece.z))[0] - keel) < _EXACT

    def loose(self, view: Plain) -> None:
        half = self.places.cell_size / 4
        for pile in view["loose"]:
            x, z = self.places.square(pile["square"])

            def in_square(piece: Piece, x: float = x, z: float = z) -> bool:
                return abs(piece.x - x) < half and abs(piece.z - z) < half

            for artifact in pile["artifacts"]:
                self.take(f"artifact_{artifact}", f"loose on {pile['square']}", in_square)


def _near(at: Point, distance: float, turn: float | None = None) -> Callable[[Piece], bool]:
    def fits(piece: Piece) -> bool:
        turned = turn is None or abs((piece.turn - turn + 180) % 360 - 180) < 1
        return turned and math.dist(at, (piece.x, piece.z)) < distance

    return fits


def misplaced(game: Game, places: Places, pieces: list[Piece], view: Plain, actor: str | None) -> list[str]:
    """What is missing, misplaced, wrongly locked or left over."""
    inspection = _Inspection(game, places, pieces)
    inspection.board(view)
    for player in view["players"]:
        inspection.player(player, view["phase"] if player["seat"] == actor else "")
    inspection.loose(view)
    return inspection.faults + [f"a stray {piece.kind} at {piece.x:.1f}, {piece.z:.1f}" for piece in inspection.left]
