"""A game in words, for `replay`. A record holds no text, so things go by their ids."""

from tabletop_lua.games.interface import Plain
from tabletop_lua.games.words import listed, tell_winners

_SENTENCES = {
    "tile": "A {terrain} tile goes on {hex}",
    "start": "{seat} is the first player",
    "placed": "{seat} puts {explorer}, worth {value}, on {hex}",
    "launched": "{seat} puts boat {boat} on {hex}",
    "turn": "Turn {number}: {seat}",
    "played": "{seat} plays {back} (tile {tile})",
    "relocated": "It takes {creature} from {from} to {to}",
    "sailed": "{seat} moves boat {boat} from {from} to {to} by {how}",
    "sank": "{seat} sinks the {terrain} on {hex}",
    "drew": "{seat} keeps its back, {back}",
    "revealed": "{seat} shows its back, {back}",
    "surfaced": "It brings {creature} to {hex}",
    "floated": "It brings boat {boat} to {hex}",
    "short": "The supply has no {back} left",
    "crewed": "Boat {boat} takes {explorers} aboard",
    "rolled": "{seat} rolls a {kind}",
    "prowled": "{seat} moves {creature} from {from} to {to}",
    "wrecked": "A {by} wrecks boat {boat} on {hex}",
    "eaten": "A {by} eats {explorers} on {hex}",
    "asked": "{seat} is asked for {back} on {hex}",
    "passed": "{seat} passes",
    "killed": "It removes {creature} from {hex}",
    "over": "The volcano ends the game",
}
_MOVES = {
    "walk": "{explorer} walks from {from} to {to}",
    "embark": "{explorer} steps from {from} into the boat on {to}",
    "transfer": "{explorer} changes from the boat on {from} to the one on {to}",
    "disembark": "{explorer} leaves the boat on {from} and is saved on the {to} island",
    "wade": "{explorer} wades from {from} into the sea on {to}",
    "jump": "{explorer} jumps off the boat on {from}",
    "swim": "{explorer} swims from {from} to {to}",
    "climb": "{explorer} climbs into the boat on {from}",
    "swim_ashore": "{explorer} swims ashore from {from} and is saved on the {to} island",
    "dolphin": "The dolphin carries {explorer} from {from} to {to}",
}
# A sentence goes on with these words if their list is not empty.
_CLAUSES = {
    "sailed": ("passengers", "with"),
    "sank": ("explorers", "under"),
    "wrecked": ("passengers", "with"),
    "over": ("explorers", "and takes"),
}


def tell(event: Plain) -> str:
    if event["type"] == "whirled":
        gone = [*event["explorers"], *(f"boat {number}" for number in event["boats"]), *event["creatures"]]
        return f"The whirlpool on {event['hex']} takes {listed(gone, 'nothing')}."
    words = {key: listed(value) if isinstance(value, list) else value for key, value in event.items()}
    sentence = (_MOVES[event["how"]] if event["type"] == "moved" else _SENTENCES[event["type"]]).format_map(words)
    key, link = _CLAUSES.get(event["type"], ("", ""))
    return f"{sentence} {link} {words[key]}." if event.get(key) else f"{sentence}."


def tell_result(result: Plain) -> list[str]:
    lines = [
        f"{score['seat']} scores {score['total']}: saved {listed(score['saved'])}; lost {listed(score['lost'])}."
        for score in result["scores"]
    ]
    return [*lines, tell_winners(result["winners"])]
