"""The rules. Each is a method of its own, so that a mistake can replace one."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from gridjudge import kit
from gridjudge.kit import SIDES, Cell, Variable, ahead, every_cell, greatest, inside
from gridjudge.problems.battleground.case import BattlegroundCase

Pile = tuple[int, ...]
"""The guns on a cell, in the order in which they came to lie there."""


class Piles(Variable[dict[Cell, Pile]]):
    """In JSON, a list for each cell, with the strongest gun first."""

    def as_json(self, value: dict[Cell, Pile], case: kit.Input) -> Any:
        piles = [sorted(value.get(cell, ()), reverse=True) for cell in every_cell(case.extent)]
        return [piles[at : at + case.extent[1]] for at in range(0, len(piles), case.extent[1])]


class BattlegroundRules(kit.Simulation[BattlegroundCase]):
    players = kit.Places(BattlegroundCase.count)
    directions = kit.PerPiece(BattlegroundCase.count)  # as the input numbers them, which is how solutions keep them
    guns = kit.PerPiece(BattlegroundCase.count)
    points = kit.PerPiece(BattlegroundCase.count)
    floor = Piles(watched=False)

    fight = kit.Ranking(greatest("total"), greatest("strength"), rule="winner", mistake="tie-break")
    quarter_turns: Sequence[int] = (0, 1, 2, 3)

    def set_up(self) -> None:
        given = dict(enumerate(self.case.players, 1))
        self.extent = self.case.extent
        self.players = {number: player.cell for number, player in given.items()}
        self.directions = {number: SIDES.index(player.direction) for number, player in given.items()}
        self.strengths = {number: player.strength for number, player in given.items()}
        self.guns, self.points = dict.fromkeys(given, 0), dict.fromkeys(given, 0)
        self.floor = {cell: (gun,) for cell, gun in self.case.guns.filled().items()}
        self.board = {cell: player for player, cell in self.players.items()}

    def step(self) -> Iterator[kit.Phase]:
        for player in self.acting_order():
            self.act(player)
            yield "player", player

    def answer(self) -> list[int]:
        return list(self.points.values())

    def acting_order(self) -> Iterable[int]:
        return self.points

    def act(self, player: int) -> None:
        self.board.pop(self.players[player], None)
        cell = self.move(player)
        if rival := self.rival_on(cell, player):
            self.meet(player, rival, cell)
        else:
            self.arrive(player, cell)

    def move(self, player: int) -> Cell:
        start = self.players[player]
        if at_edge := not inside(self.next_cell(start, self.directions[player]), self.extent):
            self.turn_about(player)
        cell = self.players[player] = self.next_cell(start, self.directions[player])
        way = SIDES[self.directions[player]]
        self.note("move", player=player, start=start, cell=cell, direction=way, turned=at_edge)
        return cell

    def next_cell(self, cell: Cell, direction: int) -> Cell:
        return ahead(cell, SIDES[direction])

    def turn_about(self, player: int) -> None:
        self.directions[player] = (self.directions[player] + 2) % 4

    def rival_on(self, cell: Cell, player: int) -> int | None:
        return self.board.get(cell)

    def arrive(self, player: int, cell: Cell) -> None:
        self.put(player, cell)
        self.pick_up(player, cell)

    def put(self, player: int, cell: Cell) -> None:
        self.players[player], self.board[cell] = cell, player

    def meet(self, mover: int, rival: int, cell: Cell) -> None:
        winner, loser = self.contest(mover, rival, cell)
        self.reward(winner, self.prize(winner, loser))
        self.hold_ground(winner, cell)
        self.drop(loser, cell)
        self.retreat(loser, cell)
        self.take_spoils(winner, cell)

    def total(self, player: int) -> int:
        return self.strengths[player] + self.guns[player]

    def measures(self, player: int) -> tuple[int, int]:
        return self.total(player), self.strengths[player]

    def contest(self, mover: int, rival: int, cell: Cell) -> tuple[int, int]:
        choice = self.fight.choose({mover: self.measures(mover), rival: self.measures(rival)})
        winner, loser = (mover, rival) if choice.winner == mover else (rival, mover)
        self.note(
            "fight",
            cell=cell,
            winner=winner,
            loser=loser,
            winner_strength=self.strengths[winner],
            winner_gun=self.guns[winner],
            loser_strength=self.strengths[loser],
            loser_gun=self.guns[loser],
            mover_won=winner == mover,
            choice=choice,
        )
        if choice.runner_up:
            self.notice("tie")
        return winner, loser

    def prize(self, winner: int, loser: int) -> int:
        return self.total(winner) - self.total(loser)

    def reward(self, winner: int, prize: int) -> None:
        self.note("score", player=winner, points=prize, again=self.points[winner] > 0)
        self.points[winner] += prize

    def hold_ground(self, winner: int, cell: Cell) -> None:
        self.put(winner, cell)

    def drop(self, loser: int, cell: Cell) -> None:
        if gun := self.guns[loser]:
            self.note("drop", player=loser, cell=cell, gun=gun)
            self.lay(gun, cell)
            self.guns[loser] = 0

    def retreat(self, loser: int, start: Cell) -> None:
        obstacles = []
        for quarters in self.quarter_turns:
            direction = (self.directions[loser] + quarters) % 4
            cell = self.next_cell(start, direction)
            if self.is_free(cell, loser):
                break
            obstacles.append("player" if inside(cell, self.extent) else "edge")
        else:
            self.cornered(loser, start, cell)
            return
        blocked = "player" in obstacles
        way, turns = SIDES[direction], len(obstacles)
        self.note("retreat", player=loser, start=start, cell=cell, direction=way, turns=turns, blocked=blocked)
        if obstacles:
            self.notice("loser-turns")
        if blocked:
            self.notice("loser-blocked")
        self.face(loser, direction)
        self.flee_to(loser, cell)

    def is_free(self, cell: Cell, loser: int) -> bool:
        return inside(cell, self.extent) and not self.rival_on(cell, loser)

    def cornered(self, loser: int, start: Cell, last_tried: Cell) -> None:
        """Only a mistake leads here, since the cell that the mover left is free."""
        raise kit.Undefined

    def face(self, loser: int, direction: int) -> None:
        self.directions[loser] = direction

    def flee_to(self, loser: int, cell: Cell) -> None:
        self.put(loser, cell)
        self.pick_up(loser, cell)

    def take_spoils(self, winner: int, cell: Cell) -> None:
        if not self.guns[winner] and len(self.floor.get(cell, ())) > 1:
            self.notice("unarmed-winner")
        self.pick_up(winner, cell)

    def pick_up(self, player: int, cell: Cell) -> None:
        if not (pile := self.floor.get(cell)):
            return
        held, best = self.guns[player], self.best_of(pile)
        if len(pile) > 1:
            self.notice("pile")
        if self.prefers(best, held):
            twins = pile.count(best) > 1
            self.note("take", player=player, cell=cell, gun=best, left=held, among=len(pile), twins=twins)
            self.exchange(player, cell, best)
        else:
            self.note("keep", player=player, cell=cell, gun=held, equal=best == held)

    def best_of(self, pile: Pile) -> int:
        return max(pile)

    def prefers(self, found: int, held: int) -> bool:
        return found > held

    def exchange(self, player: int, cell: Cell, gun: int) -> None:
        self.lift(gun, cell)
        if self.guns[player]:
            self.lay(self.guns[player], cell)
        self.guns[player] = gun

    def lift(self, gun: int, cell: Cell) -> None:
        pile = self.floor[cell]
        at = pile.index(gun)
        self.floor[cell] = pile[:at] + pile[at + 1 :]

    def lay(self, gun: int, cell: Cell) -> None:
        self.floor[cell] = (*self.floor.get(cell, ()), gun)

    def review(self) -> None:
        if self.case.count != self.case.side:
            self.notice("m-is-not-n")

    def restarted(self, rest: BattlegroundCase) -> BattlegroundCase:
        """An input has no armed players and no piles, so this is only a like game: guns in hand become strength."""
        tops = {cell: max(pile) for cell, pile in self.floor.items() if pile and cell not in self.board}
        guns = kit.as_rows([tops.get(cell, 0) for cell in every_cell(self.extent)], self.case.side)
        totals = {player: self.total(player) for player in self.players}
        if max(totals.values()) > BattlegroundCase.STRONGEST or len(set(totals.values())) < len(totals):
            totals = {player: rank for rank, player in enumerate(sorted(self.players, key=self.measures), 1)}
        players = [(cell, SIDES[self.directions[player]], totals[player]) for player, cell in self.players.items()]
        return rest.replace(guns=guns, players=players)
