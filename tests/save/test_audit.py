"""Each test breaks a good save in one way, and expects the finding at the right line."""

import copy

import pytest
from PIL import Image

from tabletop_lua.save import audit, file_url, local_path, save_text
from tests.save.small import MAIN, PAGE, TRIANGLE, labelled, lua, small_save

GONE = object()


@pytest.fixture
def save(tmp_path):
    return small_save(tmp_path)


def put(save, path, value):
    """Set `label/key/key`; a path that starts with `/` starts at the save."""
    label, *keys, last = [int(key) if key.isdigit() else key for key in path.split("/")]
    holder = labelled(save, label) if label else save
    for key in keys:
        holder = holder[key if isinstance(holder, list) else str(key)]
    if value is GONE:
        del holder[last]
    else:
        holder[last] = value


def only_finding(save):
    [fault] = audit(save, "save.json")
    return fault


def test_the_good_save_passes(save):
    assert audit(save, "save.json") == []


@pytest.mark.parametrize(
    ("path", "value", "message", "line"),
    [
        ("/SaveNam", "x", "did you mean SaveName?", '"SaveNam": "x"'),
        ("/Table", "Table_Rectangle", "must be one of", "Table_Rectangle"),
        ("/EpochTime", 1.5, "whole number", '"EpochTime": 1.5'),
        ("/EpochTime", 2**31, "32-bit", '"EpochTime"'),
        ("/Gravity", True, "finite number", '"Gravity": true'),
        ("/TabStates", [], "must be an object", '"TabStates": []'),
        ("/TabStates/0/color", "grey", "must be one of", '"grey"'),
        ("/Turns/TurnOrder/1", "Pink", "no HandTrigger", '"Pink"'),
        ("/ObjectStates", None, "must be a list", '"ObjectStates": null'),
        ("/ObjectStates/0", 7, "must be an object", "7,"),
        ("shelf pawn/Locked", "true", "true or false", '"Locked": "true"'),
        ("shelf pawn/CardID", 100, "does not write this key here", '"CardID": 100'),
        ("shelf pawn/Name", "Custom_Modle", "did you mean Custom_Model?", "{"),
        ("shelf pawn/Transform/posX", float("nan"), "finite", "NaN"),
        ("shelf pawn/Transform/posX", float("inf"), "finite", "Infinity"),
        ("shelf pawn/Transform/scaleY", GONE, "scaleY is missing", '"Transform"'),
        ("shelf pawn/Transform/scaleY", 0.0, "above 0", '"scaleY": 0.0'),
        ("shelf pawn/ColorDiffuse/r", 255, "from 0 to 1", "255"),
        ("shelf pawn/CustomMesh/TypeIndex", 8, "must be one of", '"TypeIndex": 8'),
        ("shelf pawn/CustomMesh/MeshURL", "", "MeshURL is missing", '"CustomMesh"'),
        ("shelf pawn/CustomMesh/MeshURL", "assets/mesh.obj", "absolute", "assets/mesh.obj"),
        ("shelf pawn/GUID", "ABCDEF", "lower-case hex", "ABCDEF"),
        ("shelf c0/CardID", 200, "sheet 2", '"CardID": 200'),
        ("shelf c0/CardID", 170, "only 70 cells", '"CardID": 170'),
        ("shelf c1/CustomDeck/1/NumHeight", 6, "the same number", '"1": {'),
        ("shelf deck/DeckIDs", [100, 101, 100], "in order", '"DeckIDs"'),
        ("shelf deck/CustomDeck/one", {}, "must be a number", '"one"'),
    ],
)
def test_a_wrong_value_is_found_at_its_line_in_the_save(save, path, value, message, line):
    put(save, path, value)
    [fault] = [fault for fault in audit(save, "save.json") if message in fault.message]
    assert fault.file == "save.json"
    assert line in save_text(save).split("\n")[fault.line - 1][fault.column - 1 :]


