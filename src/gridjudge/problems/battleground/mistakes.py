"""What real solutions get wrong, beyond the slips that the kit derives. Their sentences are in words.toml."""

from collections.abc import Iterable
from heapq import heappush

from gridjudge.kit import DOWN, LEFT, RIGHT, UP, Cell, Mistakes, Undefined, ahead, inside
from gridjudge.problems.battleground.case import BattlegroundCase
from gridjudge.problems.battleground.rules import BattlegroundRules, Pile

MISTAKES = Mistakes(BattlegroundRules, BattlegroundCase.words)
variant, tweak = MISTAKES.variant, MISTAKES.tweak


class Remembers(BattlegroundRules):
    """Keeps what was true when the present action began, for a program that goes on using it."""

    def act(self, player: int) -> None:
        self.mover, self.came_from, self.faced = player, self.players[player], self.directions[player]
        super().act(player)


class Listed(BattlegroundRules):
    """Finds players in their list and not on a board, which differs once two share a cell."""

    def rival_on(self, cell: Cell, player: int) -> int | None:
        return next((other for other, place in self.players.items() if place == cell and other != player), None)


class Stays(BattlegroundRules):
    def cornered(self, loser: int, start: Cell, last_tried: Cell) -> None:
        self.players[loser] = start


@variant("who-acts/first-n")
class PlayersUpToN(BattlegroundRules):
    def acting_order(self) -> Iterable[int]:
        if self.case.side > self.case.count:
            raise Undefined
        return range(1, self.case.side + 1)


@variant("who-acts/loser-skips")
class LoserSkips(BattlegroundRules):
    def acting_order(self) -> Iterable[int]:
        self.beaten: set[int] = set()
        return (player for player in super().acting_order() if player not in self.beaten)

    def retreat(self, loser: int, start: Cell) -> None:
        self.beaten.add(loser)
        super().retreat(loser, start)


@variant("who-acts/by-cell")
class ActsInReadingOrder(BattlegroundRules):
    def acting_order(self) -> Iterable[int]:
        return sorted(super().acting_order(), key=self.players.__getitem__)


@variant("round-missed/last")
class OneRoundShort(BattlegroundRules):
    def is_over(self) -> bool:
        return self.turn == self.case.turns - 1


@variant("direction-codes/mirrored")
class LeftForRight(BattlegroundRules):
    ways = (UP, LEFT, DOWN, RIGHT)

    def next_cell(self, cell: Cell, direction: int) -> Cell:
        return ahead(cell, self.ways[direction])


tweak("direction-codes/flipped", LeftForRight, ways=(DOWN, RIGHT, UP, LEFT))
tweak("direction-codes/transposed", LeftForRight, ways=(LEFT, DOWN, RIGHT, UP))
tweak("direction-codes/from-right", LeftForRight, ways=(RIGHT, DOWN, LEFT, UP))


@variant("edge-turn-lost/always")
class ForgetsTurningAbout(Remembers):
    def move(self, player: int) -> Cell:
        cell = super().move(player)
        self.directions[player] = self.faced
        return cell


@variant("edge-turn-lost/no-fight")
class ForgetsItWhenAlone(Remembers):
    def arrive(self, player: int, cell: Cell) -> None:
        self.directions[player] = self.faced
        super().arrive(player, cell)


@variant("edge-turn-lost/fight")
class ForgetsItInAFight(Remembers):
    on_winning, on_losing = True, True

    def contest(self, mover: int, rival: int, cell: Cell) -> tuple[int, int]:
        winner, loser = super().contest(mover, rival, cell)
        if self.on_winning if winner == mover else self.on_losing:
            self.directions[mover] = self.faced
        return winner, loser


tweak("edge-turn-lost/win", ForgetsItInAFight, on_losing=False)
tweak("edge-turn-lost/loss", ForgetsItInAFight, on_winning=False)


@variant("edge-move-wrong/stays")
class OnlyTurnsAbout(Remembers):
    def move(self, player: int) -> Cell:
        cell = super().move(player)
        return cell if self.directions[player] == self.faced else self.came_from


@variant("edge-move-wrong/clockwise")
class TurnsRightAtTheEdge(BattlegroundRules):
    def turn_about(self, player: int) -> None:
        while not inside(self.next_cell(self.players[player], self.directions[player]), self.extent):
            self.directions[player] = (self.directions[player] + 1) % 4


