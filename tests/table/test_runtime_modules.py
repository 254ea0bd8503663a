"""The runtime's modules that need no table."""

import json
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from lupa.lua52 import LuaError, LuaRuntime

ASCII = st.text(st.characters(min_codepoint=32, max_codepoint=126))
PLAIN = st.recursive(
    st.booleans() | st.integers(-(2**31), 2**31) | ASCII,
    lambda inner: st.lists(inner) | st.dictionaries(st.from_regex(r"[a-z_]{1,8}", fullmatch=True), inner, min_size=1),
    max_leaves=12,
)


@pytest.fixture(scope="module")
def module(built):
    lua = LuaRuntime(unpack_returned_tuples=True)
    lua.execute(built.script.lua)
    return lua.eval("MOD.import")


@settings(derandomize=True, deadline=None, max_examples=150, database=None)
@given(value=PLAIN, indent=st.sampled_from([None, 2]))
def test_the_codec_reads_and_writes_json(module, value, indent):
    codec = module("runtime.codec")
    assert json.loads(codec.encode(codec.decode(json.dumps(value, indent=indent)))) == value


@pytest.mark.parametrize("text", ["", "{", '{"a" 1}', "[1 2]", '"open', "[1]]", "nil", "[" * 100 + "]" * 100])
def test_the_codec_refuses_what_is_not_json(module, text):
    with pytest.raises(LuaError):
        module("runtime.codec").decode(text)


def test_chance_follows_the_weights_from_the_first_draw_after_any_seed(module):
    random, lists = module("runtime.random"), module("runtime.lists")
    outcomes, weights = lists.split("a b c", " "), module("runtime.codec").decode("[1, 2, 7]")
    pairs = Counter()
    for second in range(10_000):
        random.seed(1_800_000_000 + second)
        pairs[random.choose(outcomes, weights), random.choose(outcomes, weights)] += 1
    share = {"a": 0.1, "b": 0.2, "c": 0.7}
    for first in share:
        for then in share:
            assert pairs[first, then] / 10_000 == pytest.approx(share[first] * share[then], abs=0.015)
