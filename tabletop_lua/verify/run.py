"""Plays many games in both engines, on several cores. The report is the same for any number of jobs."""

import multiprocessing
import signal
import threading
from collections.abc import Callable, Generator, Iterator
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import closing, contextmanager
from functools import partial

from tabletop_lua.faults import UsageError
from tabletop_lua.verify.lua_rules import LuaRules
from tabletop_lua.verify.playing import Outcome, Subject, play_compared
from tabletop_lua.verify.report import Report
from tabletop_lua.verify.shrink import shrink

_BATCH = 4
"""Games that share one Lua state. It does not depend on the jobs, so nothing that the Lua leaks between games does."""
_MOST_JOBS = 60  # Windows can wait on no more processes


def verify(
    subject: Subject,
    script: str,
    games: int,
    *,
    seed: int = 0,
    jobs: int = 1,
    progress: Callable[[Report], None] = lambda report: None,
) -> Report:
    """Compares the rules in a built script with the reference. The report's examples come shrunk."""
    trials = subject.trials()
    report = Report.empty(trials)
    batches = [range(first, min(first + _BATCH, games)) for first in range(0, games, _BATCH)]
    play = partial(_play_batch, subject, script, seed)
    with closing(_in_order(play, batches, min(jobs, len(batches), _MOST_JOBS))) as results:
        for outcomes in results:
            for outcome in outcomes:
                report.add(outcome)
            progress(report)
    report.examples = {
        aspect: shrink(found, trials, LuaRules(script)) for aspect, found in sorted(report.examples.items())
    }
    return report


def _play_batch(subject: Subject, script: str, seed: int, numbers: range) -> list[Outcome]:
    trials, lua = subject.trials(), LuaRules(script)
    return [play_compared(subject, trials, lua, seed, number) for number in numbers]


def _in_order(
    play: Callable[[range], list[Outcome]], batches: list[range], jobs: int
) -> Generator[list[Outcome], None, None]:
    if jobs <= 1:
        yield from map(play, batches)
        return
    others = set(multiprocessing.active_children())
    deaf = signal.SIGINT, signal.SIG_IGN
    with ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"), signal.signal, deaf) as pool:
        try:
            with _ignoring_ctrl_c():  # Each of the first batches starts a worker.
                futures = [pool.submit(play, batch) for batch in batches[:jobs]]
            futures += [pool.submit(play, batch) for batch in batches[jobs:]]
            for future in futures:
                yield future.result()
        except BrokenProcessPool:
            raise UsageError("a worker process was ended, perhaps for lack of memory; try fewer --jobs") from None
        except BaseException:
            for worker in set(multiprocessing.active_children()) - others:
                worker.terminate()
            raise


@contextmanager
def _ignoring_ctrl_c() -> Iterator[None]:
    """Processes started meanwhile inherit this, so that Ctrl-C prints no traceback even while they import."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, handler)
