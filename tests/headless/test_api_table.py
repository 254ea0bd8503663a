"""The table of API facts agrees with the extract of the official documentation, where that is at hand."""

import json
from pathlib import Path

import pytest

from tabletop_lua.tts import event_names, global_names
from tabletop_lua.tts.api import Parameter, Variable, documented

EXTRACT = Path(__file__).resolve().parents[3] / "shared" / "tts" / "api.json"


@pytest.fixture(scope="module")
def extract():
    if not EXTRACT.is_file():
        pytest.skip("the extract of the API documentation is not beside this checkout")
    return json.loads(EXTRACT.read_text(encoding="utf-8"))


def parameters(entries):
    return tuple(
        Parameter(
            entry["name"],
            entry.get("type") or "any",
            entry.get("optional", False),
            parameters(entry.get("fields", [])) if entry.get("type") == "table" else (),
        )
        for entry in entries
    )


def test_classes_agree(extract):
    classes = documented().classes
    assert classes.keys() == extract["classes"].keys()
    for name, expected in extract["classes"].items():
        assert classes[name].variables == {
            key: Variable(entry["type"] or "any", entry.get("read_only", False))
            for key, entry in expected["variables"].items()
        }
        assert classes[name].functions == {
            key: parameters(entry["params"]) for key, entry in expected["functions"].items()
        }


def test_events_and_enumerations_agree(extract):
    api = documented()
    ours = {name: (scope, found) for scope, events in api.events.items() for name, found in events.functions.items()}
    assert ours == {name: (entry["scope"], parameters(entry["params"])) for name, entry in extract["events"].items()}
    assert api.enums == {name: tuple(values) for name, values in extract["enums"].items()}


def test_globals_are_those_of_the_sandbox():
    assert {"spawnObjectData", "Wait", "Global", "pcall", "print"} <= global_names()
    assert not {"load", "require", "io", "debug", "unpack", "Object"} & global_names()


def test_events_are_those_of_the_global_script():
    assert {"onLoad", "tryObjectRotate"} <= event_names()
    assert "onDrop" not in event_names()
