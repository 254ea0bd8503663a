"""How a simulated person plays a game at the table. A game supplies the manners, and `verify` the person."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, Protocol


class TableFaultError(Exception):
    """The table did not do what a player would expect."""


@dataclass(frozen=True)
class Piece:
    """One of the game's objects, as it is seen."""

    id: str
    kind: str
    guid: str
    x: float
    y: float
    z: float
    turn: float
    """Degrees clockwise from upright for the south seat."""
    level: bool
    locked: bool
    held: bool


class Person(Protocol):
    """Somebody in one seat, with a pointer."""

    @property
    def seat(self) -> str: ...

    def pieces(self) -> dict[str, Piece]:
        """What is on the table, by id."""

    def wait_for(self, condition: Callable[[], bool]) -> None:
        """Watches the table, frame by frame, until the condition holds."""

    def drag(self, piece: str, x: float, z: float, space: float, quarters: int | None = None) -> None:
        """Drops a piece carelessly in the space of that width, after turning it by keys to `quarters`."""

    def touch(self, piece: str, gesture: str) -> None:
        """Makes a `click`, `flip` or `randomize` on a piece."""

    def rest(self) -> None:
        """Waits until nothing more happens."""

    def labels(self) -> list[str]:
        """Of the buttons on the person's own panel."""

    def press(self, label: str) -> None:
        """Clicks the panel's button with this label, leafing through its pages if need be."""

    def pick(self, picture: str, nth: int = 0) -> None:
        """Clicks a picture on the panel."""


class Panel:
    """A person's panel, read by the game's own sentences."""

    def __init__(self, text: Mapping[str, str], person: Person) -> None:
        self.text, self.person = text, person

    def label(self, key: str, **values: object) -> str:
        return self.text[f"menu.{key}"].format(**values)

    def press(self, key: str, **values: object) -> None:
        self.person.press(self.label(key, **values))

    def press_if_asked(self, label: str) -> None:
        """The panel asks only where there is a choice."""
        if label in self.person.labels():
            self.person.press(label)

    def go_home(self) -> None:
        self.press_if_asked(self.text["table.back"])


class Manners(Protocol):
    """One game's gestures, and where its pieces belong. A state is the reference engine's."""

    def by_buttons(self, person: Person, state: Any, action: str) -> None:
        """Makes exactly this action with the panel alone."""

    def by_dragging(self, person: Person, state: Any, wish: Callable[[Any], str]) -> Callable[[Any], bool]:
        """Makes the move that `wish` starts, as a player would. Gives a test that the next state must pass."""

    def misplaced(self, pieces: list[Piece], state: Any) -> list[str]:
        """Every way in which a table at rest differs from the state."""
