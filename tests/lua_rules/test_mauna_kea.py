"""What the table script relies on in Mauna Kea's rules, beyond what holds for every game."""

import json
from collections import Counter

import pytest
from lupa.lua52 import LuaError

from tests.lua_rules.harness import SEATS, plain
from tests.lua_rules.mauna_kea import rules_for


def test_forgetting_the_known_route_changes_nothing():
    rules, endings = rules_for("islet"), Counter()
    for seed in range(150):
        forgetful = None
        for state, action in rules.playout(seed):
            forgetful = forgetful or rules.tools.copy(state)
            forgetful.route_known = False
            rules.lua.apply(forgetful, action)
            rules.lua.apply(state, action)
            assert forgetful.stage == state.stage, (seed, action)
        endings[rules.lua.result(state).ending] += 1
    assert set(endings) == {"escaped", "killed", "supply", "no_boats", "no_route", "last_round"}


@pytest.mark.parametrize(
    "text",
    [
        None,
        7,
        "",
        " ",
        "end ",
        " end",
        "end now",
        "play",
        "play dinghy",
        "play  rope",
        "berth 01",
        "berth 4",
        "site S1 4",
        "lay JJJJ A1 1",
        "lay JWJW A1 2",
        "lay JJJJ J1 0",
        "lay star-bend A1 0",
        "step E4se",
        "step E4se E4ne with",
        "step E4se E4ne with JJJW JJJJ",
        "step E4se E4ne with star-bend",
        "load",
        "load E4se grey white",
        "board",
        "board with JJJJ",
        "keep rope sprint",
    ],
)
def test_text_that_cannot_be_read_is_malformed(text):
    rules = rules_for("standard")
    assert rules.lua.refusal(rules.setup(2, advanced=True), text) == "malformed"


def test_an_illegal_action_raises_and_changes_nothing():
    rules = rules_for("standard")
    state = rules.setup(2, advanced=False)
    rules.lua.apply(state, "site S10 0")
    before = plain(state)
    with pytest.raises(LuaError, match="illegal action 'site S10 1': impossible"):
        rules.lua.apply(state, "site S10 1")
    assert plain(state) == before


def test_cards_are_known_to_their_owner_alone():
    rules = rules_for("standard")
    cards = [*rules.data["cards"]["actions"], *(task["id"] for task in rules.data["cards"]["tasks"])]
    for state, action in rules.playout(1):
        if rules.lua.view(state).phase == "deploy":
            break
        for event in rules.lua.apply(state, action).values():
            for seat in [None, *SEATS]:
                told = json.dumps(plain(rules.lua.seen(event, seat)))
                secret = event.type in {"dealt", "kept"} and seat == event.seat
                assert any(f'"{card}"' in told for card in cards) == secret
    for seat in [None, *SEATS]:
        for player in plain(rules.lua.view(state, seat))["players"]:
            assert (player["card_count"], len(player["cards"])) == (4, 4 if player["seat"] == seat else 0)
