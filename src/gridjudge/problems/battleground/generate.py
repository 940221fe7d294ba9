"""Random cases. Crowded boards make fights, and strengths and powers that lie close together make ties."""

from random import Random

from gridjudge.kit import SIDES, as_rows, every_cell
from gridjudge.problems.battleground.case import BattlegroundCase

_BEST_GUN = BattlegroundCase.guns.cell.most
_STRONGEST = BattlegroundCase.STRONGEST
_SHORT_GAME, _LONG_GAME = 100, 1500
"""In actions. Longer games mostly repeat themselves, so `longest_game` stands for them."""


def draft(random: Random, scale: float) -> BattlegroundCase:
    side = BattlegroundCase.side.draw(random, scale**1.5)
    side += side == 2 and random.random() < 0.6
    count = _count(random, side, scale)
    turns = BattlegroundCase.turns.draw(random, scale**8, cap=_LONG_GAME // count)
    turns += random.randint(0, 14) * (scale < 0.9)
    strongest = random.choice((count, count + 2, min(_STRONGEST, count * 5 + round(scale * _STRONGEST))))
    # With guns that outweigh any strength, no unarmed player beats an armed one, so a long game does not become rare.
    weakest_gun = random.choice((1, 1, strongest) if turns * count < _SHORT_GAME else (strongest,))
    spread = random.choice((2, 4, 8, 20 if scale < 0.1 else _BEST_GUN - weakest_gun))
    powers = range(weakest_gun, weakest_gun + spread + 1)
    return _scattered(random, side, turns, random.sample(range(1, strongest + 1), count), powers)


def _count(random: Random, side: int, scale: float) -> int:
    """Mostly enough players to meet, with enough cells left for guns to pile up. Sometimes one, or a full board."""
    room = min(BattlegroundCase.count.most, side * side)
    usual = random.randint(2, 2 + room // 4) + round(room * scale**2)
    return min(room, random.choices((usual, random.randint(2, room), 1), (40, 9, 1))[0])


def longest_game() -> BattlegroundCase:
    """Every size at its limit."""
    random = Random(0)
    strengths = random.sample(range(1, _STRONGEST + 1), BattlegroundCase.count.most)
    powers = range(_STRONGEST, _BEST_GUN + 1)
    return _scattered(random, BattlegroundCase.side.most, BattlegroundCase.turns.most, strengths, powers)


def _scattered(random: Random, side: int, turns: int, strengths: list[int], powers: range) -> BattlegroundCase:
    cells = every_cell((side, side))
    starts = random.sample(cells, len(strengths))
    density = random.choice((0.3, 0.7, 1, 1, 1))
    guns = [random.choice(powers) if cell not in starts and random.random() < density else 0 for cell in cells]
    players = [(cell, random.choice(SIDES), strength) for cell, strength in zip(starts, strengths, strict=True)]
    return BattlegroundCase(turns=turns, guns=as_rows(guns, side), players=players)
