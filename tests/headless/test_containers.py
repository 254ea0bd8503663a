"""Decks and bags."""

import pytest

from tabletop_lua.headless import ScriptError
from tests.headless.tiny import card, deck, do, objects, running, said, table_of, thing

DECK = "local deck = getObjectFromGUID('dec000') "
BAG = "local bag = getObjectFromGUID('ba6000') "


def bag(order=0, name="Bag"):
    contents = [thing("aaaaaa", Nickname="old"), thing("bbbbbb", Nickname="new")]
    return thing("ba6000", x=8.0, name=name, Bag={"Order": order}, ContainedObjects=contents)


def kinds(table):
    table.settle()
    return sorted(seen["name"] for seen in objects(table).values())


@pytest.mark.parametrize(("request_", "taken"), [("", 1), ("top = false", 3), ("index = 1", 2), ("guid = 'ca0003'", 3)])
def test_take_object_picks(request_, taken):
    table = running(
        DECK + f"local c = deck.takeObject({{{request_}}}) print(c.getName()) print(c.spawning)", [deck(1, 2, 3)]
    )
    assert said(table) == [f"card {taken}", "true"]


@pytest.mark.parametrize("request_", ["index = 0, guid = 'ca0001'", "index = 3", "guid = 'absent'"])
def test_take_object_refuses(request_):
    with pytest.raises(ScriptError, match="takeObject"):
        running(DECK + f"deck.takeObject({{{request_}}})", [deck(1, 2, 3)])


@pytest.mark.parametrize(("request_", "flip"), [("flip = true", 0), ("flip = true, rotation = {0, 0, 180}", 180)])
def test_rotation_overrides_flip(request_, flip):
    table = running(DECK + f"deck.takeObject({{{request_}}})", [deck(1, 2, 3)])
    table.settle()
    assert objects(table)["ca0001"]["rotation"][2] == flip
    assert objects(table)["dec000"]["card"]["index"] == 2


def test_a_deck_vanishes_at_one_card():
    code = "print(deck.remainder) deck.takeObject({}) print(deck.remainder.getName())"
    table = running(DECK + code + " Wait.frames(function() print(deck.isDestroyed()) end)", [deck(1, 2)])
    assert kinds(table) == ["Card", "Card"]
    assert said(table) == ["nil", "card 2", "true"]


def test_the_last_card_cannot_be_taken_from_the_deck():
    with pytest.raises(ScriptError, match="is one no longer"):
        running(DECK + "deck.takeObject({}) deck.takeObject({})", [deck(1, 2)])


def test_contents_are_records_and_cannot_be_found_by_guid():
    code = "local e = deck.getObjects()[1] print(type(e) .. e.index .. e.name) print(getObjectFromGUID(e.guid))"
    assert said(running(DECK + code, [deck(1, 2)])) == ["table0card 1", "nil"]


@pytest.mark.parametrize(("allow", "left"), [("true", ["Deck"]), ("false", ["Card", "Card"])])
def test_dropped_cards_merge_unless_vetoed(allow, left):
    table = table_of(f"function tryObjectEnterContainer() return {allow} end", [card(1), card(2, x=5.0)])
    do(table, "lift", "ca0002")
    do(table, "drop", "ca0002", x=0.3, z=0)
    assert kinds(table) == left


def test_cards_that_the_script_moves_merge_too_and_their_references_die():
    code = (
        "local c = getObjectFromGUID('ca0002') c.setPositionSmooth({0, 1, 0}) Wait.time(function() c.getName() end, 2)"
    )
    table = running(code, [card(1), card(2, x=5.0)])
    with pytest.raises(ScriptError, match="destroyed"):
        table.settle()


def test_card_on_card_gives_a_new_deck_that_saves_whole():
    code = "print(getObjectFromGUID('ca0001').putObject(getObjectFromGUID('ca0002')).type)"
    table = running(code, [card(1), card(2, x=5.0)])
    table.settle()
    saved = table.save()["ObjectStates"][-1]
    assert said(table) == ["Deck"]
    assert saved["DeckIDs"] == [each["CardID"] for each in saved["ContainedObjects"]]
    assert (sorted(saved["DeckIDs"]), list(saved["CustomDeck"])) == ([101, 102], ["1"])


def test_a_copied_card_keeps_its_sheet():
    code = "local d = getObjectFromGUID('ca0001').getData() print(d.CustomDeck[1].FaceURL)"
    table = running(code + " spawnObjectData({data = d, position = {9, 1, 0}})", [card(1)])
    assert (said(table), [seen["card"]["face"] for seen in objects(table).values()]) == (["faces"], ["faces"] * 2)


@pytest.mark.parametrize(("handled", "count"), [("true", 1), ("false", 3)])
def test_typing_a_number_draws_unless_the_handler_returns_true(handled, count):
    table = table_of(f"function onObjectNumberTyped() return {handled} end", [deck(1, 2, 3, 4)])
    do(table, "number", "dec000", number=2)
    assert len(kinds(table)) == count


def test_grouping_makes_one_deck():
    table = table_of("", [card(1), card(2, x=5.0), card(3, x=9.0)])
    do(table, "group", "ca0001", guids=["ca0002", "ca0003"])
    assert kinds(table) == ["Deck"]


def test_shuffling_follows_the_seed():
    def order(seed):
        table = table_of("", [deck(0, 1, 2, 3, 4, 5)], seed=seed)
        do(table, "randomize", "dec000")
        return table.save()["ObjectStates"][-1]["DeckIDs"]

    assert order(1) == order(1) != order(2)
    assert sorted(order(1)) == list(range(100, 106))


@pytest.mark.parametrize(("order", "names"), [(0, ["new", "old"]), (1, ["old", "new"])])
def test_a_bag_empties_in_its_order_and_stays(order, names):
    code = "for _ = 1, 2 do print(bag.takeObject({}).getName()) end print(bag.takeObject({})) print(bag.getQuantity())"
    assert said(running(BAG + code, [bag(order)])) == [*names, "nil", "0"]


def test_a_guid_in_use_is_replaced_on_leaving_a_bag():
    code = "bag.takeObject({guid = 'aaaaaa', callback_function = function(o) print(o.guid == 'aaaaaa') end})"
    table = running(BAG + code, [bag(), thing("aaaaaa")])
    table.settle()
    assert said(table) == ["false"]


def test_a_piece_dropped_on_a_bag_falls_in():
    table = table_of(
        "function onObjectEnterContainer(b, o) print(o.guid .. b.getQuantity()) end", [bag(), thing("cccccc")]
    )
    do(table, "lift", "cccccc")
    do(table, "drop", "cccccc", x=8, z=0)
    assert (kinds(table), said(table)) == (["Bag"], ["cccccc3"])
