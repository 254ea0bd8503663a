"""Choices that need no knowledge of a game."""

from random import Random


def by_weight(legal: dict[str, int], rng: Random) -> str:
    """What chance does."""
    return rng.choices(list(legal), list(legal.values()))[0]


def by_kind(legal: dict[str, int], rng: Random) -> str:
    """Picks a first word, then an action, so that a kind with hundreds of actions does not drown the others."""
    kinds: dict[str, list[str]] = {}
    for action in legal:
        kinds.setdefault(action.partition(" ")[0], []).append(action)
    return rng.choice(rng.choice(list(kinds.values())))