@variant("armed-before-fight/mover")
class ArmsFirst(BattlegroundRules):
    def meet(self, mover: int, rival: int, cell: Cell) -> None:
        self.pick_up(mover, cell)
        super().meet(mover, rival, cell)


@variant("tie-break/lower-number")
class TiesGoByNumber(BattlegroundRules):
    sign = -1

    def measures(self, player: int) -> tuple[int, int]:
        return self.total(player), self.sign * player


tweak("tie-break/higher-number", TiesGoByNumber, sign=1)


@variant("wrong-winner/strength")
class StrengthAloneWins(BattlegroundRules):
    def measures(self, player: int) -> tuple[int, int]:
        return self.strengths[player], 0

    def prize(self, winner: int, loser: int) -> int:
        return abs(super().prize(winner, loser))


@variant("wrong-winner/gun")
class GunAloneWins(StrengthAloneWins):
    def measures(self, player: int) -> tuple[int, int]:
        return self.guns[player], self.strengths[player]


@variant("points-overwritten/latest")
class KeepsLatestPrize(BattlegroundRules):
    def reward(self, winner: int, prize: int) -> None:
        self.points[winner] = 0
        super().reward(winner, prize)


@variant("wrong-points/tie")
class TiePays(BattlegroundRules):
    def prize(self, winner: int, loser: int) -> int:
        return super().prize(winner, loser) or abs(self.strengths[winner] - self.strengths[loser])


@variant("wrong-points/strengths")
class PaysForStrength(BattlegroundRules):
    def prize(self, winner: int, loser: int) -> int:
        return abs(self.strengths[winner] - self.strengths[loser])


@variant("wrong-points/guns")
class PaysForGuns(BattlegroundRules):
    def prize(self, winner: int, loser: int) -> int:
        return abs(self.guns[winner] - self.guns[loser])


@variant("wrong-points/after-drop")
class PaysAfterTheDrop(BattlegroundRules):
    def prize(self, winner: int, loser: int) -> int:
        return super().prize(winner, loser) + self.guns[loser]


@variant("wrong-points/gun-added")
class ForgetsTheBrackets(BattlegroundRules):
    def prize(self, winner: int, loser: int) -> int:
        return super().prize(winner, loser) + 2 * self.guns[loser]


@variant("wrong-points/negative")
class PaysWithASign(Remembers):
    def prize(self, winner: int, loser: int) -> int:
        return super().prize(winner, loser) * (1 if winner == self.mover else -1)


@variant("points-to-wrong-player/mover")
class PaysTheMover(Remembers):
    def reward(self, winner: int, prize: int) -> None:
        super().reward(self.mover, prize)


@variant("points-to-wrong-player/nobody")
class PaysOnlyAMover(Remembers):
    def reward(self, winner: int, prize: int) -> None:
        super().reward(winner, prize * (winner == self.mover))


@variant("loser-ignores-players/always/board")
class RunsIntoPlayers(BattlegroundRules):
    ignores_ahead, ignores_aside = True, True

    def retreat(self, loser: int, start: Cell) -> None:
        self.straight_on = self.next_cell(start, self.directions[loser])
        super().retreat(loser, start)

    def is_free(self, cell: Cell, loser: int) -> bool:
        ignores = self.ignores_ahead if cell == self.straight_on else self.ignores_aside
        return inside(cell, self.extent) if ignores else super().is_free(cell, loser)


@variant("loser-ignores-players/always/list")
class RunsIntoListedPlayers(RunsIntoPlayers, Listed): ...


tweak("loser-ignores-players/after-turning/board", RunsIntoPlayers, ignores_ahead=False)
tweak("loser-ignores-players/after-turning/list", RunsIntoListedPlayers, ignores_ahead=False)
tweak("loser-ignores-players/ahead/board", RunsIntoPlayers, ignores_aside=False)
tweak("loser-ignores-players/ahead/list", RunsIntoListedPlayers, ignores_aside=False)

