"""Reads Lua patterns, to tell which of them backtrack and what their captures can hold."""

import re
import string
from dataclasses import dataclass

DIGITS = frozenset(string.digits)
HEX_DIGITS = frozenset(string.hexdigits)

_ALL = frozenset(map(chr, range(256)))
_CLASSES = {
    "a": frozenset(string.ascii_letters),
    "c": frozenset(map(chr, (*range(32), 127))),
    "d": DIGITS,
    "g": frozenset(map(chr, range(33, 127))),
    "l": frozenset(string.ascii_lowercase),
    "p": frozenset(string.punctuation),
    "s": frozenset(string.whitespace),
    "u": frozenset(string.ascii_uppercase),
    "w": frozenset(string.ascii_letters + string.digits),
    "x": HEX_DIGITS,
}
_SET = r"\[\^?+(?:%.|[^%])(?:%.|[^%\]])*\]"
_TOKEN = re.compile(
    rf"(?P<capture>[()])|%f{_SET}|(?P<opaque>%b..|%[0-9])|(?P<set>{_SET}|%.|[^%\[])(?P<repeat>[*+?-]?)", re.S
)
_SET_MEMBER = re.compile(r"%.|(.)-(.)|.", re.S)


@dataclass(frozen=True)
class Item:
    characters: frozenset[str]
    repeat: str = ""


@dataclass(frozen=True)
class Pattern:
    items: list[Item]
    captures: list[list[Item]]
    whole: bool
    """Anchored at both ends."""

    @property
    def is_lazy(self) -> bool:
        return any(item.repeat == "-" for item in self.items)

    @property
    def backtracks(self) -> bool:
        """A repeated item can swallow what the next required item needs, and must then give it back."""
        for index, item in enumerate(self.items):
            if item.repeat in ("*", "+"):
                required = next((later for later in self.items[index + 1 :] if later.repeat in ("", "+")), None)
                if required and item.characters & required.characters:
                    return True
        return False

    def result(self, position: int) -> list[Item] | None:
        """The items behind one of the values that `match` gives."""
        results = self.captures or [self.items]
        return results[position] if position < len(results) else None


def read_pattern(text: str) -> Pattern | None:
    """None if the pattern is malformed."""
    items: list[Item] = []
    captures: list[list[Item]] = []
    open_captures: list[list[Item]] = []
    position = int(text.startswith("^"))
    while position < len(text) and text[position:] != "$":
        token = _TOKEN.match(text, position)
        if not token or (token["capture"] == ")" and not open_captures):
            return None
        if token["capture"] == "(":
            captures.append([])
            open_captures.append(captures[-1])
        elif token["capture"]:
            open_captures.pop()
        elif token["set"] or token["opaque"]:
            item = Item(_characters(token["set"]), token["repeat"]) if token["set"] else Item(_ALL)
            for holder in (items, *open_captures):
                holder.append(item)
        position = token.end()
    return None if open_captures else Pattern(items, captures, text.startswith("^") and text[position:] == "$")


def holds_only(items: list[Item] | None, characters: frozenset[str]) -> bool:
    return items is not None and all(item.characters <= characters for item in items)


def _characters(text: str) -> frozenset[str]:
    if not text.startswith("["):
        return _ALL if text == "." else _member(text)
    found: set[str] = set()
    for member in _SET_MEMBER.finditer(text[1:-1].removeprefix("^")):
        found.update(map(chr, range(ord(member[1]), ord(member[2]) + 1)) if member[1] else _member(member[0]))
    return _ALL - found if text.startswith("[^") else frozenset(found)


def _member(text: str) -> frozenset[str]:
    letter = text[-1]
    if len(text) == 1 or letter.lower() not in _CLASSES:
        return frozenset(letter)
    return _CLASSES[letter] if letter.islower() else _ALL - _CLASSES[letter.lower()]
