"""Random cases, built by play: most commands touch what stands, so that pieces lean on each other."""

from collections.abc import Iterator, Sequence
from random import Random

from gridjudge.problems.beams.case import BEAM, DELETE, INSTALL, PILLAR, BeamsCase, Member, fits
from gridjudge.problems.beams.rules import HOLDS, BeamsRules

# Solutions that the judge accepts take time with the commands times the square of the standing pieces.
_MOST_IN_A_DRAFT = 60


class Builder:
    """Adds commands to a case, and skips any that would break a guarantee."""

    def __init__(self, case: BeamsCase) -> None:
        self._game = BeamsRules(case)
        self._game.play_out()
        self.pieces, self.commands = self._game.pieces, [tuple(command) for command in case.build_frame]

    def give(self, piece: Member, action: int = INSTALL) -> None:
        if fits(piece, self._game.case.n) and (piece in self.pieces) != (action == INSTALL):
            self.commands.append((piece[:2], piece[2], action))
            self._game.obey(piece, action)

    def tower(self, x: int, height: int) -> None:
        for y in range(height):
            self.give((x, y, PILLAR))

    def bridge(self, left: int, length: int) -> None:
        """A span of beams. Each is laid on a pillar, which goes once the beams can hold each other."""
        self.give((left, 0, PILLAR))
        for x in range(left + 1, left + length + 1):
            self.give((x, 0, PILLAR))
            self.give((x - 1, 1, BEAM))
            if x > left + 1:
                self.give((x - 1, 0, PILLAR), DELETE)

    def improvise(self, random: Random, columns: Sequence[int], deletes: float, lowest: int = 0) -> None:
        """One command, near a piece (from height `lowest` up, if there is one), or for a pillar in these columns."""
        standing, move = sorted([one for one in self.pieces if one[1] >= lowest] or self.pieces), random.random()
        if standing and (move < deletes or len(self.pieces) >= _MOST_IN_A_DRAFT):
            self.give(random.choice(standing), DELETE)
        elif not standing or move > 0.88:
            self.give((random.choice(columns), random.choice((0, 0, 0, 0, 0, 1, 2)), PILLAR))
        else:
            x, y, kind = random.choice(standing)
            anywhere = random.randint(-2, 2), random.randint(-1, 2), random.choice((PILLAR, BEAM))
            dx, dy, a = random.choice(HOLDS[kind]) if random.random() < 0.8 else anywhere
            self.give((x + dx, y + dy, a))

    def case(self) -> BeamsCase:
        return self._game.case.replace(build_frame=self.commands)


def _empty_wall(n: int) -> Builder:
    return Builder(BeamsCase(n=n, build_frame=[]))


def draft(random: Random, scale: float) -> BeamsCase:
    n = BeamsCase.n.draw(random, random.choice((0, 0.1, scale, scale)))
    count = BeamsCase.count.draw(random, scale**2) + random.randint(2, 22)
    width = min(n, random.randint(2, 5 + count // 30))
    left = random.choice((0, n - width, random.randint(0, n - width)))
    builder, columns = _empty_wall(n), range(left, left + width + 1)
    start, lowest = random.random(), 0
    if start < 0.3 and n < _MOST_IN_A_DRAFT // 2:
        builder.tower(x := random.choice(columns), n)
        if start < 0.1 and n == BeamsCase.n.least:  # a second one, so that a beam can hang in the top row
            builder.tower(x + 3 if x < 3 else x - 3, n)
        lowest = n - random.randint(1, 2)
    elif start > 0.7:
        builder.bridge(left, random.randint(2, width))
    count, deletes = min(BeamsCase.count.most, len(builder.commands) + count), random.choice((0.1, 0.25, 0.4))
    while len(builder.commands) < count:
        builder.improvise(random, columns, deletes, lowest)
    return builder.case()


def continued(case: BeamsCase, random: Random) -> BeamsCase:
    """The case with a few more commands."""
    builder = Builder(case)
    for _ in range(random.randint(1, 6)):
        builder.improvise(random, range(case.n + 1), deletes=0.3)
    return builder.case()


def mirrored(case: BeamsCase) -> BeamsCase:
    """Left and right exchanged. A beam is named by its left end, so it moves by one more."""
    return case.replace(build_frame=[((case.n - x - a, y), a, b) for (x, y), a, b in case.build_frame])


def edge_cases() -> Iterator[BeamsCase]:
    """The top corners and the longest span of the smallest and the largest wall, and the most commands."""
    for n in (BeamsCase.n.least, BeamsCase.n.most):
        tall, wide = _empty_wall(n), _empty_wall(n)
        tall.tower(n, n)
        tall.give((n - 1, n, BEAM))
        tall.give((n, n - 1, PILLAR), DELETE)
        wide.bridge(0, n)
        wide.give((n // 2, 1, BEAM), DELETE)
        yield from (tall.case(), mirrored(tall.case()), wide.case())
    busy, random = _empty_wall(BeamsCase.n.most), Random(0)
    while len(busy.commands) < BeamsCase.count.most:
        busy.improvise(random, range(BeamsCase.n.most - 9, BeamsCase.n.most + 1), deletes=0.3)
    yield busy.case()
