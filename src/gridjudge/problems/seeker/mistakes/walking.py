"""Mistakes in the seeker's path, and in the way that it faces."""

from collections.abc import Iterable
from itertools import count, cycle, tee

from gridjudge.kit import DOWN, LEFT, RIGHT, SIDES, UP, Direction, ahead, opposite
from gridjudge.problems.seeker.mistakes.known import tweak, variant
from gridjudge.problems.seeker.rules import SeekerRules
from gridjudge.problems.seeker.spiral import Leg


@variant("spiral-wrong/never-grows")
class CirclesTheCentre(SeekerRules):
    def legs_out(self) -> Iterable[Leg]:
        return (Leg(way, 1) for way in cycle(SIDES))


@variant("spiral-wrong/grows-each-leg")
class GrowsAtEveryBend(SeekerRules):
    def legs_out(self) -> Iterable[Leg]:
        return map(Leg, cycle(SIDES), count(1))


@variant("spiral-wrong/grows-late")
class HasThreeShortLegs(SeekerRules):
    def legs_out(self) -> Iterable[Leg]:
        return (Leg(SIDES[leg % 4], max(1, (leg + 1) // 2)) for leg in count())


@variant("spiral-wrong/anticlockwise")
class WindsTheOtherWay(SeekerRules):
    def legs_out(self) -> Iterable[Leg]:
        return (Leg((down, -right), length) for (down, right), length in super().legs_out())


@variant("turns-late/always")
class FacesTheWayItCame(SeekerRules):
    def face(self, came: Direction) -> Direction:
        return came


@variant("turns-late/way-out")
class TurnsLateGoingOut(SeekerRules):
    def face(self, came: Direction) -> Direction:
        return super().face(came) if self.homeward else came


@variant("way-back-wrong/late")
class TurnsLateGoingHome(SeekerRules):
    def face(self, came: Direction) -> Direction:
        return came if self.homeward else super().face(came)


@variant("way-back-wrong/early")
class TurnsEarlyGoingHome(SeekerRules):
    def face(self, came: Direction) -> Direction:
        self.course, coming = tee(self.course)
        return next(coming, self.heading) if self.homeward else super().face(came)


@variant("way-back-wrong/as-going-out")
class FacesAsItDidGoingOut(SeekerRules):
    def face(self, came: Direction) -> Direction:
        return opposite(came) if self.homeward else super().face(came)


@variant("way-back-wrong/backwards")
class FacesAwayFromItsStep(SeekerRules):
    def face(self, came: Direction) -> Direction:
        return opposite(self.heading) if self.homeward else super().face(came)


@variant("way-back-wrong/skips")
class SkipsACellGoingHome(SeekerRules):
    def move_seeker(self) -> None:
        if self.homeward and self.seeker == (0, 0):
            self.seeker, self.heading = ahead(self.seeker, self.heading), next(self.course)
        super().move_seeker()


@variant("way-back-wrong/restarts")
class RestartsFromTheCentre(SeekerRules):
    def move_seeker(self) -> None:
        if self.homeward:
            self.seeker, self.homeward = self.case.centre, False
            self.set_off()
            self.facing = self.heading
        else:
            super().move_seeker()


@variant("way-back-wrong/two-long-legs")
class ShortensTooSoon(SeekerRules):
    def legs_home(self) -> Iterable[Leg]:
        lengths = [self.case.side - 1 - leg // 2 for leg in range(2 * self.case.side - 2)]
        return map(Leg, cycle((DOWN, RIGHT, UP, LEFT)), lengths)


@variant("way-back-wrong/never-shortens")
class CirclesTheEdge(SeekerRules):
    def legs_home(self) -> Iterable[Leg]:
        return (Leg(way, self.case.side - 1) for way in cycle((DOWN, RIGHT, UP, LEFT)))


class CornerFaced(SeekerRules):
    """The centre has no such variants: within 100 turns, looking down or right there changes no answer."""

    at_corner = DOWN

    def turn_back(self, came: Direction) -> None:
        super().turn_back(came)
        if self.homeward:
            self.facing = self.at_corner


tweak("corner-facing-wrong/up", CornerFaced, at_corner=UP)
tweak("corner-facing-wrong/right", CornerFaced, at_corner=RIGHT)


class Pauses(SeekerRules):
    """A path that is joined to its own reverse holds an end twice."""

    pauses_at_corner, pauses_at_centre, is_pausing = False, False, False

    def turn_back(self, came: Direction) -> None:
        super().turn_back(came)
        self.is_pausing = self.pauses_at_corner if self.homeward else self.pauses_at_centre

    def move_seeker(self) -> None:
        if self.is_pausing:
            self.is_pausing, self.facing = False, self.heading
        else:
            super().move_seeker()


tweak("pauses-at-end/corner", Pauses, pauses_at_corner=True)
tweak("pauses-at-end/centre", Pauses, pauses_at_centre=True)
tweak("pauses-at-end/both", Pauses, pauses_at_corner=True, pauses_at_centre=True)


class SecondLap(SeekerRules):
    has_lapped = False

    def turn_back(self, came: Direction) -> None:
        self.has_lapped |= self.homeward
        super().turn_back(came)


@variant("second-lap-wrong/stops")
class StopsAtTheCentre(SecondLap):
    def move_seeker(self) -> None:
        if not self.has_lapped:
            super().move_seeker()


@variant("second-lap-wrong/anticlockwise")
class KeepsTurningLeft(SecondLap):
    def legs_out(self) -> Iterable[Leg]:
        sense = -1 if self.has_lapped else 1
        return (Leg((down, right * sense), length) for (down, right), length in super().legs_out())
