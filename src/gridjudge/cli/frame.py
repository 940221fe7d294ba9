"""Click, speaking both languages: help pages, usage errors, and commands that load only when they are used."""

import itertools
import sys
from collections.abc import Callable, Sequence
from importlib import import_module
from typing import Any

import click

from gridjudge.cli import texts
from gridjudge.cli.pipes import even_if_unread
from gridjudge.core.locale import LOCALES, current_locale
from gridjudge.core.text import Text
from gridjudge.problems import BUILT_IN

COMMANDS = ("check", "solve", "replay", "rules", "problems", "doctor", "generate", "validate", "audit", "completion")


def warn(text: Text) -> None:
    """A hint or an error, on standard error."""
    from gridjudge.core.printable import harmless

    with even_if_unread(sys.stderr):
        print(harmless(str(text)), file=sys.stderr)


def locale_in(arguments: Sequence[str]) -> str | None:
    """The --lang among the arguments. It is needed before they are parsed, for help and for errors."""
    words = [part for argument in arguments for part in argument.split("=", 1)]
    chosen = [value for name, value in itertools.pairwise(words) if name == "--lang" and value in LOCALES]
    return chosen[-1] if chosen else None


class Misuse(click.UsageError):
    def __init__(self, text: Text) -> None:
        super().__init__(str(text), click.get_current_context(silent=True))
        self.text = text


class Option(click.Option):
    def __init__(self, *names: Any, says: Text, **settings: Any) -> None:
        super().__init__(*names, **settings)
        self.says = says


def option(*names: str, says: Text, **settings: Any) -> Callable[[Any], Any]:
    return click.option(*names, cls=Option, says=says, **settings)


class Command(click.Command):
    allow_extra_args = True  # so that the complaint about them can be ours

    def __init__(self, *arguments: Any, says: Text, example: str = "", **settings: Any) -> None:
        super().__init__(*arguments, **settings)
        self.says, self.example = says, example
        self.params.append(
            Option(["--lang"], says=texts.LANG, type=click.Choice(LOCALES), metavar="ko|en", expose_value=False)
        )

    def invoke(self, ctx: click.Context) -> Any:
        if ctx.args and not isinstance(self, click.Group):
            raise Misuse(texts.EXTRA_ARGUMENTS(words=" ".join(ctx.args)))
        return super().invoke(ctx)

    def format_help(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        if current_locale() == "ko":
            formatter.width = max(60, formatter.width * 3 // 4)  # Click counts a Hangul letter as one column, not two
        formatter.write(f"{texts.USAGE}: {ctx.command_path} {' '.join(self.collect_usage_pieces(ctx))}\n\n")
        formatter.write_text(str(self.says))
        options = [one for one in self.params if isinstance(one, Option)]
        rows = [(f"{one.opts[0]} {one.metavar or ''}".strip(), str(one.says)) for one in options]
        for title, listed in (*self.more_sections(ctx), (texts.OPTIONS, [*rows, ("--help", str(texts.HELP))])):
            with formatter.section(str(title)):
                formatter.write_dl(listed)
        formatter.write(f"\n{texts.EXAMPLE}:\n  gridjudge {self.example.format(problem=BUILT_IN[0])}\n")

    def more_sections(self, ctx: click.Context) -> list[tuple[Text, list[tuple[str, str]]]]:
        return []


def command(name: str, says: Text, example: str) -> Callable[[Callable[..., Any]], Command]:
    return click.command(name, cls=Command, says=says, example=example, short_help=str(says))


def _print_version(ctx: click.Context, _: click.Parameter, wanted: bool) -> None:
    if wanted and not ctx.resilient_parsing:
        from importlib.metadata import version

        print(f"gridjudge {version('gridjudge')}")
        ctx.exit()


class Commands(Command, click.Group):
    def __init__(self) -> None:
        version = Option(
            ["--version"], says=texts.VERSION, is_flag=True, expose_value=False, is_eager=True, callback=_print_version
        )
        settings = {"help_option_names": ["-h", "--help"]}
        super().__init__(
            "gridjudge",
            says=texts.GRIDJUDGE,
            example="check {problem} my.py",
            params=[version],
            context_settings=settings,
        )

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        return super().parse_args(ctx, args if args or ctx.resilient_parsing else ["--help"])

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> Command | None:
        if cmd_name not in COMMANDS:
            if ctx.resilient_parsing:
                return None
            raise Misuse(texts.NO_SUCH_COMMAND(name=cmd_name, known=list(COMMANDS)))
        found: Command = getattr(import_module(f"gridjudge.cli.{cmd_name}"), cmd_name)
        return found

    def more_sections(self, ctx: click.Context) -> list[tuple[Text, list[tuple[str, str]]]]:
        return [
            (texts.COMMANDS, [(name, str(found.says)) for name in COMMANDS if (found := self.get_command(ctx, name))])
        ]


def complaint_about(error: click.UsageError) -> Text:
    if isinstance(error, Misuse):
        return error.text
    if isinstance(error, click.NoSuchOption):
        guess = texts.DID_YOU_MEAN(names=list(error.possibilities)) if error.possibilities else ""
        return texts.NO_SUCH_OPTION(name=error.option_name, guess=guess)
    if isinstance(error, click.BadOptionUsage):
        return texts.BAD_OPTION_USE(name=error.option_name)
    if isinstance(error, click.BadParameter) and (parameter := error.param):
        name = parameter.opts[0] if isinstance(parameter, click.Option) else parameter.human_readable_name
        if isinstance(error, click.MissingParameter):
            return texts.MISSING(name=name)
        return texts.BAD_VALUE(name=name, wanted=list(getattr(parameter.type, "choices", ())) or error.message)
    return texts.MISSING(name="COMMAND")
