"""Actions on which to compare refusals, made without knowing the game: stale ones, and ones with damaged text."""

from random import Random

_ODD_WORDS = ["", "0", "00", "-1", "1.0", "99", "nil", "true", "%d", "(", ".", "\t", "__index", "é"]


def probes(legal: dict[str, int], history: list[str], near_misses: list[str], rng: Random) -> list[str]:
    """The game's own near misses, with a legal action, the last one, an old one and two damaged ones."""
    sound = [*near_misses, *history[-1:], *(rng.choice(actions) for actions in (list(legal), history) if actions)]
    return [*sound, *(_damaged(rng.choice(sound), rng.choice(sound), rng) for _ in range(2) if sound)]


def _damaged(action: str, other: str, rng: Random) -> str:
    words = action.split(" ")
    at = rng.randrange(len(words))
    match rng.randrange(9):
        case 0:
            del words[at]
        case 1:
            words.insert(at, words[at])
        case 2:
            words.append(words.pop(at))
        case 3:
            words[at] = rng.choice(other.split(" "))
        case 4:
            words.append(rng.choice(other.split(" ")))
        case 5:
            words.insert(rng.randint(0, len(words)), rng.choice(_ODD_WORDS))
        case 6:
            words[at] = rng.choice([*_ODD_WORDS, words[at].swapcase()])
        case 7:
            cut = rng.randint(0, len(words[at]))
            words[at] = words[at][:cut] + rng.choice("019AJZaz-") + words[at][cut + rng.randint(0, 1) :]
        case _:
            return action[: rng.randrange(len(action) + 1)]
    return " ".join(words)
