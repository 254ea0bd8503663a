"""Two games that differ only in Red's cards look the same to everybody else."""

from tests.table.mauna_kea.positions import CARDS
from tests.table.scenes import arrive, onlookers

OTHER = CARDS | {"Red": ["sprint", "dinghy", "white_set", "white_set", "mixed_set", "full_holds"]}


def watch(scene, cards):
    game = scene(advanced=True, until="keep", cards=cards)
    arrive(game.table, "Spectator", "Grey")
    seen = [onlookers(game)]
    for picture in (1, 2, 4, 6):
        game.red.do("click", id=f"menu_Red_picture_{picture}")
        seen.append(onlookers(game))
    game.red.do("click", id="menu_Red_main")
    seen.append(onlookers(game))
    game.red.do("click", id="menu_Red_card_2")
    seen.append(onlookers(game))
    game.table.reload()
    seen.append(onlookers(game))
    arrive(game.table, "Latecomer", "Purple")
    seen.append(onlookers(game, ("Purple",), 1.5))
    return seen, game.shown("Red")["menu_Red_picture_1"]["image"]


def test_nobody_else_sees_anything_that_depends_on_a_hand_of_cards(scene):
    (one, read), (other, other_read) = watch(scene, CARDS), watch(scene, OTHER)
    assert (read, other_read) == ("card_canoe", "card_dinghy")
    assert one == other
