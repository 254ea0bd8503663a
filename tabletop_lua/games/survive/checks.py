"""What must hold between the values of rules.yaml, so that any game can be set up and played to its end."""

from collections import Counter
from collections.abc import Iterator

from tabletop_lua.games.rule_data import Place, Problem, repeats
from tabletop_lua.games.survive.data import RuleData
from tabletop_lua.games.survive.hexes import ISLAND, SEA, Hex, read_map

Signs = dict[Hex, str]

_MOST_ISLAND_HEXES = 80


def problems(data: RuleData) -> list[Problem]:
    signs = read_map(data.map)
    # Places mean nothing on a map whose rows do not interlock.
    misshapen = list(_map_shape(signs))
    return [*_box(data), *(misshapen or [*_island(data, signs), *_places(data, signs), *_moorings(data, signs)])]


def _box(data: RuleData) -> Iterator[Problem]:
    for index, players in enumerate(data.players):
        if players in data.players[:index]:
            yield ("players", index), f"{players} is listed twice; remove one"
    yield from repeats(("terrains",), "id", [terrain.id for terrain in data.terrains])
    if not any(terrain.backs.volcano for terrain in data.terrains):
        yield ("terrains",), "no tile has a volcano on its back, so the game would never end; give a terrain volcano: 1"
    players, boats = max(data.players), data.boats
    if boats.count < players * boats.each:
        message = f"{players} players place {players * boats.each} boats, but the box has {boats.count}"
        yield ("boats", "count"), f"{message}; raise count or lower each"
    starts, serpents = len(set(data.serpent_starts)), data.creatures.serpent.count
    if serpents < starts:
        message = f"there are {starts} serpent starts, but {serpents} serpents"
        yield ("creatures", "serpent", "count"), f"{message}; raise count or remove a start"


def _map_shape(signs: Signs) -> Iterator[Problem]:
    if not signs:
        yield ("map",), "the map has no hexes; draw it with . (sea) and # (island)"
        return
    [(usual, _)] = Counter(sum(place) % 2 for place in signs).most_common(1)
    for row in dict.fromkeys(place.row for place in signs):
        if astray := [place for place in signs if place.row == row and sum(place) % 2 != usual]:
            columns = "odd" if (usual + row) % 2 else "even"
            message = f"{astray[0]} lies between two hexes: this row's belong in {columns} columns, counted from 0"
            yield ("map", row), f"{message}; add or remove a space before it"


def _island(data: RuleData, signs: Signs) -> Iterator[Problem]:
    hexes, tiles = list(signs.values()).count(ISLAND), sum(terrain.tiles for terrain in data.terrains)
    if hexes > _MOST_ISLAND_HEXES:
        yield ("map",), f"the map has {hexes} island hexes (#); use at most {_MOST_ISLAND_HEXES}"
    elif tiles != hexes:
        message = f"the backs add up to {tiles} tiles, but the map has {hexes} island hexes (#)"
        yield ("terrains",), f"{message}; change a count or the map"
    players, team = max(data.players), len(data.explorers)
    if players * team > hexes:
        message = f"{players} teams of {team} need a tile each, but the map has {hexes} island hexes (#)"
        yield ("explorers",), f"{message}; use fewer explorers or a larger island"


def _places(data: RuleData, signs: Signs) -> Iterator[Problem]:
    starts: list[tuple[Place, str]] = [(("serpent_starts", at), name) for at, name in enumerate(data.serpent_starts)]
    landings: list[tuple[Place, str]] = [
        (("landings", corner, at), name) for corner, names in data.landings for at, name in enumerate(names)
    ]
    for what, listed in (("serpent start", starts), ("landing hex", landings)):
        seen = set()
        for where, name in listed:
            sign = signs.get(Hex.named(name))
            if sign is None:
                yield where, f"the map has no hex {name}; {_hexes_like(Hex.named(name), signs)}"
            elif sign == ISLAND:
                yield where, f"{name} is an island hex (#), but a {what} must be sea (.); choose another"
            elif name in seen:
                yield where, f"{name} is already a {what}; remove one of the two"
            seen.add(name)


def _hexes_like(missing: Hex, signs: Signs) -> str:
    if row := [place for place in signs if place.row == missing.row]:
        return f"that row runs from {row[0]} to {row[-1]} in steps of 2"
    return f"its hexes run from {min(signs)} to {max(signs)}"


def _moorings(data: RuleData, signs: Signs) -> Iterator[Problem]:
    """`coastal_boats` leaves the least room (SV-62)."""
    coast = [
        place
        for place, sign in signs.items()
        if sign == SEA and str(place) not in data.serpent_starts and ISLAND in map(signs.get, place.around())
    ]
    players = max(data.players)
    if len(coast) < players * data.boats.each:
        message = f"{players} players place {players * data.boats.each} boats"
        room = f"only {len(coast)} sea hexes without a serpent touch the island"
        yield ("boats", "each"), f"{message}, but {room}; lower each or draw more sea"
