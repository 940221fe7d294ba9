from collections.abc import Iterable
from itertools import chain
from pathlib import Path

import click

from benchmarks import delay, engines, growth
from benchmarks.measuring import GROWTH_HEADER, ROW_HEADER, Row

FOLDER = click.Path(exists=True, file_okay=False, path_type=Path)


@click.command(help="Print each ratio, measured side by side, as Markdown tables.")
@click.option(
    "--turret", type=FOLDER, help="A folder of accepted Python solutions of turret. They are run in this process."
)
@click.option("--knights", type=FOLDER, help="The same for knights.")
@click.option("--whole-game", is_flag=True, help="Race all 20,000 turns of the large turret board, for half an hour.")
def main(whole_game: bool, **submissions: Path | None) -> None:
    contest: list[Iterable[Row]] = [
        engines.contest_size(name, folder) for name, folder in submissions.items() if folder
    ]
    huge = (engines.huge(tenth, whole_game) for tenth in (True, False))
    for line in chain([ROW_HEADER], delay.rows(), *contest, *huge, ["", GROWTH_HEADER], growth.rows()):
        click.echo(line)


main()
