"""What the lint knows about the standard library, as Lua 5.2 and MoonSharp share it."""

from enum import Flag, auto
from functools import cache

from tabletop_lua.tts.api import documented, global_names


class Kind(Flag):
    """Kinds of value. PROSE is text that may hold more than ASCII; FRACTION a number that is known to be apt to."""

    NIL = auto()
    BOOLEAN = auto()
    WHOLE = auto()
    FRACTION = auto()
    TEXT = auto()
    PROSE = auto()
    TABLE = auto()
    FUNCTION = auto()
    UNKNOWN = auto()
    NUMBER = WHOLE | FRACTION
    STRING = TEXT | PROSE


def _names(text: str, prefix: str = "") -> frozenset[str]:
    return frozenset(prefix + name for name in text.split())


MEMBERS = {
    "bit32": _names("arshift band bnot bor btest bxor extract lrotate lshift replace rrotate rshift"),
    "coroutine": _names("create resume running status wrap yield"),
    "math": _names(
        "abs acos asin atan atan2 ceil cos cosh deg exp floor frexp ldexp log max min pi pow rad random randomseed"
        " sin sinh sqrt tan tanh"
    ),
    "os": _names("clock date difftime time"),
    "string": _names("byte char find format gmatch gsub len lower match rep reverse sub upper"),
    "table": _names("concat insert remove sort unpack"),
}
STRING_METHODS = MEMBERS["string"] | _names("endsWith startsWith unicode")
PATTERN_FUNCTIONS = _names("find gmatch gsub match", "string.")
PROSE_MEMBERS = _names("steam_name")
SEVERAL_RESULTS = _names(
    "assert coroutine.resume coroutine.running coroutine.yield ipairs math.frexp next pairs pcall select"
    " string.find string.gsub table.unpack xpcall"
)
RESULTS = {
    **dict.fromkeys(_names("char format gsub lower match rep reverse sub upper", "string."), Kind.TEXT),
    **dict.fromkeys(_names("os.date table.concat tostring type"), Kind.TEXT),
    **dict.fromkeys(_names("acos asin atan atan2 cos deg exp log pi rad sin sqrt tan", "math."), Kind.FRACTION),
    **dict.fromkeys(_names("Time.time os.clock os.time"), Kind.FRACTION),
    **dict.fromkeys(_names("math.ceil math.floor string.byte string.len"), Kind.WHOLE),
    **{f"bit32.{name}": Kind.WHOLE for name in MEMBERS["bit32"] - {"btest"}},
    "setmetatable": Kind.TABLE,
}

_BUNDLE = "TTS does not have it; put the code in a module and import it"
FORBIDDEN = {
    **dict.fromkeys(_names("dofile load loadfile loadstring package require"), _BUNDLE),
    **dict.fromkeys(_names("debug io"), "TTS does not have it; do without"),
    "collectgarbage": "it does nothing in MoonSharp and counts nothing; do without",
    "math.fmod": "MoonSharp gives -1 for math.fmod(5, 3); use %",
    "math.huge": "it is finite in MoonSharp, and cannot be saved as JSON; use a sentinel such as 1e9",
    "math.modf": "MoonSharp rounds negative numbers the other way; use math.floor",
    "math.type": "Lua 5.2 does not have it; test x % 1 == 0",
    "table.move": "Lua 5.2 does not have it; copy in a loop",
    "table.pack": "MoonSharp counts 1 when there are no arguments; pass a list",
    "unpack": "Lua 5.2 does not have it; use table.unpack",
    "utf8": "Lua 5.2 does not have it; leave text that is not ASCII whole",
}

_DECLARED = {
    "boolean": Kind.BOOLEAN,
    "function": Kind.FUNCTION,
    "integer": Kind.WHOLE,
    "nil": Kind.NIL,
    "number": Kind.WHOLE,
    "string": Kind.TEXT,
    "table": Kind.TABLE,
}


def declared_kind(annotation: str) -> Kind:
    """The kind that a LuaLS type such as `string|nil` stands for."""
    kind = Kind.NIL if annotation.endswith("?") else Kind(0)
    for name in annotation.rstrip("?").split("|"):
        is_table = name.endswith("[]") or name.startswith(("table<", "{"))
        kind |= Kind.TABLE if is_table else _DECLARED.get(name, Kind.UNKNOWN)
    return kind


@cache
def known_globals() -> frozenset[str]:
    return global_names() | {"_ENV", "import"}


@cache
def api_functions() -> frozenset[str]:
    """The names of TTS's functions and methods, of any class. Each gives one value."""
    return frozenset(name for members in documented().classes.values() for name in members.functions)