tweak("loser-turns-wrong/anticlockwise", BattlegroundRules, quarter_turns=(0, 3, 2, 1))
tweak("loser-turns-wrong/turns-first", BattlegroundRules, quarter_turns=(1, 2, 3, 0))
tweak("loser-turns-wrong/adds-up", BattlegroundRules, quarter_turns=(0, 1, 3, 2))


@variant("loser-turns-wrong/about")
class LoserTurnsAbout(BattlegroundRules):
    def retreat(self, loser: int, start: Cell) -> None:
        if not inside(self.next_cell(start, self.directions[loser]), self.extent):
            self.turn_about(loser)
        super().retreat(loser, start)


@variant("loser-turns-wrong/from-up")
class SearchesFromUp(BattlegroundRules):
    def retreat(self, loser: int, start: Cell) -> None:
        if not self.is_free(self.next_cell(start, self.directions[loser]), loser):
            self.directions[loser] = 0
        super().retreat(loser, start)


@variant("loser-turns-wrong/movers-way")
class FleesTheMoversWay(Remembers):
    def retreat(self, loser: int, start: Cell) -> None:
        self.directions[loser] = self.directions[self.mover]
        super().retreat(loser, start)


class GoesAnyway(BattlegroundRules):
    def cornered(self, loser: int, start: Cell, last_tried: Cell) -> None:
        if not inside(last_tried, self.extent):
            raise Undefined
        self.flee_to(loser, last_tried)


class StaysListed(Stays, Listed): ...


for _form, _rules in (("board", Stays), ("list", StaysListed), ("anyway", GoesAnyway)):
    tweak(f"loser-gives-up/three/{_form}", _rules, quarter_turns=(0, 1, 2))
    tweak(f"loser-gives-up/two/{_form}", _rules, quarter_turns=(0, 1))


@variant("free-cell-refused/just-left")
class OldCellStillTaken(Remembers, Stays):
    def is_free(self, cell: Cell, loser: int) -> bool:
        return cell != self.came_from and super().is_free(cell, loser)


@variant("free-cell-refused/left-by-winner")
class WinnersCellStillTaken(Remembers, Stays):
    def is_free(self, cell: Cell, loser: int) -> bool:
        return (cell != self.came_from or loser == self.mover) and super().is_free(cell, loser)


@variant("free-cell-refused/guns")
class AvoidsGuns(BattlegroundRules):
    def is_free(self, cell: Cell, loser: int) -> bool:
        return not self.floor.get(cell) and super().is_free(cell, loser)


@variant("stale-cell/loser")
class FleesFromItsOldCell(Remembers, Stays):
    def retreat(self, loser: int, start: Cell) -> None:
        super().retreat(loser, self.came_from if loser == self.mover else start)


@variant("stale-cell/winner")
class WinnerStaysBehind(Remembers, Listed):
    def meet(self, mover: int, rival: int, cell: Cell) -> None:
        super().meet(mover, rival, cell)
        if self.players[mover] == cell:
            self.players[mover] = self.came_from


@variant("stale-cell/gun", rule="drop")
class DropsOnItsOldCell(Remembers):
    def drop(self, loser: int, cell: Cell) -> None:
        super().drop(loser, self.came_from if loser == self.mover else cell)


@variant("loser-direction-lost/old")
class ForgetsItsTurns(BattlegroundRules):
    def face(self, loser: int, direction: int) -> None:
        pass


@variant("loser-direction-lost/one-turn")
class KeepsOneTurn(BattlegroundRules):
    def face(self, loser: int, direction: int) -> None:
        super().face(loser, (self.directions[loser] + (direction != self.directions[loser])) % 4)


@variant("loser-direction-lost/extra-turn")
class TurnsOnceMore(BattlegroundRules):
    def face(self, loser: int, direction: int) -> None:
        super().face(loser, (direction + 1) % 4)


@variant("loser-direction-lost/count")
class FacesTheCountOfTurns(BattlegroundRules):
    def face(self, loser: int, direction: int) -> None:
        super().face(loser, (direction - self.directions[loser]) % 4)


@variant("loser-direction-lost/movers")
class FacesTheMoversWay(Remembers):
    def face(self, loser: int, direction: int) -> None:
        super().face(loser, self.directions[self.mover] if direction == self.directions[loser] else direction)


