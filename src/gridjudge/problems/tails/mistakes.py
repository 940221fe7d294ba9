"""What real solutions get wrong. The sentences are in words.toml."""

from collections.abc import Iterator, Sequence

from gridjudge.kit import (
    DIRECTION_NAMES,
    DOWN,
    LEFT,
    RIGHT,
    SIDES,
    UP,
    Cell,
    Direction,
    Mistakes,
    Phase,
    Undefined,
    ahead,
    manhattan,
    opposite,
)
from gridjudge.problems.tails.case import TailsCase, Team, codes
from gridjudge.problems.tails.loops import Loop
from gridjudge.problems.tails.rules import BALL_WAYS, TailsRules, Throw

MISTAKES = Mistakes(TailsRules, TailsCase.words)
variant, tweak = MISTAKES.variant, MISTAKES.tweak
_SAMPLE_SIDE = 7


class Misaimed(TailsRules):
    """Each constant lists the quarters of the cycle, from 0, in which the ball goes wrong in that way."""

    other_end_first: Sequence[int] = ()
    flies_back: Sequence[int] = ()
    one_early: Sequence[int] = ()
    one_late: Sequence[int] = ()

    def throw(self, quarter: int, offset: int) -> Throw:
        way, lane = super().throw(quarter, offset - (quarter in self.one_early) + (quarter in self.one_late))
        if quarter in self.other_end_first:
            lane = self.side - 1 - lane
        if lane >= self.side:
            raise Undefined
        return Throw(opposite(way) if quarter in self.flies_back else way, lane % self.side)  # as Python reads -1


_QUARTERS = {"second": (1,), "third": (2,), "fourth": (3,), "last-two": (2, 3), "columns": (1, 3)}
for name, quarters in _QUARTERS.items():
    tweak(f"ball-lane-order/{name}", Misaimed, other_end_first=quarters)
    tweak(f"ball-direction/{name}", Misaimed, flies_back=quarters)
for name in ("third", "fourth", "last-two"):
    tweak(f"ball-off-by-one/{name}/late", Misaimed, one_late=_QUARTERS[name])
tweak("ball-off-by-one/second/early", Misaimed, one_early=(1,))


class SidesInOtherOrder(TailsRules):
    order = (0, 1, 2, 3)

    def throw(self, quarter: int, offset: int) -> Throw:
        return super().throw(self.order[quarter], offset)


tweak("ball-sides/clockwise", SidesInOtherOrder, order=(0, 3, 2, 1))
tweak("ball-sides/last-two", SidesInOtherOrder, order=(0, 1, 3, 2))
tweak("ball-sides/first-only", SidesInOtherOrder, order=(0, 0, 0, 0))


@variant("ball-off-by-one/ahead")
class StartsOnRowTwo(TailsRules):
    def place_in_cycle(self) -> int:
        return (super().place_in_cycle() + 1) % (4 * self.side)


@variant("sample-size/seven")
class TakesSevenForN(TailsRules):
    def flight(self) -> Sequence[Cell]:
        quarter, offset = divmod(self.turn - 1, _SAMPLE_SIDE)
        if offset >= self.side:
            raise Undefined
        return self.throw(quarter % 4, offset).cells(self.side)


@variant("ball-cycle/stops")
class StopsAfterOneCycle(TailsRules):
    def flight(self) -> Sequence[Cell]:
        return super().flight() if self.turn <= 4 * self.side else ()


@variant("ball-cycle/second-only")
class WrapsOnlyOnce(TailsRules):
    def flight(self) -> Sequence[Cell]:
        return super().flight() if self.turn <= 8 * self.side else ()


class StuckOnOneSide(TailsRules):
    stuck = 0

    def throw(self, quarter: int, offset: int) -> Throw:
        return super().throw(quarter if self.turn <= 4 * self.side else self.stuck, offset)


tweak("ball-cycle/first-side", StuckOnOneSide, stuck=0)
tweak("ball-cycle/last-side", StuckOnOneSide, stuck=3)


@variant("ball-cycle/short")
class CycleIsOneShort(TailsRules):
    def place_in_cycle(self) -> int:
        return (self.turn - 1) % (4 * self.side - 1)


@variant("ball-cycle/skips-first")
class ResumesOnRowTwo(TailsRules):
    def place_in_cycle(self) -> int:
        return 0 if self.turn == 1 else (self.turn - 2) % (4 * self.side - 1) + 1


@variant("ball-cycle/long")
class CycleHasAnIdleRound(TailsRules):
    def place_in_cycle(self) -> int:
        return (self.turn - 1) % (4 * self.side + 1)

    def flight(self) -> Sequence[Cell]:
        return super().flight() if self.place_in_cycle() < 4 * self.side else ()


class LastOfASide(TailsRules):
    """Rounds count from 1, and a remainder of 0 is not handled. The ball is then `instead`, if there is one."""

    every = 4
    instead: tuple[Direction, int] | None = None

    def flight(self) -> Sequence[Cell]:
        if self.turn % (self.every * self.side):
            return super().flight()
        return Throw(self.instead[0], self.instead[1] % self.side).cells(self.side) if self.instead else ()


