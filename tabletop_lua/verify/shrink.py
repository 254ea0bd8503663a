"""Makes a disagreement's record short, by leaving out actions for as long as the same aspect still differs."""

from collections.abc import Iterator
from dataclasses import replace

from tabletop_lua.games.interface import Engine
from tabletop_lua.verify.lua_rules import LuaRules
from tabletop_lua.verify.match import DisagreementError, Match
from tabletop_lua.verify.playing import Disagreement
from tabletop_lua.verify.record import Record
from tabletop_lua.verify.replaying import Replay

_BUDGET = 60_000
"""Actions that one shrinking may play: a few seconds, and the same result on every machine."""

Spell = tuple[str | None, list[str]]
"""An actor, and the actions that it takes in a row."""


def shrink(found: Disagreement, engine: Engine, lua: LuaRules) -> Disagreement:
    shrinker = _Shrinker(found, engine, lua)
    while shrinker.improve():
        pass
    # The search looked only at each attempt's last position. A full replay may find that the record can stop sooner.
    return _replayed(shrinker.best, engine, lua) or found


class _Shrinker:
    def __init__(self, found: Disagreement, engine: Engine, lua: LuaRules) -> None:
        self.best, self._engine, self._lua = found, engine, lua
        self._budget = _BUDGET
        self._tried: set[tuple[str, ...]] = set()

    def improve(self) -> bool:
        """Finds a shorter record, if it can."""
        record = self.best.record
        for spells in _cuts(self._spells(record)):
            if self._budget < 0:
                break
            actions = self._mended(record, spells)
            self._budget -= len(actions)
            if len(actions) < len(record.actions) and tuple(actions) not in self._tried:
                self._tried.add(tuple(actions))
                if self._still_fails(replace(record, actions=actions)):
                    return True
        return False

    def _spells(self, record: Record) -> list[Spell]:
        state = self._engine.setup(record.options, record.seats)
        spells: list[Spell] = []
        for action in record.actions:
            actor = self._engine.actor(state)
            if not spells or spells[-1][0] != actor:
                spells.append((actor, []))
            spells[-1][1].append(action)
            self._engine.apply(state, action)
        return spells

    def _mended(self, record: Record, spells: list[Spell]) -> list[str]:
        """A legal game from what a cut has left: refused actions go, and a spell that falls short is filled up."""
        engine, actions = self._engine, []
        state = engine.setup(record.options, record.seats)
        for number, (actor, wanted) in enumerate(spells, 1):
            for action in wanted:
                if engine.actor(state) == actor and engine.refusal(state, action) is None:
                    engine.apply(state, action)
                    actions.append(action)
            while number < len(spells) and engine.actor(state) == actor and len(actions) < len(record.actions):
                actions.append(next(iter(engine.legal(state))))
                engine.apply(state, actions[-1])
        return actions

    def _still_fails(self, record: Record) -> bool:
        match = None
        try:
            match = Match(self._engine, self._lua, record.options, record.seats)
            for action in record.actions:
                match.apply(action)
            match.probe(record.probes, match.check(), audit=True)
        except DisagreementError as error:
            if error.aspect == self.best.aspect:
                self.best = _stopped(self.best, record, match, error)
                return True
        return False


def _cuts(spells: list[Spell]) -> Iterator[list[Spell]]:
    """Boldest first: runs of whole spells, then the actions of one spell, then single actions."""
    size = len(spells) - 1
    while size > 0:
        for start in range(len(spells) - size - 1, -1, -max(1, size // 4)):
            yield spells[:start] + spells[start + size :]
        size = size * 2 // 3 if size > 8 else size - 1
    for at, (actor, actions) in reversed(list(enumerate(spells))):
        yield [*spells[:at], (actor, []), *spells[at + 1 :]]
        for index in range(len(actions)):
            yield [*spells[:at], (actor, actions[:index] + actions[index + 1 :]), *spells[at + 1 :]]


def _replayed(found: Disagreement, engine: Engine, lua: LuaRules) -> Disagreement | None:
    match = None
    try:
        replay = Replay(found.record, engine, lua)
        match = replay.match
        list(replay)
    except DisagreementError as error:
        return _stopped(found, found.record, match, error)
    return None


def _stopped(found: Disagreement, record: Record, match: Match | None, error: DisagreementError) -> Disagreement:
    record = replace(record, actions=match.actions if match else [], probes=error.probes)
    return Disagreement(found.number, error.aspect, error.detail, record)
