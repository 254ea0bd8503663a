"""The stand-in refuses what TTS lacks, and says so when it lacks something itself."""

import pytest

from tabletop_lua.headless import GestureError, ScriptError, Table
from tabletop_lua.tts import global_names
from tests.headless.tiny import click, frames, running, said, save_of, table_of, thing


@pytest.mark.parametrize(
    ("code", "message"),
    [
        ("block.getPositon()", "Object.getPositon does not exist"),
        ("local _ = block.colour", "Object.colour does not exist"),
        ("block.mine = 1", "Object.mine does not exist"),
        ("block.spawning = false", "read-only"),
        ("block.interactable = 0", "must be a valid bool"),
        ("block:getPosition()", "a dot, not a colon"),
        ("Wait:frames(print)", "a dot, not a colon"),
        ("block.setName(1)", "name must be a valid string"),
        ("block.setName()", "name must be a valid string, not this nil"),
        ("block.getName(1)", "at most 0 arguments"),
        ("block.setPosition({1, 2})", "valid Vector"),
        ("block.setPosition({0/0, 1, 2})", "valid Vector"),
        ("block.highlightOn({255, 0, 0})", "valid Color"),
        ("block.highlightOn('red')", "valid Color"),
        ("block.createButton({label = 'a'})", "click_function must be"),
        ("block.createButton({click_function = 'a', lable = 'a'})", "has no key lable"),
        ("Wait.frames(1, print)", "valid function"),
        ("Wait.frames(print, 1.5)", "valid int"),
        ("Global.setVectorLines({points = {}})", "points must be"),
        ("Turns.disable_interactions = true", "does not exist"),
        ("local _ = Player.Action.Drop", "does not exist"),
        ("for _ in pairs(block) do end", "cannot be iterated"),
        ("local d = block.getData() d.Loked = true spawnObjectData({data = d})", "has no key Loked"),
        ("local d = block.getData() d.Locked = 'yes' spawnObjectData({data = d})", "Locked cannot be a string"),
    ],
)
def test_misuse_throws(code, message):
    with pytest.raises(ScriptError, match=message):
        running(code)


@pytest.mark.parametrize(
    "code",
    ["block.addForce({0, 1, 0})", "local _ = block.mass", "Physics.getGravity()", "flipTable()", "Vector():lerp()"],
)
def test_a_real_member_that_is_not_modelled_throws_even_through_pcall(code):
    with pytest.raises(ScriptError, match="is not modelled"):
        running(f"pcall(function() {code} end)")


def test_a_script_on_an_object_is_refused():
    with pytest.raises(ScriptError, match="not modelled"):
        table_of(objects=[thing("aaaaaa", LuaScript="print(1)")])


def test_what_the_documentation_omits_in_examples_may_be_omitted():
    assert said(running("block.setPositionSmooth({1, 2, 3}) broadcastToAll('hello')")) == ["hello"]


def test_the_script_has_exactly_the_globals_of_tts():
    assert set(said(running("for name in pairs(_G) do print(name) end"))) == global_names() | {"run"}
    assert said(running("print(os.getenv) print(type(block)) print(type(block.getPosition()))")) == [
        *("nil", "userdata", "table")
    ]


def test_an_error_names_its_line_and_callers_and_the_table_goes_on():
    script = (
        "function inner()\n  UI.show('nothing')\nend\nfunction outer()\n  inner()\nend\nfunction fine() print(1) end"
    )
    table = table_of(script, xml='<Button id="a" onClick="outer"/><Button id="b" onClick="fine"/>')
    with pytest.raises(ScriptError) as raised:
        click(table, "a")
    assert raised.value.places == [("script", 2), ("script", 5)]
    assert str(raised.value).startswith("script:2: the UI has no element")
    click(table, "b")
    assert said(table) == ["1"]


def test_a_syntax_error_names_its_line():
    with pytest.raises(ScriptError, match=r"^script:2: "):
        Table(save_of("local a = 1\nlocal = 2"))


def test_an_error_in_a_wait_is_raised_by_advance():
    table = running("Wait.frames(function() error('late') end, 3)")
    frames(table, 2)
    with pytest.raises(ScriptError, match="late"):
        frames(table, 1)


@pytest.mark.parametrize(
    ("person", "gesture", "message"),
    [
        ("Ann", {"do": "juggle"}, "not a gesture"),
        ("Ann", {"do": "drop", "guid": "aaaaaa", "x": 1}, "needs z"),
        ("Ann", {"do": "drop", "guid": "aaaaaa", "x": 1, "z": float("nan")}, "must be a number"),
        ("Ann", {"do": "drop", "guid": "aaaaaa", "x": 1, "z": 1}, "has not lifted"),
        ("Ann", {"do": "lift", "guid": "aaaaaa", "hard": True}, "takes no hard"),
        ("Ann", {"do": "lift", "guid": "bbbbbb"}, "no object"),
        ("Ann", {"do": "join"}, "already"),
        ("Eve", {"do": "lift", "guid": "aaaaaa"}, "has not joined"),
    ],
)
def test_impossible_gestures(person, gesture, message):
    with pytest.raises(GestureError, match=message):
        table_of().input(person, gesture)