tweak("round-4n/no-ball", LastOfASide, instead=None)
tweak("round-4n/last-row", LastOfASide, instead=(RIGHT, -1))
tweak("round-4n/first-row", LastOfASide, instead=(RIGHT, 0))
tweak("ball-off-by-one/last-of-side", LastOfASide, every=1)


@variant("ball-off-by-one/turns-early")
class TurnsTheCornerEarly(TailsRules):
    def throw(self, quarter: int, offset: int) -> Throw:
        return super().throw((quarter + (offset == self.side - 1)) % 4, offset)


class ShortFlight(TailsRules):
    seen = slice(None)
    ways: Sequence[Direction] = BALL_WAYS

    def flight(self) -> Sequence[Cell]:
        cells = super().flight()
        return cells[self.seen] if cells and any(ahead(cells[0], way) == cells[1] for way in self.ways) else cells


tweak("edge-missed/first", ShortFlight, seen=slice(1, None))
tweak("edge-missed/last", ShortFlight, seen=slice(-1))
tweak("edge-missed/backwards", ShortFlight, seen=slice(-1), ways=(UP, LEFT))
tweak("edge-missed/up", ShortFlight, seen=slice(-1), ways=(UP,))
tweak("edge-missed/left", ShortFlight, seen=slice(-1), ways=(LEFT,))


@variant("not-the-first-hit/everyone")
class HitsEveryone(TailsRules):
    def play_ball(self) -> Iterator[Phase]:
        for cell in self.people_on(self.flight()):
            self.score(self.owners[cell], cell)
            self.reverse(self.owners[cell])
        yield "reverse"


@variant("not-the-first-hit/each-team")
class HitsEachTeam(TailsRules):
    def struck(self, flight: Sequence[Cell]) -> list[Cell]:
        return list({self.owners[cell]: cell for cell in reversed(self.people_on(flight))}.values())


@variant("not-the-first-hit/last")
class HitsTheLast(TailsRules):
    def struck(self, flight: Sequence[Cell]) -> list[Cell]:
        return self.people_on(flight)[-1:]


@variant("not-the-first-hit/by-team")
class HitsTheFirstTeamListed(TailsRules):
    def struck(self, flight: Sequence[Cell]) -> list[Cell]:
        return sorted(self.people_on(flight), key=self.owners.__getitem__)[:1]


@variant("not-the-first-hit/by-rank")
class HitsTheFirstPersonListed(TailsRules):
    def struck(self, flight: Sequence[Cell]) -> list[Cell]:
        return [cell for people in self.teams.values() for cell in people if cell in flight][:1]


@variant("track-stops-ball/empty")
class StopsAtEmptyTrack(TailsRules):
    def struck(self, flight: Sequence[Cell]) -> list[Cell]:
        return super().struck([cell for cell in flight if cell in self.owners][:1])


class RemembersTheLastHit(TailsRules):
    """A round with no hit repeats a part of the latest one with a hit."""

    scores_again = False
    latest: tuple[int, int] | None = None

    def struck(self, flight: Sequence[Cell]) -> list[Cell]:
        struck = super().struck(flight)
        for cell in struck:
            self.latest = self.owners[cell], self.points(self.rank(self.owners[cell], cell))
        if self.latest and not struck:
            team, points = self.latest
            if self.scores_again:
                self.total += points
            else:
                self.reverse(team)
        return struck


tweak("miss-has-effect/scores", RemembersTheLastHit, scores_again=True)
tweak("miss-has-effect/reverses", RemembersTheLastHit, rule="reverse", scores_again=False)


class MissTurnsATeam(TailsRules):
    """The "nobody" of a miss, 0 or -1, is used as an index."""

    index = 0

    def struck(self, flight: Sequence[Cell]) -> list[Cell]:
        if not (struck := super().struck(flight)):
            self.reverse(list(self.teams)[self.index])
        return struck


tweak("miss-has-effect/turns/first", MissTurnsATeam, rule="reverse", index=0)
tweak("miss-has-effect/turns/last", MissTurnsATeam, rule="reverse", index=-1)


@variant("wrong-points/not-squared")
class DoesNotSquare(TailsRules):
    def points(self, rank: int) -> int:
        return rank


@variant("wrong-points/from-zero")
class CountsFromZero(TailsRules):
    def points(self, rank: int) -> int:
        return super().points(rank - 1)


@variant("wrong-rank/from-tail")
class CountsFromTheTail(TailsRules):
    def rank(self, team: int, cell: Cell) -> int:
        return len(self.teams[team]) + 1 - super().rank(team, cell)


@variant("wrong-rank/first-head")
class CountsFromTheFirstHead(TailsRules):
    def rank(self, team: int, cell: Cell) -> int:
        rank = super().rank(team, cell)
        return len(self.teams[team]) + 1 - rank if team in self.turned else rank


