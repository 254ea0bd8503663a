"""A game folder of YAML, read into a typed and checked model. docs/content.md describes the format."""

from tabletop_lua.content.faces import Face
from tabletop_lua.content.finding import find_games
from tabletop_lua.content.game import Game, Info, Problems, RuleSet
from tabletop_lua.content.loader import load_game
from tabletop_lua.content.pieces import Card, Deck, Die, Piece
from tabletop_lua.content.table import Fixture, Seat, Table

__all__ = [
    "Card",
    "Deck",
    "Die",
    "Face",
    "Fixture",
    "Game",
    "Info",
    "Piece",
    "Problems",
    "RuleSet",
    "Seat",
    "Table",
    "find_games",
    "load_game",
]
