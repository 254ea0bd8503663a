"""A small game with stand-in assets, whose save is quick to compose and to audit."""

from pathlib import Path

from PIL import Image

from tabletop_lua.art import Asset, Assets, Model, Sheet
from tabletop_lua.content import Card, Deck, Die, Fixture, Game, Info, Piece, Seat, Table
from tabletop_lua.save import compose, file_url
from tabletop_lua.script import Module, Script, bundle

TRIANGLE = "v 0 0 0\nv 1 0 0\nv 0 0 1\nvt 0 0\nvn 0 1 0\nf 1/1/1 2/1/1 3/1/1\n"
MAIN = """function onLoad(state) end
function onStart() end
function onPoke() end
return { click_function = "onPoke" }
"""
PAGE = """<Panel id="lobby" color="#102030" visibility="Red|Host">
  <Image image="banner" width="100%" offsetXY="0 -1.5"/>
  <Text>鯊 <b>and</b> <textcolor color="rgba(1,0,0,0.5)">more</textcolor></Text>
  <Button id="start" text="Don't"
    onClick="onStart"/>
</Panel>
<Button onClick="Global/onStart(again)"/>
"""


def lua(main: str = MAIN) -> str:
    return bundle([Module("main", "main.lua", main)], main="main")


def small_save(folder: Path, *, pieces=("board", "pawn"), counts=(2, 1), fixtures=None) -> dict:
    """`counts` has the number of copies of each card design."""

    def asset(name):
        path = folder / name
        if name.endswith(".obj"):
            path.write_text(TRIANGLE, encoding="utf-8")
        else:
            Image.new("RGB", (4, 4)).save(path)
        return Asset(name, path)

    cards = [Card.model_construct(id=f"c{index}", face="f", count=count) for index, count in enumerate(counts)]
    ids = [card.id for card in cards]
    sheets = [
        Sheet(asset(f"sheet{at}.png"), asset("back.png"), 10, 7, ids[at : at + 70]) for at in range(0, len(ids), 70)
    ]
    model = Model(asset("mesh.obj"), asset("texture.jpg"), asset("collider.obj"), (30, 0.2, 20))
    assets = Assets(
        models=dict.fromkeys(pieces, model),
        sheets={"deck": sheets},
        dice={"die": asset("die.png")},
        pictures={"banner": asset("banner.png")},
        surface=asset("surface.jpg"),
        thumbnail=asset("thumbnail.png"),
    )
    fixtures = fixtures or [Fixture.model_construct(id="main", piece="board", at=(3, -4), turn=270, height=0.5)]
    game = Game(
        name="small",
        folder=folder,
        lang="en",
        info=Info.model_construct(),
        rule_data={},
        player_counts=[2, 3],
        text={
            "title": "Small 鯊",
            "notebook.play.title": "Play",
            "notebook.play.body": "Go.",
            "notebook.end.title": "End",
        },
        faces={},
        pieces={
            name: Piece.model_construct(id=name, tint="#ff8000", material="cardboard" if name == "board" else "wood")
            for name in pieces
        },
        decks={"deck": Deck.model_construct(id="deck", back="f", cards=cards)},
        dice={"die": Die.model_construct(id="die")},
        table=Table.model_construct(
            seats=[Seat(colour="Red", at=(0, -30)), Seat(colour="Blue", at=(0, 30), facing=-180)], fixtures=fixtures
        ),
    )
    return compose(game, assets, Script(lua(), PAGE, (), lambda offset: None), lambda asset: file_url(asset.path))


def labelled(save: dict, label: str) -> dict:
    [found] = [found for found in save["ObjectStates"] if found["GMNotes"] == label]
    return found
