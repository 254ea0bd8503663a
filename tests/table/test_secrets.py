"""Two games that differ only in Red's cards look the same to everybody else."""

from tests.table.scenes import CARDS

OTHER = CARDS | {"Red": ["sprint", "dinghy", "white_set", "white_set", "mixed_set", "full_holds"]}


def onlookers(game):
    """What Blue, a spectator and an unplayed seat see at every frame until the table is at rest."""
    frames = []
    for _ in range(25):
        frames.append([game.table.observe(colour) for colour in ("Blue", "Grey", "Purple")])
        game.table.advance(1 / 60)
    game.table.settle()
    return frames


def watch(scene, cards):
    game = scene(advanced=True, until="keep", cards=cards)
    game.table.input("Spectator", {"do": "join"})
    game.table.input("Spectator", {"do": "sit", "colour": "Grey"})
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
    game.table.input("Latecomer", {"do": "join"})
    game.table.input("Latecomer", {"do": "sit", "colour": "Purple"})
    seen.append(onlookers(game))
    return seen, game.shown("Red")["menu_Red_picture_1"]["image"]


def test_nobody_else_sees_anything_that_depends_on_a_hand_of_cards(scene):
    (one, read), (other, other_read) = watch(scene, CARDS), watch(scene, OTHER)
    assert (read, other_read) == ("card_canoe", "card_dinghy")
    assert one == other
