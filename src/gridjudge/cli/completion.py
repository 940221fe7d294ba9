import click
from click.shell_completion import get_completion_class

from gridjudge.cli import texts
from gridjudge.cli.frame import Commands, command

_SHELLS = [shell for shell in ("bash", "zsh", "fish", "powershell") if get_completion_class(shell)]


@command("completion", texts.COMPLETION, "completion bash")
@click.argument("shell", type=click.Choice(_SHELLS))
def completion(shell: str) -> None:
    if completer := get_completion_class(shell):
        print(completer(Commands(), {}, "gridjudge", "_GRIDJUDGE_COMPLETE").source())
