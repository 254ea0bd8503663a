"""Python and Lua write the same string for the same plain data."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from lupa.lua52 import LuaError, LuaRuntime

from tabletop_lua.script import lint
from tabletop_lua.verify.canonical import LUA_PATH, canonical, difference

lua = LuaRuntime()
lua_canonical = lua.execute(LUA_PATH.read_text(encoding="utf-8"))

texts = st.text(st.characters(max_codepoint=127), max_size=5) | st.sampled_from(["{}", "\\n", '"{}"', "true", "1"])
plain = st.recursive(
    st.booleans() | st.integers(-(2**31), 2**31 - 1) | texts,
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(texts, inner, max_size=4),
    max_leaves=12,
)


@settings(derandomize=True, deadline=None, database=None)
@given(plain)
def test_both_sides_write_the_same(value):
    table = lua.table_from(value, recursive=True) if isinstance(value, list | dict) else value
    assert lua_canonical(table) == canonical(value)


def test_keys_are_sorted_by_byte_and_an_empty_table_is_a_list():
    expected = '{"B":[],"a":[true,-1,"x"],"a-b":0,"ab":[]}'
    assert canonical({"ab": {}, "a": [True, -1, "x"], "a-b": 0, "B": []}) == expected
    assert lua_canonical(lua.eval('{ab = {}, a = {true, -1, "x"}, ["a-b"] = 0, B = {}}')) == expected


@pytest.mark.parametrize(
    "value",
    [
        "{1, nil, 3}",
        "{[2] = 1}",
        "{1, x = 2}",
        "{0.5}",
        "{print}",
        "(function() local t = {}; t[1] = t; return t end)()",
    ],
)
def test_what_is_not_plain_data_is_an_error(value):
    with pytest.raises(LuaError, match="not plain data"):
        lua_canonical(lua.eval(value))


def test_the_lua_is_fit_for_moonsharp():
    assert lint(LUA_PATH.read_text(encoding="utf-8"), "canonical.lua") == []


def test_a_difference_is_told_at_its_deepest_place():
    assert difference('{"a":[1,{"b":1}]}', '{"a":[1,{"b":true}]}') == "at a[2].b the reference has 1, the Lua has true"
    assert difference('{"a":1}', '{"a":1,"b":2}') == "at b the reference has nothing, the Lua has 2"
    assert difference("[1]", "[1,2]") == "the reference has [1], the Lua has [1,2]"
