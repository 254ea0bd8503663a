"""What the table script relies on, over seeded games on several islands."""

import json
import random
from collections import Counter

import pytest
from lupa.lua52 import LuaError

from tests.lua_rules.harness import SEATS, plain, rules_for

ISLANDS = [("standard", 2), ("islet", 24), ("largest", 2)]


@pytest.mark.parametrize(("name", "games"), ISLANDS)
def test_a_state_plays_on_alike_after_a_trip_through_json(name, games):
    rules = rules_for(name)
    for seed in range(games):
        twin = None
        for number, (state, action) in enumerate(rules.playout(seed)):
            if number % 20 == 0:
                twin = rules.table(json.loads(json.dumps(plain(state), sort_keys=True)))
                assert rules.legal(twin) == rules.legal(state)
                assert plain(rules.lua.view(twin, "Yellow")) == plain(rules.lua.view(state, "Yellow"))
            assert plain(rules.lua.apply(twin, action)) == plain(rules.lua.apply(state, action))
        assert plain(rules.lua.result(twin)) == plain(rules.lua.result(state))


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


def test_states_views_events_and_rule_data_share_no_table():
    rules = rules_for("islet")
    data = rules.table(rules.data)
    engine = rules.module("rules").new(data)
    for seed in range(12):
        for state, action in rules.playout(seed):
            events = engine.apply(state, action)
            views = engine.view(state, "Yellow"), engine.view(state)
            assert rules.tools.first_shared(data, state, events, *views, engine.result(state)) is None


def near_misses(texts, words, dice):
    """Texts one word away from the given ones."""
    for text in texts:
        parts = text.split()
        place = dice.randrange(len(parts))
        word = dice.choice(words)
        yield " ".join([*parts[:place], word, *parts[place + 1 :]])
        yield " ".join([*parts[: place + 1], word, *parts[place + 1 :]])
        yield " ".join(parts[:place] + parts[place + 1 :])
        yield " ".join([*parts[: place + 1], *parts[place:]])


def test_an_action_is_refused_exactly_when_it_is_not_listed():
    rules, dice, codes = rules_for("islet"), random.Random(1), set()
    for seed in range(24):
        earlier = []
        for state, action in rules.playout(seed):
            legal = rules.legal(state)
            listed = set(legal)
            assert len(listed) == len(legal) == len(rules.lua.legal(state)[1])
            earlier += [action, dice.choice(legal)]
            tried = [action, "end", *dice.choices(legal, k=4), *dice.choices(earlier[-40:], k=6), dice.choice(earlier)]
            words = " ".join(tried).split()
            for text in [*tried, *near_misses(tried, words, dice)]:
                code = rules.lua.refusal(state, text)
                assert (code is None) == (text in listed), (seed, text, code)
                codes.add(code)
            rules.lua.apply(state, action)
        assert rules.legal(state) == []
        assert rules.lua.refusal(state, "end") == "game_over"
    assert len(codes) > 20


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


@pytest.mark.parametrize(
    ("seats", "start", "message"),
    [
        (SEATS[:1], "random", "no team size for 1 players"),
        (SEATS[:2], "Red", "Red is not one of the seats"),
        (["Red", "Red"], "random", "Red is listed twice"),
    ],
)
def test_setup_says_what_is_wrong_with_the_seats(seats, start, message):
    rules = rules_for("standard")
    with pytest.raises(LuaError, match=message):
        rules.lua.setup(rules.table({"advanced": False, "start": start}), rules.table(seats))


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
