from collections.abc import Iterable
from itertools import chain
from pathlib import Path

import click

from benchmarks import delay, engines
from benchmarks.measuring import HEADER, Row

FOLDER = click.Path(exists=True, file_okay=False, path_type=Path)


@click.command(help="Print each ratio, measured side by side, as a Markdown table.")
@click.option(
    "--turret", type=FOLDER, help="A folder of accepted Python solutions of turret. They are run in this process."
)
@click.option("--knights", type=FOLDER, help="The same for knights.")
def main(**submissions: Path | None) -> None:
    click.echo(HEADER)
    contest: list[Iterable[Row]] = [
        engines.contest_size(name, folder) for name, folder in submissions.items() if folder
    ]
    for row in chain(delay.rows(), *contest, engines.huge(tenth=True), engines.huge(tenth=False)):
        click.echo(row)


main()
