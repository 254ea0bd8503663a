"""The elements and attributes of TTS's XML UI, and the values that each attribute takes."""

import re
from dataclasses import dataclass

from tabletop_lua.tts.save_keys import SEAT_COLOURS


@dataclass(frozen=True)
class Values:
    """A regular expression for an attribute's value, and the same in words."""

    pattern: str
    words: str

    def allows(self, value: str) -> bool:
        return re.fullmatch(self.pattern, value, re.DOTALL) is not None


def _one_of(names: str) -> Values:
    return Values(names.replace(" ", "|"), "one of " + names.replace(" ", ", "))


def _all(values: Values, names: str) -> dict[str, Values]:
    return dict.fromkeys(names.split(), values)


_N = r"-?(?:[0-9]+\.?[0-9]*|\.[0-9]+)"
_PART = r" *(?:0?\.[0-9]+|0|1|1\.0+) *"
_PLAYERS = "|".join((*SEAT_COLOURS, "Grey", "Black"))
_RGB = rf"rgb\({_PART}(?:,{_PART}){{2}}\)|rgba\({_PART}(?:,{_PART}){{3}}\)"
_C = f"(?:#(?:[0-9A-Fa-f]{{2}}){{3,4}}|{_RGB}|{_PLAYERS})"
_VIEWER = f"(?:Host|Admin|{_PLAYERS}|Clubs|Diamonds|Hearts|Spades|Jokers|None)"

TEXT = Values(".*", "text")
IMAGE = Values(".+", "the name of an image")
HANDLER = Values(r"(?:(?:Global|[0-9a-f]{6})/)?[A-Za-z_][A-Za-z0-9_]*(?:\(.*\))?", "the name of a function")
VIEWERS = Values(rf"{_VIEWER}(?:\|{_VIEWER})*", "colours, teams, Host or Admin, joined by |")
BOOL = Values("[Tt]rue|[Ff]alse", "true or false")
WHOLE = Values("[0-9]+", "a whole number")
NUMBER = Values(_N, "a number")
NUMBERS = Values(f"{_N}(?: +{_N})*", "numbers with spaces between")
LENGTH = Values(f"{_N}%?", "a number or a percentage")
TWO = Values(f"{_N} +{_N}", "two numbers")
THREE = Values(f"{_N}(?: +{_N}){{2}}", "three numbers")
FOUR = Values(f"{_N}(?: +{_N}){{3}}", "four numbers")
COLOUR = Values(_C, "#RRGGBB, #RRGGBBAA, rgba() with parts from 0 to 1, or a player colour")
COLOURS = Values(rf"{_C}(?:\|{_C}){{3}}", "four colours joined by |")
PLACE = _one_of("UpperLeft UpperCenter UpperRight MiddleLeft MiddleCenter MiddleRight LowerLeft LowerCenter LowerRight")

COMMON: dict[str, Values] = {
    **_all(TEXT, "class id text tooltip"),
    **_all(BOOL, "active resizeTextForBestFit preserveAspect raycastTarget ignoreLayout allowDragging"),
    **_all(BOOL, "restrictDraggingToParentBounds returnToOriginalPositionWhenReleased"),
    **_all(NUMBER, "fontSize resizeTextMinSize resizeTextMaxSize minWidth minHeight preferredWidth preferredHeight"),
    **_all(NUMBER, "flexibleWidth flexibleHeight showAnimationDelay hideAnimationDelay animationDuration"),
    **_all(NUMBER, "tooltipFontSize tooltipOffset"),
    **_all(LENGTH, "width height"),
    **_all(TWO, "shadowDistance outlineSize offsetXY anchorMin anchorMax sizeDelta pivot offsetMin offsetMax"),
    **_all(THREE, "position rotation scale"),
    **_all(COLOUR, "color shadow outline tooltipBorderColor tooltipBackgroundColor tooltipTextColor"),
    **_all(PLACE, "alignment rectAlignment"),
    **_all(IMAGE, "image tooltipBorderImage tooltipBackgroundImage"),
    **_all(HANDLER, "onClick onMouseEnter onMouseExit onDrag onBeginDrag onEndDrag onMouseDown onMouseUp onSubmit"),
    "visibility": VIEWERS,
    "fontStyle": _one_of("Normal Bold Italic BoldAndItalic"),
    "horizontalOverflow": _one_of("Wrap Overflow"),
    "verticalOverflow": _one_of("Truncate Overflow"),
    "type": _one_of("Simple Sliced Filled Tiled"),
    "showAnimation": _one_of("None Grow FadeIn SlideIn_Left SlideIn_Right SlideIn_Top SlideIn_Bottom"),
    "hideAnimation": _one_of("None Shrink FadeOut SlideOut_Left SlideOut_Right SlideOut_Top SlideOut_Bottom"),
    "tooltipPosition": _one_of("Above Below Left Right"),
}

