"""The three layers of text."""

import pytest

from tabletop_lua.faults import UsageError
from tests.content.tiny import face, faults, load, write

BUNDLED = """\
title: Bundled
summary: Bundled
end: Finish
won: "{player} wins with {points}"
rare: "{{ rules.tiles[5].id }}"
notebook:
  first: {title: One, body: a}
  second: {title: Two, body: b}
"""


@pytest.fixture(autouse=True)
def lower_layers(homes):
    write(homes, {"templates/runtime/text/en.yaml": "start: Start\nend: End\n", "content/tiny/text/en.yaml": BUNDLED})


def tabs(game):
    return [text for key, text in game.text.items() if key.startswith("notebook.") and key.endswith(".title")]


def test_the_later_layer_wins_for_each_key(tmp_path):
    text = load(tmp_path, {"text/en.yaml": "title: Mine\nwon: '{player}!'\n"}).text
    assert [text[key] for key in ("start", "end", "title", "won")] == ["Start", "Finish", "Mine", "{player}!"]


def test_an_inherited_sentence_that_does_not_fit_the_rules_is_dropped(tmp_path):
    assert "rare" not in load(tmp_path).text


def test_broken_rules_do_not_make_inherited_sentences_go_missing(tmp_path):
    [fault] = faults(tmp_path, face("{text: '{{ text.rare }}', font_size: 9}") | {"rules.yaml": "players: 2"})
    assert fault.startswith("rules.yaml")


def test_a_placeholder_that_the_default_lacks_is_a_fault(tmp_path):
    assert faults(tmp_path, {"text/en.yaml": "won: '{playr} wins'\n"}) == [
        "text/en.yaml:1:6: the game does not fill in {playr} in 'won'; did you mean 'player'?"
    ]


def test_replacing_one_tab_keeps_the_order_and_replacing_all_sets_it(tmp_path):
    one = "notebook:\n  second: {title: Last, body: b}\n"
    assert tabs(load(tmp_path, {"text/en.yaml": one})) == ["One", "Last"]
    assert tabs(load(tmp_path, {"text/en.yaml": one + "  first: {title: One, body: a}\n"})) == ["Last", "One"]


def test_a_tab_needs_a_title_and_a_body(tmp_path):
    [fault] = faults(tmp_path, {"text/en.yaml": "notebook:\n  third: {title: Three}\n"})
    assert "'notebook.third.body' is missing" in fault


def test_another_language_reads_its_own_file(tmp_path):
    assert load(tmp_path, {"text/de.yaml": "title: Winzig\nsummary: x\n"}, "de").text["title"] == "Winzig"


@pytest.mark.parametrize("lang", ["fr", "../game"])
def test_a_language_that_has_no_file_is_refused(tmp_path, lang):
    with pytest.raises(UsageError, match="use one of: en"):
        load(tmp_path, lang=lang)
