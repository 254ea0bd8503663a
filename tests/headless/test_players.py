"""Seats, messages and turns."""

import pytest

from tabletop_lua.headless import GestureError, ScriptError, Table
from tests.headless.tiny import click, do, running, said, save_of, table_of

TURN = "function onPlayerTurn(player, last) print(player.color .. ' after ' .. (last and last.color or '-')) end"


@pytest.mark.parametrize(
    "code",
    ["broadcastToColor('a', 'Green', 'Red')", "printToColor('a', 'Grey', 'Red')", "Player.Green.broadcast('a')"],
)
def test_a_message_to_an_empty_seat_throws(code):
    with pytest.raises(ScriptError, match="nobody sits"):
        running(code)


@pytest.mark.parametrize("colour", ["Grey", "red"])
def test_there_is_no_player_grey(colour):
    with pytest.raises(ScriptError, match="does not exist"):
        running(f"local _ = Player.{colour}")


def test_player_values_are_never_equal_and_an_empty_seat_has_no_name():
    code = "print(Player.Red == Player.Red) print(Player.Green.steam_name) print(Player.Green.seated)"
    assert said(running(code)) == ["false", "nil", "false"]


def test_private_messages_reach_one_person_and_stay_with_them():
    table = running("printToAll('all', 'White') broadcastToColor('yours', 'Blue', 'White') print('host')")
    assert [said(table, seat) for seat in ("Red", "Blue", "Grey")] == [["all", "host"], ["all", "yours"], ["all"]]
    table.input("Bob", {"do": "sit", "colour": "Grey"})
    assert [said(table, seat) for seat in ("Blue", "Grey")] == [["all"], ["all", "yours"]]


def test_chat_swallows_markup():
    assert said(running("printToAll('[b]Bob [1]', 'White')")) == ["Bob [1]"]


@pytest.mark.parametrize(
    ("colour", "message"), [("Green", "needs a hand zone"), ("Red", "is taken"), ("Black", "host")]
)
def test_seats_that_cannot_be_taken(colour, message):
    with pytest.raises(GestureError, match=message):
        table_of().input("Bob", {"do": "sit", "colour": colour})


def test_coming_and_going():
    table = table_of(
        "function onPlayerConnect(p) print(p.steam_name .. p.color .. tostring(p.admin)) end"
        " function onPlayerChangeColor(c) print(c) end"
        " function onPlayerDisconnect(p) print(p.steam_name .. p.color) end"
    )
    table.input("Bob", {"do": "leave"})
    assert said(table) == ["AnnGreytrue", "Red", "BobGreyfalse", "Blue", "BobBlue", "Grey"]


def test_a_spectator_can_click_but_not_touch():
    script = "function sit(p) print(p.admin) p.changeColor('Red') print(p.color) print(Player.Red.steam_name) end"
    table = Table(save_of(script, xml='<Button id="sit" onClick="sit"/>'))
    for person in ("Ann", "Bob"):
        table.input(person, {"do": "join"})
    table.input("Ann", {"do": "promote", "person": "Bob"})
    with pytest.raises(GestureError, match="spectator"):
        do(table, "lift", person="Bob")
    click(table, "sit", "Bob")
    assert said(table, "Grey") == ["true", "Grey", "Bob"]
    assert do(table, "lift", person="Bob")


def test_look_at_moves_one_camera():
    table = running("Player.Blue.lookAt({position = {1, 2, 3}, pitch = 60, yaw = 90, distance = 30})")
    assert table.observe("Blue")["camera"] == {"position": [1, 2, 3], "pitch": 60, "yaw": 90, "distance": 30}
    assert table.observe("Red")["camera"] is False


def test_end_turn_passes_the_turn():
    table = running("Turns.type = 2 Turns.order = {'Blue', 'Red'} Turns.enable = true", handlers=TURN)
    table.settle()
    with pytest.raises(GestureError, match="whose turn it is"):
        table.input("Ann", {"do": "end_turn"})
    table.input("Bob", {"do": "end_turn"})
    assert (said(table), table.observe("Grey")["turn"]) == (["Blue after -", "Red after Blue"], "Red")


def test_the_script_s_own_changes_fire_the_event_sometimes_at_once_and_sometimes_later():
    table = running("Turns.enable = true print('a') Turns.turn_color = 'Blue' print('b')", handlers=TURN)
    table.settle()
    assert said(table) == ["a", "Blue after Red", "b", "Red after -"]


def test_no_turn_event_while_turns_are_off():
    table = running("Turns.turn_color = 'Blue'", handlers=TURN)
    table.settle()
    assert (said(table), table.observe("Red")["turn"]) == ([], "")


def test_hotseat_doubles_the_event_keeps_turns_on_and_shares_one_id():
    code = "Turns.enable = false print(Player.Red.steam_id == Player.Blue.steam_id) Turns.turn_color = 'Blue'"
    table = running(code, handlers=TURN, hotseat=True)
    table.settle()
    assert said(table) == ["true", "Blue after -", "Blue after -"]


def test_a_notebook_tab_with_a_colour_is_private():
    table = running("Notes.addNotebookTab({title = 'all'}) Notes.addNotebookTab({title = 'mine', color = 'Red'})")
    assert [len(table.observe(seat)["notebook"]) for seat in ("Red", "Blue", "Black")] == [2, 1, 2]
