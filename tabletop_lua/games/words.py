"""Phrases that the telling of any game needs."""

from collections.abc import Sequence


def listed(things: Sequence[object], nothing: str = "nobody") -> str:
    names = list(map(str, things))
    return f"{', '.join(names[:-1])} and {names[-1]}" if len(names) > 1 else "".join(names) or nothing


def tell_winners(winners: Sequence[str]) -> str:
    return f"{listed(winners)} {'wins' if len(winners) == 1 else 'share the win'}."
