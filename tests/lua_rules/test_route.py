"""The fill on row masks against MK-49 spelled out square by square."""

import itertools
import random
from collections import Counter

import pytest

from tests.lua_rules.harness import plain
from tests.lua_rules.positions import sketchbook_for


def docks_of(berth):
    corners = {"north": [(0, 0), (1, 0)], "east": [(1, 0), (1, 1)], "south": [(0, 1), (1, 1)], "west": [(0, 0), (0, 1)]}
    cells = [(ord(cell[0]) - 65, int(cell[1:]) - 1) for cell in berth["cells"]]
    return {(2 * column + i, 2 * row + j) for column, row in cells for i, j in corners[berth["side"]]}


def reach(team, walkable, landing, flights, flight_range):
    reached = set(team)
    for flight in range(flights + 1):
        if flight:
            span = range(-flight_range, flight_range + 1)
            hops = [(i, j) for i in span for j in span if abs(i) + abs(j) <= flight_range]
            reached |= {(x + i, y + j) for x, y in reached for i, j in hops} & landing
        edge = reached
        while edge:
            edge = {near for x, y in edge for near in [(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)]}
            edge = (edge & walkable) - reached
            reached = reached | edge
    return reached


def random_ground(book, dice):
    lava, mountain = dice.uniform(0, 0.75), dice.uniform(0.1, 0.7)
    ground = {}
    for x, y in itertools.product(range(0, book.width, 2), range(0, book.height, 2)):
        whole = dice.choices(["L", ".", ""], [lava, 0.2, 1 - lava])[0]
        for square in itertools.product((x, x + 1), (y, y + 1)):
            ground[square] = whole or ("M" if dice.random() < mountain else dice.choice("JW"))
    return ground


@pytest.mark.parametrize(("name", "boards"), [("standard", 300), ("islet", 300), ("largest", 80)])
def test_stuck_is_what_a_plain_flood_fill_says(name, boards):
    book, dice, verdicts = sketchbook_for(name), random.Random(49), Counter()
    data = book.rules.data
    for board in range(boards):
        ground = random_ground(book, dice)
        spots = [square for square, kind in ground.items() if kind in "JWM"]
        if len(spots) < 6:
            continue
        dice.shuffle(spots)
        teams = [[spots.pop() for _ in range(dice.randint(1, 2))] for _ in range(dice.randint(2, 3))]
        cards = [["rope"] * (dice.random() < 0.2) + ["helicopter"] * dice.choice([0, 0, 0, 1, 2, 3]) for _ in teams]
        boats = dice.sample(range(len(data["berths"])), dice.randint(1, 3))
        supply, rope_played = dice.choice(["bag", "hand", "none"]), dice.random() < 0.15

        state = book.draw(lambda x, y, ground=ground: ground[x, y], teams, cards, boats)
        state.rope = rope_played
        state.terrain_in_bag = int(supply == "bag")
        state.players[2].hand = book.rules.table(["JJJJ"] * (supply == "hand"))

        landing = {square for square, kind in ground.items() if kind in ("JW" if supply == "none" else "JW.")}
        mountains = {square for square, kind in ground.items() if kind == "M"}
        docks = set().union(*(docks_of(data["berths"][berth]) for berth in boats))
        flight_range = data["cards"]["actions"]["helicopter"]["range"]
        stuck = True
        for seat, (team, held) in enumerate(zip(teams, cards, strict=True)):
            walkable = landing | mountains if "rope" in held or (rope_played and seat == 0) else landing
            stuck = stuck and not docks & reach(team, walkable, landing, held.count("helicopter"), flight_range)
        assert book.rules.module("rules.route").is_stuck(book.game, state) == stuck, board
        verdicts[stuck] += 1
    assert min(verdicts[True], verdicts[False]) > boards / 10


def corridor(row):
    """Squares from the west coast along the row of the northmost dock of berth P8; all else is mountain."""
    return lambda x, y: row[x] if y == 4 and x < len(row) else "M"


def types_of(book, state, *actions):
    return [event["type"] for action in actions for event in plain(book.rules.lua.apply(state, action))]


def walled_in(ground, square, cards):
    book = sketchbook_for("standard")
    state = book.draw(ground, [[square], [(16, 16)]], [cards, []], boats=[7])
    state.pool = 9
    return book, state


def test_a_step_off_a_mountain_can_lose_the_last_route():
    book, state = walled_in(corridor("JJMJ"), (2, 4), ["sprint"])
    assert types_of(book, state, "play sprint") == ["played"]
    assert types_of(book, state, "step B3nw B3ne") == ["stepped", "over"]


def test_a_rope_that_lapses_can_lose_the_last_route():
    book, state = walled_in(corridor("JJMJ"), (3, 4), ["rope"])
    assert types_of(book, state, "play rope") == ["played"]
    assert types_of(book, state, "end") == ["ended", "over"]


def test_a_helicopter_flown_the_wrong_way_can_lose_the_last_route():
    book, state = walled_in(corridor("JJMJJJ"), (3, 4), ["helicopter"])
    assert types_of(book, state, "step B3ne C3nw") == ["stepped"]
    assert types_of(book, state, "play helicopter C3nw C3ne") == ["played", "flew", "over"]


def test_spending_the_last_terrain_tile_closes_the_empty_cells():
    book, state = walled_in(corridor("JJ..JJ"), (4, 4), [])
    state.terrain_in_bag, state.players[1].hand = 0, book.rules.table(["JJJJ"])
    assert types_of(book, state, "step C3nw C3ne") == ["stepped"]
    assert types_of(book, state, "step C3ne C3nw with JJJJ") == ["stepped", "over"]


def test_a_tile_laid_across_the_last_route_ends_the_game():
    book, state = walled_in(corridor("JJ..JJ"), (4, 4), [])
    state.players[1].hand = book.rules.table(["JMJM"])
    assert types_of(book, state, "step C3nw C3ne") == ["stepped"]
    assert types_of(book, state, "lay JMJM B3 0") == ["laid", "over"]
