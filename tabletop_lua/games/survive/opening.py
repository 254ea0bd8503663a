"""From the empty board to the first turn (SV-3 to SV-8)."""

from collections import Counter

from tabletop_lua.games.interface import Plain
from tabletop_lua.games.options import named_start
from tabletop_lua.games.survive import turns
from tabletop_lua.games.survive.actions import Action
from tabletop_lua.games.survive.components import Components
from tabletop_lua.games.survive.data import SWITCHES
from tabletop_lua.games.survive.state import Events, Explorer, Player, State


def first_state(parts: Components, options: Plain, seats: list[str]) -> State:
    state = State(
        parts,
        switches={switch: options[switch] for switch in SWITCHES},
        named_start=named_start(options),
        players={seat: Player(seat, list(parts.data.explorers), parts.data.boats.each) for seat in seats},
        backs={terrain: dict(backs) for terrain, backs in parts.backs.items()},
    )
    for place in parts.data.serpent_starts:
        state.add_creature("serpent", place)
    return state


def word_due(state: State) -> str:
    return "tile" if len(state.land) < len(state.parts.island) else "start"


def odds(state: State) -> dict[str, int]:
    if word_due(state) == "start":
        return dict.fromkeys(state.players, 1)
    dealt = Counter(state.land.values())
    return {terrain: sum(backs.values()) - dealt[terrain] for terrain, backs in state.parts.backs.items()}


def placer(state: State) -> Player:
    """SV-6, SV-8. Everybody places as many explorers, so the boats begin with the first player again."""
    placed = len(state.explorers()) + len(state.all_boats)
    return state.players[state.order[placed % len(state.order)]]


def legal(state: State) -> list[Action]:
    if state.step == "boats":
        return [("boat", place) for place in state.vacant() if _near_enough(state, place)]
    occupied = {explorer.hex for explorer in state.explorers()}
    values = dict.fromkeys(map(str, placer(state).unplaced))
    return [("place", value, place) for value in values for place in state.land if place not in occupied]


def refusal(state: State, action: Action) -> str | None:
    match action:
        case ("place", value, _) if int(value) not in placer(state).unplaced:
            return "value_used"
        case ("place", _, place) if place not in state.land:
            return "not_land"
        case ("place", _, place) if state.explorers_in(place, "land"):  # SV-5
            return "occupied"
        case ("boat", place) if place in state.land:
            return "not_sea"
        case ("boat", place) if place not in state.vacant():  # SV-7
            return "not_vacant"
        case ("boat", place) if not _near_enough(state, place):
            return "not_coastal"
    return None


def _near_enough(state: State, place: str) -> bool:
    """SV-62."""
    return not state.switches["coastal_boats"] or any(near in state.land for near in state.parts.neighbours[place])


def apply(state: State, action: Action) -> Events:
    match action:
        case ("tile", terrain):
            place = state.parts.island[len(state.land)]
            state.land[place] = terrain
            yield {"type": "tile", "hex": place, "terrain": terrain}
            if word_due(state) == "start" and state.named_start:
                yield from apply(state, ("start", state.named_start))
        case ("start", seat):
            state.order, state.step = state.clockwise_from(seat), "explorers"
            yield {"type": "start", "seat": seat}
        case ("place", value, place):
            player = placer(state)
            name = f"{player.seat}{len(player.explorers) + 1}"
            player.unplaced.remove(int(value))
            player.explorers.append(Explorer(name, player.seat, int(value), place))
            yield {"type": "placed", "seat": player.seat, "explorer": name, "hex": place, "value": int(value)}
            if not placer(state).unplaced:
                state.step = "boats"
        case ("boat", place):
            player = placer(state)
            player.boats -= 1
            yield {"type": "launched", "seat": player.seat, "boat": state.add_boat(place).number, "hex": place}
            if not placer(state).boats:
                yield from turns.begin_turn(state)
