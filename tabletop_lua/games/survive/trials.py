"""What `verify` and `replay` know of Survive."""

from collections.abc import Iterator
from random import Random

from tabletop_lua.games.interface import Plain, Player
from tabletop_lua.games.options import RANDOM_START, options_problem
from tabletop_lua.games.survive import telling, view
from tabletop_lua.games.survive.data import BACKS, HELD, PUBLISHED_RULES, SWITCHES
from tabletop_lua.games.survive.engine import SurviveEngine
from tabletop_lua.games.survive.near_misses import near_misses
from tabletop_lua.games.survive.players import Daredevil, Rescuer
from tabletop_lua.games.survive.refusals import REFUSAL_CODES
from tabletop_lua.games.survive.state import State

_SAVES = {"disembark": "saved from a boat", "swim_ashore": "saved by swimming"}


class SurviveTrials:
    """A `Trials`; see there for what each member gives."""

    refusal_codes = REFUSAL_CODES

    def __init__(self, data: Plain) -> None:
        self.engine = SurviveEngine(data)
        backs = [back for back in BACKS if any(counts[back] for counts in self.engine.parts.backs.values())]
        self.landmarks = (
            *(f"switch: {switch}" for switch in SWITCHES),
            *(f"back: {back}" for back in backs),
            *(f"played: {back}" for back in backs if back in HELD),
            *("passed: kill_shark", "passed: harpoon", "crew chosen"),
            *("wrecked by a serpent", "wrecked by a whale", "eaten by a serpent", "eaten by a shark"),
            *("lost in a whirlpool", *_SAVES.values(), "shared win"),
        )

    def reached(self, event: Plain) -> Iterator[str]:
        match event:
            case {"type": "drew" | "revealed", "back": back}:
                yield f"back: {back}"
            case {"type": "played", "back": back}:
                yield f"played: {back}"
            case {"type": "wrecked" | "eaten" as fate, "by": kind}:
                yield f"{fate} by a {kind}"
            case {"type": "whirled", "explorers": [_, *_]}:
                yield "lost in a whirlpool"
            case {"type": "moved", "how": how} if how in _SAVES:
                yield _SAVES[how]

    def reached_at(self, state: State, action: str | None) -> Iterator[str]:
        if state.window and action == "pass":
            yield f"passed: {state.window.back}"
        elif state.phase == "crew":
            yield "crew chosen"
        elif state.phase == "over":
            yield from (f"switch: {switch}" for switch, on in state.switches.items() if on)
            if len(view.result(state)["winners"]) > 1:
                yield "shared win"

    def variants(self, seats: list[str], rng: Random) -> dict[str, Plain]:
        drawn = [switch for switch in SWITCHES if rng.random() < 0.5]
        tables = {
            "no switches": ((), RANDOM_START),
            "any switches": (drawn, RANDOM_START),
            "published rules": (PUBLISHED_RULES, RANDOM_START),
            "any switches, named start": (drawn, rng.choice(seats)),
        }
        return {name: {"start": start} | {key: key in on for key in SWITCHES} for name, (on, start) in tables.items()}

    def options_problem(self, options: Plain, seats: list[str]) -> str | None:
        return options_problem(options, seats, SWITCHES)

    def players(self, seats: list[str], rng: Random) -> dict[str, Player]:
        cast = rng.random()
        if cast < 0.15:  # Only aimless play walks into danger and shuts boats in.
            return dict.fromkeys(seats, Rescuer(rng, whimsy=1))
        kind = Daredevil if cast < 0.35 else Rescuer
        return dict.fromkeys(seats, kind(rng, whimsy=rng.choice([0, 0.1, 0.3])))

    def purposeful_player(self, rng: Random) -> Player:
        return Rescuer(rng)

    def near_misses(self, state: State, rng: Random) -> list[str]:
        return near_misses(state, rng)

    def tell(self, event: Plain) -> str:
        return telling.tell(event)

    def tell_result(self, result: Plain) -> list[str]:
        return telling.tell_result(result)
