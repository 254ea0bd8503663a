"""The course of a turn: which step follows which, and which are skipped (SV-10)."""

from tabletop_lua.games.survive.state import Events, State, Turn


def begin_turn(state: State) -> Events:
    number = state.turn.number + 1
    seat = state.order[(number - 1) % len(state.order)]  # SV-4
    state.turn = Turn(number, seat, state.parts.data.moves)
    for explorer in state.explorers():
        explorer.swum = False
    _offer_powers(state)
    yield {"type": "turn", "seat": seat, "number": number}


def _offer_powers(state: State) -> None:
    """Only an empty hand skips the step, so that skipping tells nothing of what is held."""
    if state.player.hand:
        state.step = "power"
    else:
        begin_moves(state)


def end_power(state: State) -> None:
    state.turn.mover, state.turn.steps = None, 0
    if state.switches["unlimited_powers"]:  # SV-66
        _offer_powers(state)
    else:  # SV-33
        begin_moves(state)


def begin_moves(state: State) -> None:
    if state.player.on_board():
        state.step = "move"
    else:  # SV-25
        end_moves(state)


def end_moves(state: State) -> None:
    state.turn.moves, state.step = 0, "sink"  # SV-12


def go_on(state: State) -> Events:
    """Once contact is over, ends the step that caused it, unless that step has more to do."""
    turn = state.turn
    match state.step:
        case "ride" if turn.steps == state.parts.data.ride or not (turn.mover and turn.mover.hex):
            end_power(state)
        case "move" if not turn.moves:
            end_moves(state)
        case "back" | "crew":
            state.step = "roll"
        case "creature" if turn.attacked or turn.steps == state.parts.ranges[turn.rolled]:  # SV-39, SV-44
            yield from begin_turn(state)
