"""Tiny saves for the stand-in's tests. A script reports through `print`, which reaches Ann, the host."""

from tabletop_lua.headless import Table

SHEET = {"FaceURL": "faces", "BackURL": "back", "NumWidth": 3, "NumHeight": 2}


def thing(guid, x=0.0, y=1.46, z=0.0, *, name="BlockSquare", spin=0.0, flip=0.0, **keys):
    transform = {"posX": x, "posY": y, "posZ": z, "rotX": 0.0, "rotY": spin, "rotZ": flip}
    return {"GUID": guid, "Name": name, "Transform": transform | {f"scale{axis}": 1.0 for axis in "XYZ"}, **keys}


def card(number, x=0.0, **keys):
    keys = {"CardID": 100 + number, "CustomDeck": {"1": SHEET}, "Nickname": f"card {number}", **keys}
    return thing(f"ca000{number}", x, 0.97, name="Card", **keys)


def deck(*numbers):
    cards = [card(number) for number in numbers]
    ids = [each["CardID"] for each in cards]
    return thing(
        "dec000", y=0.97, name="Deck", flip=180.0, DeckIDs=ids, CustomDeck={"1": SHEET}, ContainedObjects=cards
    )


def save_of(script="", objects=None, xml="", **keys):
    hands = [
        thing(f"f0000{n}", 20.0 * n, z=-30.0, name="HandTrigger", FogColor=c) for n, c in enumerate(("Red", "Blue"))
    ]
    objects = [thing("aaaaaa")] if objects is None else objects
    return {"LuaScript": script, "XmlUI": xml, "ObjectStates": hands + objects, **keys}


def seated(save, **options):
    """Ann, the host, sits at Red and Bob at Blue."""
    table = Table(save, **options)
    for person, colour in (("Ann", "Red"), ("Bob", "Blue")):
        table.input(person, {"do": "join"})
        table.input(person, {"do": "sit", "colour": colour})
    return table


def table_of(script="", objects=None, xml="", **options):
    return seated(save_of(script, objects, xml), **options)


def running(body, objects=None, xml="", *, handlers="", keys=None, **options):
    """A table at which `body` has just run, with `block` as the object aaaaaa."""
    script = f'function run() local block = getObjectFromGUID("aaaaaa") {body}\nend\n{handlers}'
    table = seated(save_of(script, objects, xml + '<Button id="run" onClick="run"/>', **(keys or {})), **options)
    click(table, "run")
    return table


def click(table, element, person="Ann"):
    return table.input(person, {"do": "click", "id": element})


def do(table, gesture, guid="aaaaaa", person="Ann", **keys):
    return table.input(person, {"do": gesture, "guid": guid, **keys})


def said(table, seat="Red"):
    return [line["text"] for line in table.observe(seat, "chat")["chat"]]


def objects(table, seat="Red"):
    return {seen["guid"]: seen for seen in table.observe(seat, "objects")["objects"]}


def block(table):
    return objects(table)["aaaaaa"]


def frames(table, count):
    table.advance(count / 60)