def test_a_guid_may_not_repeat_even_inside_a_deck(save):
    put(save, "shelf deck/ContainedObjects/1/GUID", labelled(save, "shelf pawn")["GUID"])
    assert "is also the GUID of ObjectStates[4]" in only_finding(save).message


def test_a_deck_needs_two_cards(save):
    deck = labelled(save, "shelf deck")
    del deck["DeckIDs"][1:], deck["ContainedObjects"][1:]
    assert "at least two" in only_finding(save).message


@pytest.mark.parametrize(
    ("change", "message"),
    [({"NumWidth": 11}, "1 to 10 columns"), ({"NumWidth": 1, "NumHeight": 1, "BackIsHidden": False}, "every hidden")],
)
def test_a_sheet_keeps_to_the_limits_and_gives_no_face_away(save, change, message):
    card = labelled(save, "shelf c0")
    card |= {"CardID": 900, "CustomDeck": {"9": card["CustomDeck"]["1"] | change}}
    assert message in only_finding(save).message


class TestAssets:
    def test_a_missing_file(self, save, tmp_path):
        (tmp_path / "surface.jpg").unlink()
        assert only_finding(save).message.startswith("TableURL: there is no file")

    def test_a_web_address_is_not_fetched(self, save):
        save["TableURL"] = "https://example.invalid/table"
        assert audit(save, "save.json") == []

    def test_an_asset_that_is_only_inside_a_container(self, save, tmp_path):
        pawn = labelled(save, "shelf pawn")
        inside = copy.deepcopy(pawn) | {"GUID": "000001"}
        pawn |= {"Name": "Custom_Model_Bag", "ContainedObjects": [inside]}
        assert audit(save, "save.json") == []
        inside["CustomMesh"]["DiffuseURL"] = file_url(tmp_path / "thumbnail.png")
        assert "Upload All would miss" in only_finding(save).message

    def test_two_addresses_that_share_a_name_in_the_cache(self, save, tmp_path):
        (tmp_path / "Ban-ner.png").write_bytes((tmp_path / "banner.png").read_bytes())
        save["TableURL"] = file_url(tmp_path / "Ban-ner.png")
        assert "under the same name" in only_finding(save).message

    def test_two_pictures_with_one_name(self, save):
        save["CustomUIAssets"] *= 2
        assert "banner is used twice" in only_finding(save).message

    @pytest.mark.parametrize(
        ("mode", "width", "kind", "message"),
        [
            ("RGB", 4096, "JPEG", None),
            ("RGB", 4097, "JPEG", "4097 x 1"),
            ("CMYK", 4, "JPEG", "CMYK"),
            ("RGB", 4, "GIF", "not a sound PNG or JPEG"),
        ],
    )
    def test_image_limits(self, save, mode, width, kind, message):
        Image.new(mode, (width, 1)).save(local_path(save["TableURL"]), kind)
        assert [message in fault.message for fault in audit(save, "save.json")] == ([True] if message else [])

    def test_an_image_that_was_cut_short(self, save, tmp_path):
        (tmp_path / "banner.png").write_bytes((tmp_path / "banner.png").read_bytes()[:-20])
        assert "not a sound PNG" in only_finding(save).message

    @pytest.mark.parametrize(
        ("file", "extra", "times", "message"),
        [
            ("mesh", "v 0 0 0\n", 24_996, None),
            ("mesh", "v 0 0 0\n", 24_997, "25000 vertices"),
            ("mesh", "v 0 nan 0\n", 1, "bad coordinates on line 7"),
            ("mesh", "f 1/1/1 2/1/1 3/1/1 1/1/1\n", 1, "not a triangle on line 7"),
            ("mesh", "f 1 2 3\n", 1, "each needs v/vt/vn"),
            ("mesh", "f 1/1/1 2/1/1 -1/1/1\n", 1, "corner -1/1/1"),
            ("mesh", "f 1/1/1 2/1/1 3/2/1\n", 1, "corner 3/2/1"),
            ("collider", "f 1 2 3\n", 254, None),
            ("collider", "f 1 2 3\n", 255, "256 triangles"),
        ],
    )
    def test_mesh_limits(self, save, tmp_path, file, extra, times, message):
        (tmp_path / f"{file}.obj").write_text(TRIANGLE + extra * times, encoding="utf-8")
        assert [message in fault.message for fault in audit(save, "save.json")] == ([True] if message else [])

    def test_an_empty_mesh(self, save, tmp_path):
        (tmp_path / "mesh.obj").write_bytes(b"")
        assert "no triangles" in only_finding(save).message


