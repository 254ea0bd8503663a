"""Snap points, hand zones, and drawing by hand."""

import pytest

from tabletop_lua.headless import GestureError
from tests.headless.tiny import block, card, deck, do, objects, running, said, save_of, seated, table_of, thing

POINT = {"Position": {"x": 5.0, "y": 1.0, "z": 5.0}}
TURNING = POINT | {"Rotation": {"x": 0.0, "y": 90.0, "z": 0.0}}


def move(table, x, z, guid="aaaaaa", **keys):
    assert do(table, "lift", guid)
    do(table, "drop", guid, x=x, z=z, **keys)
    table.settle()


@pytest.mark.parametrize(
    ("point", "keys", "x", "expected"),
    [
        (POINT, {}, 5.5, (5, 30)),
        (POINT, {}, 6.5, (6.5, 30)),
        (POINT, {"Snap": False}, 5.5, (5.5, 30)),
        (TURNING, {"Tags": ["boat"]}, 5.5, (5, 90)),
        (POINT | {"Tags": ["Tile"]}, {"Tags": ["boat", "tile"]}, 5.5, (5, 30)),
        (POINT | {"Tags": ["Tile"]}, {"Tags": ["boat"]}, 5.5, (5.5, 30)),
        (POINT | {"Tags": ["Tile"]}, {}, 5.5, (5.5, 30)),
    ],
)
def test_a_dropped_piece_snaps_by_reach_and_tag(point, keys, x, expected):
    table = seated(save_of(objects=[thing("aaaaaa", **keys)], SnapPoints=[point]))
    move(table, x, 5, spin=30)
    assert (block(table)["position"][0], block(table)["rotation"][1]) == expected


@pytest.mark.parametrize(
    ("keys", "hidden"), [({"Hands": True}, True), ({}, False), ({"Hands": True, "Locked": True}, False)]
)
def test_a_hand_zone_holds_and_hides_only_a_loose_piece_made_for_hands(keys, hidden):
    piece = thing("aaaaaa", z=-30.0, Nickname="secret", **keys)
    table = running("print(#Player.Red.getHandObjects() .. #Player.Blue.getHandObjects())", [piece])
    assert said(table) == ["10" if hidden else "00"]
    names = [objects(table, seat)["aaaaaa"]["nickname"] for seat in ("Red", "Black", "Blue", "Grey")]
    assert names == ["secret"] * 2 + ["" if hidden else "secret"] * 2


def test_others_see_the_back_of_a_card_in_a_hand():
    table = table_of("", [card(1, z=-30.0)])
    assert [objects(table, seat)["ca0001"]["card"]["face"] for seat in ("Red", "Blue")] == ["faces", "back"]


def test_drawing_by_hand_holds_the_top_card():
    table = table_of("function onObjectPickUp(colour, object) print(colour .. object.getName()) end", [deck(3, 1, 2)])
    assert do(table, "draw", "dec000", "Bob")
    table.settle()
    assert said(table) == ["Bluecard 3"]
    assert objects(table)["ca0003"]["held_by"] == "Blue"


def test_drawing_can_be_vetoed_and_needs_a_container():
    table = table_of("function onPlayerAction() return false end", [deck(3, 1, 2), thing("aaaaaa", 9.0)])
    assert not do(table, "draw", "dec000")
    with pytest.raises(GestureError, match="not a bag or a deck"):
        do(table, "draw")
