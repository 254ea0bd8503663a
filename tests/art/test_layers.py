"""What each kind of layer paints."""

import io

import pytest
from PIL import Image, ImageChops

from tabletop_lua.art import check_art, draw_face
from tests.content.tiny import FACES, face, faults, load

RED, GREEN, BLUE, WHITE = (255, 0, 0, 255), (0, 255, 0, 255), (0, 0, 255, 255), (255, 255, 255, 255)
CLEAR = None


def png(image, **options):
    stream = io.BytesIO()
    image.save(stream, "PNG", **options)
    return stream.getvalue()


def flag_image():
    image = Image.new("RGB", (40, 20), "blue")
    image.paste("red", (0, 0, 20, 10))
    return image


# The same flag three ways: twice as wide as high, blue with a red top left quarter.
FLAGS = {
    "art/flag.svg": '<svg xmlns="http://www.w3.org/2000/svg" viewBox="10 10 4 2"><path d="M0 0h99v99H0z" fill="#00f"/>'
    '<path d="M10 10h2v1h-2z" fill="#f00"/></svg>',
    "art/flag.png": png(flag_image()),
    "faces/flag.yaml": "faces: [{id: flag, size: [4, 2], background: blue, layers: [{rect: [0, 0, 2, 1], fill: red}]}]",
}


def assert_pixels(image, expected):
    for spot, colour in expected.items():
        if colour is CLEAR:
            assert image.getpixel(spot)[3] == 0, spot
        else:
            assert image.getpixel(spot) == pytest.approx(colour, abs=6), spot


@pytest.mark.parametrize("source", ["icon: flag", "image: flag.png", "face: flag"])
@pytest.mark.parametrize(
    ("placing", "expected"),
    [
        ("fit: contain", {(10, 30): RED, (90, 30): BLUE, (10, 70): BLUE, (50, 20): CLEAR, (50, 80): CLEAR}),
        ("fit: stretch, flip: x", {(90, 10): RED, (10, 10): BLUE, (90, 90): BLUE}),
        ("fit: cover, box: [0, 0, 50, 50]", {(2, 2): RED, (35, 2): BLUE, (2, 48): BLUE, (60, 10): CLEAR}),
        ("rotate: 90", {(70, 10): RED, (30, 10): BLUE, (70, 90): BLUE, (20, 50): CLEAR}),
        ("rotate: 45, at: [50, 50], size: 80", {(43, 29): RED, (57, 71): BLUE, (75, 25): CLEAR}),
        ("box: [-950, -450, 2000, 1000]", {(2, 2): RED, (97, 2): BLUE, (2, 97): BLUE}),
    ],
)
def test_icons_images_and_faces_are_placed_alike(tmp_path, source, placing, expected):
    image = draw_face(load(tmp_path, face(f"{{{source}, {placing}}}") | FLAGS), "it")
    assert_pixels(image, expected)


@pytest.mark.parametrize(
    ("layers", "expected"),
    [
        (["{rect: [10, 10, 80, 80], radius: 30, fill: red}"], {(50, 11): RED, (12, 12): CLEAR, (50, 8): CLEAR}),
        (["{circle: [50, 50, 30], stroke: blue, stroke_width: 10}"], {(50, 17): BLUE, (50, 50): CLEAR}),
        (["{ellipse: [0, 40, 100, 20], fill: red, rotate: 90}"], {(50, 5): RED, (5, 50): CLEAR}),
        (["{polygon: [[0, 0], [99, 0], [0, 99]], fill: red}"], {(20, 20): RED, (80, 80): CLEAR}),
        (
            ["{line: [[0, 50], [99, 50]], stroke: red, stroke_width: 4, dash: [20, 20]}"],
            {(10, 50): RED, (30, 50): CLEAR},
        ),
        (["{path: M 10 50 A 40 40 0 0 1 90 50 Z, fill: red}"], {(50, 12): RED, (50, 60): CLEAR}),
        (["{rect: [0, 0, 100, 100], fill: {linear: [red, blue]}}"], {(50, 0): RED, (50, 99): BLUE}),
        (["{rect: [0, 0, 100, 9], fill: {linear: [red, blue], angle: 0}}"], {(0, 5): RED, (99, 5): BLUE}),
        (["{circle: [50, 50, 50], fill: {radial: [red, blue], stops: [0.4, 0.5]}}"], {(50, 35): RED, (50, 20): BLUE}),
        (["{rect: [0, 0, 99, 99], fill: red}", "{icon: dot, colour: blue}"], {(2, 2): RED, (50, 50): BLUE}),
        (["{icon: dot, colour: blue}", "{rect: [0, 0, 99, 99], fill: red}"], {(50, 50): RED}),
        (
            ["{group: [{rect: [0, 0, 20, 5], fill: red}], at: [50, 50], rotate: 90, scale: 2}"],
            {(45, 85): RED, (55, 85): CLEAR, (85, 55): CLEAR},
        ),
        (["{group: [{face: plain}], clip: {circle: [50, 50, 20]}}"], {(50, 50): RED, (33, 33): CLEAR}),
        (["{group: [{face: plain}, {icon: dot, colour: blue}], opacity: 0.5}"], {(50, 50): (0, 0, 255, 128)}),
        (
            ["{rect: [10, 10, 30, 30], fill: red, shadow: {colour: blue, offset: [20, 20], blur: 1}}"],
            {(35, 35): RED, (50, 50): BLUE, (80, 80): CLEAR},
        ),
    ],
)
def test_a_layer_paints_where_it_says(tmp_path, layers, expected):
    assert_pixels(draw_face(load(tmp_path, face(*layers)), "it"), expected)


