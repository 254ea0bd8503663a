"""Colours. Once read, a colour is `#rrggbb`, or `#rrggbbaa` if it is not opaque."""

import colorsys
import re
from collections.abc import Mapping

from tabletop_lua.content.places import suggest

NONE = "#00000000"
_BUILT_IN = {"white": "#ffffff", "black": "#000000", "none": NONE}
_HEX = re.compile(r"#(?:[0-9a-fA-F]{3,4}|[0-9a-fA-F]{6}|[0-9a-fA-F]{8})")
_FADED = re.compile(r"(.+?)\s+(\d+(?:\.\d+)?)\s*%")


def channels(colour: str) -> tuple[int, int, int, int]:
    """Red, green, blue and alpha, each from 0 to 255."""
    red, green, blue, *alpha = bytes.fromhex(colour[1:])
    return red, green, blue, alpha[0] if alpha else 255


def _from_channels(*values: float) -> str:
    digits = bytes(min(255, max(0, round(value))) for value in values).hex()
    return "#" + (digits[:6] if digits[6:] == "ff" else digits)


def read_colour(written: str, palette: Mapping[str, str]) -> str:
    """Raises ValueError with a message for the editor."""
    name = written.strip()
    if known := palette.get(name) or _BUILT_IN.get(name.lower()):
        return known
    if _HEX.fullmatch(name):
        digits = name[1:] if len(name) > 5 else "".join(digit * 2 for digit in name[1:])
        return _from_channels(*bytes.fromhex(digits.ljust(8, "f")))
    if (faded := _FADED.fullmatch(name)) and not _FADED.fullmatch(faded[1]):
        if float(faded[2]) > 100:
            raise ValueError(f"'{name}' is more than opaque; use 0% to 100%")
        return fade(read_colour(faded[1], palette), float(faded[2]) / 100)
    advice = suggest(name, [*palette, *_BUILT_IN], 'use a name from the palette in game.yaml, or "#rrggbb" in quotes')
    raise ValueError(f"'{name}' is not a colour; {advice}")


def mix(first: str, second: str, share: float) -> str:
    return _from_channels(*(a + (b - a) * share for a, b in zip(channels(first), channels(second), strict=True)))


def shade(colour: str, turn: float, saturation: float, light: float) -> str:
    """Its hue turned by degrees, its saturation multiplied, and its lightness moved toward white (1) or black (-1)."""
    red, green, blue, alpha = channels(colour)
    hue, lightness, strength = colorsys.rgb_to_hls(red / 255, green / 255, blue / 255)
    lightness += min(1, max(-1, light)) * (1 - lightness if light > 0 else lightness)
    shaded = colorsys.hls_to_rgb((hue + turn / 360) % 1, lightness, min(1, max(0, strength * saturation)))
    return _from_channels(*(255 * value for value in shaded), alpha)


def fade(colour: str, opacity: float) -> str:
    *rgb, alpha = channels(colour)
    return _from_channels(*rgb, alpha * opacity)
