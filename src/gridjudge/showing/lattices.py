"""A lattice as lines of text: `|` and `---` are bars, and a role's symbol stands beside or within its bar."""

from collections.abc import Mapping

from rich.text import Text as Styled

from gridjudge.core.scene import Bar, Lattice

_STEP = 4
Looks = Mapping[str, tuple[str, str]]


def draw_lattice(lattice: Lattice, width: int, looks: Looks) -> list[Styled]:
    """The top row comes first, and x is numbered under the floor. A wide lattice is cut into bands."""
    bars = {(bar.x, bar.y, bar.upright): bar for bar in lattice.bars}
    ends = [((bar.x, bar.y), (bar.x + (not bar.upright), bar.y + bar.upright)) for bar in lattice.bars if bar.solid]
    joints = {point for pair in ends for point in pair}
    margin = len(str(lattice.top)) + 1
    room = max(1, (width - margin) // _STEP)
    lines = []
    for left in range(lattice.left, lattice.right + 1, room):
        xs = range(left, min(left + room, lattice.right + 1))
        for y in range(lattice.top, -1, -1):
            if y < lattice.top:
                lines.append(Styled.assemble(" " * margin, *(_upright(bars.get((x, y, True)), looks) for x in xs)))
            line = Styled.assemble((f"{y:>{margin - 1}} ", "dim"))
            for x in xs:
                line.append(*(("+", "bold") if (x, y) in joints else ("." if y else "=", "bright_black")))
                is_floor = y == 0 and x < lattice.right
                line.append(*_level(bars.get((x, y, False)), looks, "===" if is_floor else "   "))
            lines.append(line)
        lines.append(Styled(" " * margin + "".join(f"{x:<{_STEP}}" for x in xs), "dim"))
    return lines


def _upright(bar: Bar | None, looks: Looks) -> Styled:
    if bar is None:
        return Styled(" " * _STEP)
    symbol, style = looks[bar.role] if bar.role else ("", "bold")
    drawn = "|" * bar.solid + symbol
    return Styled.assemble((drawn, style), " " * (_STEP - len(drawn)))


def _level(bar: Bar | None, looks: Looks, otherwise: str) -> tuple[str, str]:
    if bar is None:
        return otherwise, "bright_black"
    symbol, style = looks[bar.role] if bar.role else ("-", "bold")
    return symbol.center(_STEP - 1, "-" if bar.solid else " "), style