@variant("wrong-rank/code")
class SquaresTheCode(TailsRules):
    def rank(self, team: int, cell: Cell) -> int:
        return codes(self.teams[team])[cell]


@variant("wrong-rank/straight")
class CountsAsTheCrowFlies(TailsRules):
    def rank(self, team: int, cell: Cell) -> int:
        return manhattan(self.teams[team][0], cell) + 1


@variant("wrong-rank/over-track")
class CountsOverEmptyTrack(TailsRules):
    def rank(self, team: int, cell: Cell) -> int:
        rank = super().rank(team, cell)
        return min(rank, len(self.case.teams[team - 1].loop) + 2 - rank)


@variant("reversal-wrong/never")
class NeverTurns(TailsRules):
    def reverse(self, team: int) -> None:
        pass


@variant("reversal-wrong/once")
class TurnsOnlyOnce(TailsRules):
    def reverse(self, team: int) -> None:
        if team not in self.turned:
            super().reverse(team)


@variant("reversal-wrong/ends")
class SwapsOnlyTheEnds(TailsRules):
    def reverse(self, team: int) -> None:
        head, *middle, tail = self.teams[team]
        self.teams[team] = (tail, *middle, head)

    def next_cell(self, people: Loop) -> Cell:
        free = [cell for cell in self.case.links[people[0]] if cell not in people[:-1]]
        if len(free) != 1:
            raise Undefined
        return free[0]


class TurnsOtherTeams(TailsRules):
    which = slice(None)

    def reverse(self, team: int) -> None:
        for other in list(self.teams)[self.which]:
            super().reverse(other)


tweak("wrong-team-turns/all", TurnsOtherTeams, which=slice(None))
tweak("wrong-team-turns/first", TurnsOtherTeams, which=slice(1))
tweak("wrong-team-turns/last", TurnsOtherTeams, which=slice(-1, None))


@variant("ball-before-move/always")
class ThrowsFirst(TailsRules):
    def step(self) -> Iterator[Phase]:
        yield from self.play_ball()
        self.move_teams()
        yield "move"


class OtherRoundCount(TailsRules):
    more = 0

    def __init__(self, case: TailsCase) -> None:
        super().__init__(case.cut(case.rounds + self.more))


tweak("round-count/fewer", OtherRoundCount, more=-1)
tweak("round-count/more", OtherRoundCount, more=1)


@variant("team-missed/one-a-row")
class FindsOneHeadInARow(TailsRules):
    def set_up(self) -> None:
        super().set_up()
        firsts = {people[0][0]: team for team, people in reversed(self.teams.items())}
        self.missed = self.teams.keys() - firsts.values()

    def people_on(self, cells: Sequence[Cell]) -> list[Cell]:
        return [cell for cell in super().people_on(cells) if self.owners[cell] not in self.missed]


@variant("full-loop/stands")
class StandsOnAFullLoop(TailsRules):
    def move(self, team: int) -> None:
        if not self.case.teams[team - 1].fills_loop:
            super().move(team)


@variant("full-loop/stops-others")
class StopsAtAFullLoop(TailsRules):
    def move_teams(self) -> None:
        for number, team in enumerate(self.case.teams, 1):
            self.move(number)
            if team.fills_loop:
                return


@variant("full-loop/both-ways")
class CountsBothWaysRound(TailsRules):
    def rank(self, team: int, cell: Cell) -> int:
        rank, start = super().rank(team, cell), self.case.teams[team - 1]
        return min(rank, start.size + 2 - rank) if start.fills_loop else rank


@variant("full-loop/tail-second")
class TailCountsAsSecond(TailsRules):
    def rank(self, team: int, cell: Cell) -> int:
        is_beside_head = self.case.teams[team - 1].fills_loop and cell == self.teams[team][-1]
        return 2 if is_beside_head else super().rank(team, cell)


class TracesThroughTheTail(TailsRules):
    """From the head, it follows the first person that it finds in `search` order."""

    search: Sequence[Direction] = SIDES

    def lined_up(self, team: Team) -> Loop:
        head, *others = people = super().lined_up(team)
        found = next(cell for way in self.search if (cell := ahead(head, way)) in others)
        return people if found == others[0] else (head, *reversed(others))


_USUAL_SEARCHES = (
    (UP, DOWN, LEFT, RIGHT),
    (UP, RIGHT, DOWN, LEFT),
    (UP, LEFT, DOWN, RIGHT),
    (DOWN, UP, RIGHT, LEFT),
    (DOWN, RIGHT, UP, LEFT),
    (RIGHT, DOWN, LEFT, UP),
    (RIGHT, UP, LEFT, DOWN),
    (RIGHT, LEFT, DOWN, UP),
    (LEFT, RIGHT, UP, DOWN),
)
for search in _USUAL_SEARCHES:
    name = "-".join(DIRECTION_NAMES[way] for way in search)
    tweak(f"full-loop/backwards/{name}", TracesThroughTheTail, search=search)
