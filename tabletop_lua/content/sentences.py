"""The sentences of a game: the runtime's, then the bundled game's of the same rules, then its own."""

import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from tabletop_lua import paths
from tabletop_lua.content.expansion import Expander
from tabletop_lua.content.expressions import Expressions, Names, has_expression
from tabletop_lua.content.places import BROKEN, Map, Place, suggest
from tabletop_lua.content.reading import read_file
from tabletop_lua.content.report import Report
from tabletop_lua.content.sandbox import as_text
from tabletop_lua.faults import UsageError

_PLACEHOLDER = re.compile(r"\{(\w+)\}", re.ASCII)


class Sentence(str):
    """Text that can say where it was written, for a fault in a face that shows it."""

    key: str
    place: Place

    @property
    def origin(self) -> str:
        return f"{self.key} ({self.place})"


class SentenceTree(Mapping[str, Any]):
    """`text` in expressions. It takes a whole dotted key, or one step of it at a time."""

    def __init__(self, sentences: Mapping[str, str], prefix: str = "") -> None:
        self._sentences, self._prefix = sentences, prefix

    def __getitem__(self, key: str) -> Any:
        whole = f"{self._prefix}{key}"
        if whole in self._sentences:
            return self._sentences[whole]
        if any(other.startswith(whole + ".") for other in self._sentences):
            return SentenceTree(self._sentences, whole + ".")
        raise KeyError(key)

    def __iter__(self) -> Iterator[str]:
        below = (key.removeprefix(self._prefix) for key in self._sentences if key.startswith(self._prefix))
        return iter(dict.fromkeys(key.partition(".")[0] for key in below))

    def __len__(self) -> int:
        return sum(1 for _ in self)

    def __str__(self) -> str:
        raise ValueError(f"'{self._prefix[:-1]}' is a group of sentences; choose one of: {', '.join(self)}")

    def explain_missing(self, key: str) -> str:
        return f"there is no sentence '{self._prefix}{key}'; {suggest(key, self, 'add it to the text file')}"


class Sentences:
    def __init__(self, folder: Path, rules: str | None, lang: str, report: Report) -> None:
        self.by_key: dict[str, Sentence] = {}
        self.are_whole = rules is not None
        self._report = report
        self._placeholders: dict[str, set[str]] = {}
        self._folder = folder
        self._bundled = paths.CONTENT / rules if rules else None
        self._file = Path("text", f"{lang}.yaml")
        self._place = Place(str(folder / self._file))
        homes = [home for home in (folder, self._bundled) if home]
        languages = sorted({"en", *(file.stem for home in homes for file in home.glob("text/*.yaml"))})
        if lang not in languages:
            raise UsageError(f"{folder} has no text in the language '{lang}'; {suggest(lang, languages)}")

    def read(self, expander: Expander, expressions: Expressions, names: Names) -> None:
        runtime = paths.TEMPLATES / "runtime"
        self._lay(runtime, self._file if (runtime / self._file).exists() else Path("text/en.yaml"), expander, names)
        if self._bundled and self._bundled.resolve() != self._folder.resolve():
            # A sentence about something that this copy's rules no longer have is simply not inherited.
            ignored = Report()
            self._lay(self._bundled, self._file, Expander(expressions, ignored), names, ignored)
        self._lay(self._folder, self._file, expander, names)

    def require(self, keys: list[str]) -> None:
        tabs = {key.split(".")[1] for key in self.by_key if key.startswith("notebook.")}
        for key in [
            "title",
            "summary",
            *keys,
            *(f"notebook.{tab}.{part}" for tab in tabs for part in ("title", "body")),
        ]:
            if self.are_whole and key not in self.by_key:
                self._report.add(self._place, f"the sentence '{key}' is missing; add it")

    def _lay(self, folder: Path, file: Path, expander: Expander, names: Names, ignored: Report | None = None) -> None:
        if not (folder / file).exists() and not (folder / file).with_suffix(".yml").exists():
            return
        report = ignored or self._report
        source = read_file(folder, folder / file, report)
        if source is None:
            self.are_whole = False
            return
        # While another file has a fault, there is no telling whether an inherited sentence would fit.
        drops_failures = ignored and all(value is not BROKEN for value in names.values())
        layer: dict[str, Sentence] = {}
        for key, value, place in _flatten(source, ""):
            text = _fill(key, value, place, expander, names, report)
            if key in layer:
                report.add(place, f"'{key}' is given twice, on line {layer[key].place.line} and on line {place.line}")
            elif text is not None or not drops_failures:
                layer[key] = sentence = Sentence(text or "")
                sentence.key, sentence.place = key, place
                self._check_placeholders(sentence, report)
        # Replaced sentences keep their turn among the inherited ones, in the order of the file that replaces them.
        own_order = iter(layer)
        merged = self.by_key | layer
        self.by_key = {key: merged[key] for key in (next(own_order) if key in layer else key for key in merged)}

    def _check_placeholders(self, sentence: Sentence, report: Report) -> None:
        used = set(_PLACEHOLDER.findall(sentence))
        allowed = self._placeholders.setdefault(sentence.key, used)
        for name in used - allowed:
            advice = suggest(name, allowed) if allowed else "this sentence takes none"
            report.add(sentence.place, f"the game does not fill in {{{name}}} in '{sentence.key}'; {advice}")


def _flatten(mapping: Map, prefix: str) -> Iterator[tuple[str, object, Place]]:
    for key, value in mapping.items():
        if isinstance(value, Map):
            yield from _flatten(value, f"{prefix}{key}.")
        else:
            yield prefix + key, value, mapping.places[key]


def _fill(key: str, value: object, place: Place, expander: Expander, names: Names, report: Report) -> str | None:
    if value is BROKEN:
        return None
    if value is None and not place.typed:
        advice = 'write "" for no text, and put quotes around text that holds a comma or starts with #'
        report.add(place, f"'{key}' has no value; {advice}")
        return None
    if place.typed is not None and not has_expression(place.typed):
        return place.typed
    value = expander.expand(value, place, names)
    if isinstance(value, list | dict):
        report.add(place, f"'{key}' needs text, not a list; put quotes around text that starts with [")
        return None
    if value is BROKEN:
        report.doubt(place, f"'{key}' cannot be worked out")
        return None
    return as_text(value)