@pytest.mark.parametrize(
    ("old", "new", "message", "line"),
    [
        ("Don't", "A & B", "not well formed", 4),
        ("Don't", "A &amp; B", "may show &amp;", 4),
        ("</Panel>", "</Panell>", "mismatched tag", 6),
        ("<Image", "<Imag", "did you mean Image?", 2),
        ("<Image", "<b/><Image", "no element b", 2),
        ('onClick="onStart"', 'onclick="onStart"', "did you mean onClick?", 5),
        ('width="100%"', 'isOn="true"', "Image has no attribute isOn", 2),
        ("100%", "100px", "a number or a percentage", 2),
        ("0 -1.5", "0,1", "two numbers", 2),
        ("#102030", "#123", "#RRGGBB", 1),
        ("rgba(1,0,0,0.5)", "rgba(255,0,0,1)", "from 0 to 1", 3),
        ("Red|Host", "", "shows this to everybody", 1),
        ("Red|Host", "Red|", "joined by |", 1),
        ("Red|Host", "red", "joined by |", 1),
        ('id="start"', 'id="lobby"', "lobby is used twice", 4),
        ('"banner"', '"baner"', "did you mean banner?", 2),
        ('"onStart"', '"onStrat"', "no global function onStrat", 5),
        ("Global/", "abc123/", "an object's script", 7),
    ],
)
def test_a_fault_in_the_page_is_found_at_its_line(save, old, new, message, line):
    xml = save["XmlUI"] = PAGE.replace(old, new)
    faults = audit(save, "save.json", lambda offset: ("page", xml.count("\n", 0, offset) + 1))
    assert [(fault.file, fault.line) for fault in faults if message in fault.message] == [("page", line)]


def test_without_a_template_a_fault_in_the_page_is_at_its_line_in_the_save(save):
    save["XmlUI"] += "<Nonsense/>"
    assert '"XmlUI": "<Panel' in save_text(save).split("\n")[only_finding(save).line - 1]


@pytest.mark.parametrize(
    ("old", "new", "message", "line"),
    [
        ("onLoad", "onload", "did you mean onLoad?", 1),
        ("onLoad", "onObjectDropped", "did you mean onObjectDrop?", 1),
        ("onLoad", "onPickUp", "only in an object's script; did you mean onObjectPickUp?", 1),
        ("function onPoke", "local function onPoke", "no global function onPoke", 4),
        ("(state)", "(state) print('https://example.org/ugc/1')", "an address in Lua", 1),
        ("(state)", "(state) print('see file:///C:/a.png')", "an address in Lua", 1),
        ("onPoke() end", "onPoke() 1 end", "not Lua 5.2", 3),
    ],
)
def test_a_fault_in_the_script_is_found_at_its_line(save, old, new, message, line):
    save["LuaScript"] = lua(MAIN.replace(old, new))
    fault = only_finding(save)
    assert (fault.file, fault.line) == ("main.lua", line)
    assert message in fault.message


def test_a_handler_that_is_local_does_not_serve_the_page(save):
    save["LuaScript"] = lua(MAIN.replace("function onStart", "local function onStart"))
    assert "no global function onStart" in only_finding(save).message


def test_a_sentence_may_mention_a_web_page(save):
    save["LuaScript"] = lua("print('Rules at https://example.org/rules')\n" + MAIN)
    assert audit(save, "save.json") == []
