import compileall
from collections.abc import Iterable
from itertools import chain
from pathlib import Path

import click

import gridjudge
from benchmarks import delay, engines, growth, problems
from benchmarks.measuring import GROWTH_HEADER, ROW_HEADER, WAITS_HEADER, Row

FOLDER = click.Path(exists=True, file_okay=False, path_type=Path)


@click.command(help="Print each ratio, measured side by side, as Markdown tables.")
@click.option(
    "--turret", type=FOLDER, help="A folder of accepted Python solutions of turret. They are run in this process."
)
@click.option("--knights", type=FOLDER, help="The same for knights.")
@click.option("--whole-game", is_flag=True, help="Race all 20,000 turns of the large turret board, for half an hour.")
@click.option("--waits-only", is_flag=True, help="Stop after the first table, which has a row for each problem.")
def main(whole_game: bool, waits_only: bool, **submissions: Path | None) -> None:
    compileall.compile_dir(Path(gridjudge.__file__).parent, quiet=1)  # as installing does
    for waits in chain([WAITS_HEADER], problems.rows()):
        click.echo(waits)
    if waits_only:
        return
    contest: list[Iterable[Row]] = [
        engines.contest_size(name, folder) for name, folder in submissions.items() if folder
    ]
    huge = (engines.huge(tenth, whole_game) for tenth in (True, False))
    for line in chain(["", ROW_HEADER], delay.rows(), *contest, *huge, ["", GROWTH_HEADER], growth.rows()):
        click.echo(line)


main()
