"""`tabletop-lua check`."""

from pathlib import Path

import click

from tabletop_lua.cli._shared import for_each_game, games_argument, lang_option, progress


@click.command()
@games_argument
@lang_option
def command(games: tuple[str, ...], lang: str) -> None:
    """Report every fault in content, art and templates; write nothing."""
    from tabletop_lua.pipeline import check

    def check_one(folder: Path) -> None:
        with progress(folder.name):
            game = check(folder, lang)
        click.echo(f"{game.name}: no faults")

    for_each_game(games, check_one)