class Misplaces(Remembers):
    """A board that is out of step with the players."""

    def meet(self, mover: int, rival: int, cell: Cell) -> None:
        if mover == rival:
            raise Undefined  # programs differ in what comes of fighting oneself
        super().meet(mover, rival, cell)
        self.misplace(*((mover, rival) if self.players[mover] == cell else (rival, mover)), cell)

    def misplace(self, winner: int, loser: int, cell: Cell) -> None:
        pass


@variant("player-overlooked/winner")
class ErasesTheWinner(Misplaces):
    def misplace(self, winner: int, loser: int, cell: Cell) -> None:
        super().misplace(winner, loser, cell)
        self.board.pop(cell, None)


@variant("player-overlooked/loser")
class ErasesTheLoser(Misplaces):
    def misplace(self, winner: int, loser: int, cell: Cell) -> None:
        super().misplace(winner, loser, cell)
        self.board.pop(self.players[loser], None)


@variant("player-overlooked/returned")
class ClearsTheOldCellLast(Misplaces):
    def misplace(self, winner: int, loser: int, cell: Cell) -> None:
        super().misplace(winner, loser, cell)
        self.board.pop(self.came_from, None)


@variant("player-overlooked/mover-returned")
class ErasesAMoverThatReturns(Misplaces):
    def misplace(self, winner: int, loser: int, cell: Cell) -> None:
        super().misplace(winner, loser, cell)
        if loser == self.mover:
            self.board.pop(self.came_from, None)


@variant("player-left-behind/loser")
class LeavesTheLosersNumber(Misplaces):
    def misplace(self, winner: int, loser: int, cell: Cell) -> None:
        super().misplace(winner, loser, cell)
        if winner == self.mover:
            self.board[cell] = loser


@variant("player-left-behind/mover")
class LeavesTheMoversNumber(Misplaces):
    def misplace(self, winner: int, loser: int, cell: Cell) -> None:
        super().misplace(winner, loser, cell)
        self.board.setdefault(self.came_from, self.mover)


@variant("loser-keeps-gun/carried")
class NeverDrops(BattlegroundRules):
    def drop(self, loser: int, cell: Cell) -> None:
        pass


@variant("loser-keeps-gun/copied")
class DropsACopy(BattlegroundRules):
    def drop(self, loser: int, cell: Cell) -> None:
        gun = self.guns[loser]
        super().drop(loser, cell)
        self.guns[loser] = gun


@variant("loser-keeps-gun/unless-replaced")
class DropsACopyAndRearms(DropsACopy):
    def flee_to(self, loser: int, cell: Cell) -> None:
        if self.floor.get(cell):
            self.guns[loser] = 0
        super().flee_to(loser, cell)


@variant("gun-vanishes/dropped", rule="drop")
class DroppedGunVanishes(BattlegroundRules):
    def drop(self, loser: int, cell: Cell) -> None:
        self.guns[loser] = 0


@variant("gun-vanishes/exchanged")
class OldGunVanishes(BattlegroundRules):
    def exchange(self, player: int, cell: Cell, gun: int) -> None:
        self.guns[player] = 0
        super().exchange(player, cell, gun)


@variant("gun-vanishes/winners")
class WinnersOldGunVanishes(BattlegroundRules):
    def take_spoils(self, winner: int, cell: Cell) -> None:
        if max(self.floor.get(cell, ()), default=0) > self.guns[winner]:
            self.guns[winner] = 0
        super().take_spoils(winner, cell)


@variant("gun-vanishes/refused")
class RefusedGunVanishes(BattlegroundRules):
    def pick_up(self, player: int, cell: Cell) -> None:
        if (pile := self.floor.get(cell)) and max(pile) <= self.guns[player]:
            self.lift(max(pile), cell)
        else:
            super().pick_up(player, cell)


@variant("pile-lost/strongest")
class OneGunToACell(BattlegroundRules):
    def lay(self, gun: int, cell: Cell) -> None:
        self.floor[cell] = (max((gun, *self.floor.get(cell, ()))),)


@variant("pile-lost/latest")
class LatestGunToACell(BattlegroundRules):
    def lay(self, gun: int, cell: Cell) -> None:
        self.floor[cell] = (gun,)