_CHANGES = {"onValueChanged": HANDLER, "interactable": BOOL}
_LABEL = {**_all(COLOUR, "textColor textShadow textOutline"), "textAlignment": PLACE}
_BUTTON = {
    **_LABEL,
    "interactable": BOOL,
    "colors": COLOURS,
    "padding": FOUR,
    "icon": IMAGE,
    "iconWidth": NUMBER,
    "iconColor": COLOUR,
    "iconAlignment": _one_of("Left Right"),
}
_EXPANDS = {"padding": FOUR, **_all(BOOL, "childForceExpandWidth childForceExpandHeight")}
_LINE_LAYOUT = {**_EXPANDS, "spacing": NUMBER, "childAlignment": PLACE}
_SCROLL_VIEW = {
    **_all(BOOL, "horizontal vertical inertia noScrollbars"),
    **_all(NUMBER, "elasticity decelerationRate scrollSensitivity"),
    **_all(
        _one_of("Permanent AutoHide AutoHideAndExpandViewport"),
        "horizontalScrollbarVisibility verticalScrollbarVisibility",
    ),
    "onValueChanged": HANDLER,
    "movementType": _one_of("Unrestricted Elastic Clamped"),
    "scrollbarBackgroundColor": COLOUR,
    "scrollbarColors": COLOURS,
    "scrollbarImage": IMAGE,
}

# Each element's attributes beyond the common ones.
ELEMENTS: dict[str, dict[str, Values]] = {
    "Defaults": {},
    "Text": {},
    "Image": {},
    "Panel": {"padding": FOUR},
    "Button": {
        **_BUTTON,
        **_all(IMAGE, "highlightedSprite pressedSprite disabledSprite"),
        "transition": _one_of("None ColorTint SpriteSwap Animation"),
    },
    "Toggle": {
        **_CHANGES,
        **_all(NUMBER, "toggleWidth toggleHeight"),
        "textColor": COLOUR,
        "colors": COLOURS,
        "isOn": BOOL,
    },
    "ToggleButton": {**_BUTTON, **_CHANGES, "isOn": BOOL},
    "ToggleGroup": {
        **_all(IMAGE, "toggleBackgroundImage toggleSelectedImage"),
        **_all(COLOUR, "toggleBackgroundColor toggleSelectedColor"),
        "allowSwitchOff": BOOL,
    },
    "ProgressBar": {
        **_LABEL,
        "fillImage": IMAGE,
        "fillImageColor": COLOUR,
        "percentage": NUMBER,
        "showPercentageText": BOOL,
        "percentageTextFormat": TEXT,
    },
    "InputField": {
        **_CHANGES,
        **_all(NUMBER, "caretBlinkRate caretWidth"),
        **_all(COLOUR, "caretColor selectionColor textColor"),
        "onEndEdit": HANDLER,
        "placeholder": TEXT,
        "colors": COLOURS,
        "lineType": _one_of("SingleLine MultiLineSubmit MultiLineNewLine"),
        "characterValidation": _one_of("None Integer Decimal Alphanumeric Name EmailAddress"),
        "readOnly": BOOL,
        "characterLimit": WHOLE,
    },
    "Slider": {
        **_CHANGES,
        **_all(NUMBER, "minValue maxValue value"),
        **_all(COLOUR, "backgroundColor fillColor handleColor"),
        **_all(IMAGE, "fillImage handleImage"),
        "colors": COLOURS,
        "wholeNumbers": BOOL,
        "direction": _one_of("LeftToRight RightToLeft TopToBottom BottomToTop"),
    },
    "Dropdown": {
        **_CHANGES,
        **_all(COLOUR, "textColor itemTextColor checkColor arrowColor dropdownBackgroundColor"),
        **_all(COLOURS, "itemBackgroundColors scrollbarColors"),
        **_all(IMAGE, "checkImage arrowImage dropdownBackgroundImage scrollbarImage"),
        **_all(NUMBER, "dropdownHeight itemHeight scrollSensitivity"),
        "value": WHOLE,
    },
    "Option": {"selected": BOOL},
    "HorizontalLayout": _LINE_LAYOUT,
    "VerticalLayout": _LINE_LAYOUT,
    "GridLayout": {
        **_all(TWO, "spacing cellSize"),
        "padding": FOUR,
        "startCorner": _one_of("UpperLeft UpperRight LowerLeft LowerRight"),
        "startAxis": _one_of("Horizontal Vertical"),
        "childAlignment": PLACE,
        "constraint": _one_of("Flexible FixedColumnCount FixedRowCount"),
        "constraintCount": WHOLE,
    },
    "TableLayout": {
        **_all(FOUR, "padding cellPadding"),
        **_all(BOOL, "automaticallyAddColumns automaticallyRemoveEmptyColumns autoCalculateHeight"),
        **_all(IMAGE, "cellBackgroundImage rowBackgroundImage"),
        **_all(COLOUR, "cellBackgroundColor rowBackgroundColor"),
        "useGlobalCellPadding": BOOL,
        "cellSpacing": NUMBER,
        "columnWidths": NUMBERS,
    },
    "Row": {"dontUseTableRowBackground": BOOL},
    "Cell": {**_EXPANDS, **_all(BOOL, "dontUseTableCellBackground overrideGlobalCellPadding"), "columnSpan": WHOLE},
    "HorizontalScrollView": _SCROLL_VIEW,
    "VerticalScrollView": _SCROLL_VIEW,
}

# Tags that may stand inside a Text.
RICH_TEXT: dict[str, dict[str, Values]] = {
    "b": {},
    "i": {},
    "textcolor": {"color": COLOUR},
    "textsize": {"size": NUMBER},
}
