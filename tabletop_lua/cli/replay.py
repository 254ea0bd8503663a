"""`replay`: a record or a saved game, in both engines and in words."""

import json
from pathlib import Path

import click

from tabletop_lua.cli import FOUND_FAULT


@click.command()
@click.argument("file", type=click.Path(path_type=Path))
def command(file: Path) -> None:
    """Replay a record, or the game in a TTS save, in both engines and tell it in words."""
    from tabletop_lua.games import RULE_SETS
    from tabletop_lua.games.interface import RefusedError
    from tabletop_lua.script import bundle_rules
    from tabletop_lua.verify.lua_rules import LuaRules
    from tabletop_lua.verify.match import DisagreementError
    from tabletop_lua.verify.reading import RecordFile
    from tabletop_lua.verify.replaying import Replay

    source = RecordFile(file)
    record = source.record
    trials = RULE_SETS[record.rules].trials(record.data)
    click.echo(f"{record.rules} for {', '.join(record.seats)}, with options {json.dumps(record.options)}")
    replay, played = None, 0
    try:
        replay = Replay(record, trials.engine, LuaRules(bundle_rules(record.rules), record.data))
        for played, events in enumerate(replay, 1):
            for position, event in enumerate(events):
                click.echo(f"{'' if position else played:>5}  {trials.tell(event)}")
    except RefusedError as error:
        message = f"both engines refuse action {played + 1}, {error.action!r}: {error.code}"
        raise source.fault("actions", message, played) from None
    except DisagreementError as error:
        actions = replay.match.actions if replay else []
        place = f"after action {len(actions)}, {actions[-1]!r}" if actions else "before the first action"
        click.echo(f"Disagreement in {error.aspect}, {place}: {error.detail}")
        raise click.exceptions.Exit(FOUND_FAULT) from None
    state = replay.match.state
    result = trials.engine.result(state)
    unfinished = [f"The game is not over: {trials.engine.actor(state)} is to act."]
    click.echo("\n".join([*(unfinished if result is None else trials.tell_result(result)), "Both engines agree."]))