@variant("pile-lost/cleared")
class TakingClearsTheCell(BattlegroundRules):
    def lift(self, gun: int, cell: Cell) -> None:
        self.floor[cell] = ()


@variant("equal-guns-merge/set")
class KeepsASet(BattlegroundRules):
    def lay(self, gun: int, cell: Cell) -> None:
        if gun not in self.floor.get(cell, ()):
            super().lay(gun, cell)


@variant("equal-guns-merge/in-hand")
class MergesWithTheGunInHand(KeepsASet):
    def pick_up(self, player: int, cell: Cell) -> None:
        if self.guns[player] in self.floor.get(cell, ()):
            self.lift(self.guns[player], cell)
        super().pick_up(player, cell)


@variant("gun-copied/always")
class TakenGunStays(BattlegroundRules):
    def lift(self, gun: int, cell: Cell) -> None:
        pass


@variant("gun-copied/loser")
class LosersFindStays(BattlegroundRules):
    def flee_to(self, loser: int, cell: Cell) -> None:
        pile = self.floor.get(cell, ())
        super().flee_to(loser, cell)
        self.floor[cell] = pile


@variant("gun-copied/winner")
class WinnersFindStays(BattlegroundRules):
    def take_spoils(self, winner: int, cell: Cell) -> None:
        held = self.guns[winner]
        super().take_spoils(winner, cell)
        if self.guns[winner] != held:
            self.lay(self.guns[winner], cell)


@variant("not-the-strongest/weakest")
class LooksAtTheWeakest(BattlegroundRules):
    def best_of(self, pile: Pile) -> int:
        return min(pile)


@variant("not-the-strongest/latest")
class LooksAtTheLatest(BattlegroundRules):
    def best_of(self, pile: Pile) -> int:
        return pile[-1]


@variant("not-the-strongest/heap")
class LooksAtTheEndOfAHeap(LooksAtTheLatest):
    def lay(self, gun: int, cell: Cell) -> None:
        heap = list(self.floor.get(cell, ()))
        heappush(heap, gun)
        self.floor[cell] = tuple(heap)


@variant("not-the-strongest/earliest")
class LooksAtTheEarliest(BattlegroundRules):
    def best_of(self, pile: Pile) -> int:
        return pile[0]


@variant("wrong-exchange/always")
class AlwaysExchanges(BattlegroundRules):
    def prefers(self, found: int, held: int) -> bool:
        return True


@variant("wrong-exchange/never")
class NeverExchanges(BattlegroundRules):
    def prefers(self, found: int, held: int) -> bool:
        return not held


@variant("no-pick-up/loser")
class LoserTakesNothing(BattlegroundRules):
    def flee_to(self, loser: int, cell: Cell) -> None:
        self.put(loser, cell)


@variant("no-pick-up/turned-loser")
class TurnedLoserTakesNothing(BattlegroundRules):
    def face(self, loser: int, direction: int) -> None:
        self.has_turned = direction != self.directions[loser]
        super().face(loser, direction)

    def flee_to(self, loser: int, cell: Cell) -> None:
        if self.has_turned:
            self.put(loser, cell)
        else:
            super().flee_to(loser, cell)


@variant("no-pick-up/winner", rule="spoils")
class WinnerTakesNothing(Remembers):
    mover_takes, stander_takes = False, False

    def take_spoils(self, winner: int, cell: Cell) -> None:
        if self.mover_takes if winner == self.mover else self.stander_takes:
            super().take_spoils(winner, cell)


tweak("no-pick-up/standing-winner", WinnerTakesNothing, rule="spoils", mover_takes=True)
tweak("no-pick-up/moving-winner", WinnerTakesNothing, rule="spoils", stander_takes=True)


@variant("no-pick-up/unarmed-winner", rule="spoils")
class UnarmedWinnerTakesNothing(BattlegroundRules):
    def take_spoils(self, winner: int, cell: Cell) -> None:
        if self.guns[winner]:
            super().take_spoils(winner, cell)


@variant("unarmed-winner-pile/first")
class UnarmedWinnerTakesTheFirst(BattlegroundRules):
    def take_spoils(self, winner: int, cell: Cell) -> None:
        if not self.guns[winner]:
            self.floor[cell] = self.floor.get(cell, ())[:1]
        super().take_spoils(winner, cell)
