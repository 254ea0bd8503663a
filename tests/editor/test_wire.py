"""Bytes to messages, and MoonSharp's places to templates."""

import json

import pytest

from tabletop_lua.editor import link
from tabletop_lua.editor.link import Garbled, Reader
from tabletop_lua.editor.protocol import tell_error

MESSAGES = [{"messageID": 2, "message": 'é鯊 } {"'}, {"messageID": 6}]
LUA = "x\n--@ templates/a.lua:1\none\ntwo\n--@ templates/b.lua:1\none"


@pytest.mark.parametrize("size", [1, 2, 7, 1000])
def test_messages_may_be_split_anywhere_and_share_a_connection(size):
    data = "\r\n".join(json.dumps(message, ensure_ascii=False) for message in MESSAGES).encode("utf-8-sig")
    reader = Reader()
    assert [found for at in range(0, len(data), size) for found in reader.feed(data[at : at + size])] == MESSAGES
    assert reader.feed(b"", last=True) == []


@pytest.mark.parametrize(
    "data",
    [b"GET / HTTP/1.1", b"\xff\x00", b"[1]", b'{"messageID": 2', b"{}", b'{"messageID": true}', b'{"a":' * 50_000],
    ids=range(7),
)
def test_garbage_is_reported_briefly(data):
    [found] = Reader().feed(data, last=True)
    assert isinstance(found, Garbled)
    assert len(found.reason) < 100


def test_a_message_without_end_is_dropped(monkeypatch):
    monkeypatch.setattr(link, "LONGEST_MESSAGE", 20)
    reader = Reader()
    assert reader.feed(b'{"message": "') == []
    assert reader.feed(b"x" * 20) == [Garbled("it is longer than 20 characters")]
    assert reader.is_done


@pytest.mark.parametrize(
    ("error", "guid", "told"),
    [
        ("chunk_3:(4,4-30): no", "-1", "templates/a.lua:2: no (Error in onLoad)"),
        ("chunk_0:(6,4): no", "-1", "templates/b.lua:1: no (Error in onLoad)"),
        ("chunk_1:(3,4-4,8): chunk_1:(6,0-2): no", "-1", "templates/a.lua:1: templates/b.lua:1: no (Error in onLoad)"),
        ("chunk_3:(1,4-30): no", "-1", "Error in onLoad: chunk_3:(1,4-30): no"),
        ("chunk_3:(99,4-30): no", "-1", "Error in onLoad: chunk_3:(99,4-30): no"),
        ("chunk_3:(4,4-30): no", "a0b2d5", "Object a0b2d5: Error in onLoad: chunk_3:(4,4-30): no"),
    ],
)
def test_only_lines_of_our_script_become_template_lines(error, guid, told):
    assert tell_error({"error": error, "guid": guid, "errorMessagePrefix": "Error in onLoad: "}, LUA) == told