@pytest.mark.parametrize(
    "layer", ["{circle: [50, 50, 40], fill: red}", "{face: plain, at: [50, 50], size: 60, rotate: 10}"]
)
def test_edges_are_smooth(tmp_path, layer):
    assert len(draw_face(load(tmp_path, face(layer)), "it").getchannel("A").getcolors()) > 8


def test_neighbours_meet_without_a_seam(tmp_path):
    layer = "{each: {i: range(7)}, icon: flag, fit: stretch, box: ['{{ i * 100 / 7 }}', 0, '{{ 100 / 7 }}', 100]}"
    assert draw_face(load(tmp_path, face(layer) | FLAGS), "it").getchannel("A").getextrema() == (255, 255)


def test_units_are_independent_of_pixels(tmp_path):
    large = load(tmp_path, face("{circle: [30, 30, 20], fill: red}"))
    small = load(tmp_path, face("{circle: [0.3, 0.3, 0.2], fill: red}", head="size: 1\n    pixels: 100"))
    difference = ImageChops.difference(*(draw_face(game, "it").getchannel("A") for game in (large, small)))
    assert difference.getextrema()[1] <= 32


def test_an_icon_takes_colours_from_its_layer_then_the_palette_then_its_default(tmp_path):
    fills = ["currentColor", "var(--red)", "var(--blue, #000)", "var(--other, rgb(255, 255, 255))"]
    stripes = "".join(f'<rect x="{x}" width="1" height="4" style="fill:{fill}"/>' for x, fill in enumerate(fills))
    files = face("{icon: stripes, colour: red, colours: {red: green}}")
    image = draw_face(load(tmp_path, files | {"art/stripes.svg": f'<svg width="4" height="4">{stripes}</svg>'}), "it")
    assert_pixels(image, {(12, 50): RED, (37, 50): GREEN, (62, 50): BLUE, (87, 50): WHITE})


def test_a_photo_is_turned_as_its_camera_says(tmp_path):
    exif = Image.Exif()
    exif[0x0112] = 6  # a quarter turn clockwise
    game = load(tmp_path, face("{image: a.png}") | {"art/a.png": png(flag_image(), exif=exif)})
    assert_pixels(draw_face(game, "it"), {(70, 10): RED, (10, 50): CLEAR})


OPEN = '<svg xmlns="http://www.w3.org/2000/svg" xmlns:x="http://www.w3.org/1999/xlink" viewBox="0 0 1 1">\n'


@pytest.mark.parametrize(
    ("svg", "expected"),
    [
        (OPEN + "<g>\n</svg>", "art/dot.svg:3:3: this is not well-formed SVG (mismatched tag)"),
        (OPEN + '<image x:href="../secret.png"/></svg>', "art/dot.svg:2:1: an SVG cannot refer to another file"),
        (OPEN + '<image href="data:image/svg+xml,a"/></svg>', "art/dot.svg:2:1: an SVG cannot refer to another file"),
        (OPEN + "<text>a</text></svg>", "art/dot.svg:2:1: <text> would depend on the computer's fonts"),
        ('<!DOCTYPE svg [<!ENTITY a SYSTEM "game.yaml">]>' + OPEN + "&a;</svg>", "art/dot.svg:1:45: the entity 'a'"),
        (OPEN + "<g>" * 999 + "</g>" * 999 + "</svg>", "art/dot.svg:2:118: this is nested more than 40 deep"),
        ("<svg/>", "art/dot.svg:1:1: this needs to start like <svg viewBox"),
        (OPEN + '<g fill="var(--gren)"/></svg>', "faces.yaml:6:16: dot.svg uses var(--gren), which has no colour; did"),
    ],
    ids=lambda value: value[-30:],
)
def test_an_svg_that_cannot_be_used_is_a_fault(tmp_path, svg, expected):
    found = faults(tmp_path, face("{icon: dot}") | {"art/dot.svg": svg}, check_art)
    assert [fault[: len(expected)] for fault in found] == [expected]


def test_faults_in_all_faces_come_at_once_even_in_a_face_that_nothing_shows(tmp_path):
    files = face("{image: cut.png}", "{path: M 0 0 L 5, stroke: red}") | {"art/cut.png": png(flag_image())[:60]}
    files["faces/more.yaml"] = FACES.replace("plain", "more").replace("}", ", layers: [{text: wide, font_size: 99}]}")
    assert [fault.split(": ")[0] for fault in faults(tmp_path, files, check_art)] == [
        "faces.yaml:6:17",
        "faces.yaml:7:16",
        "faces/more.yaml:2:65",
    ]
