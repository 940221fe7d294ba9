"""The input: `N M P C D`, Rudolph's cell, and each Santa's number and cell, in any order."""

from typing import NamedTuple

from gridjudge.kit import Cell, Count, Id, Input, Number, Rows, Side, Spot, Turns, Words


class Santa(NamedTuple):
    number: int
    cell: Cell


class RudolphCase(Input):
    words = Words(__file__)

    side = Side("N", 3, 50)
    turns = Turns("M", 1, 1000)
    count = Count("P", 1, 30)
    rudolph_power = Number("C", 1, side)
    santa_power = Number("D", 1, side)
    rudolph = Spot(apart=True, own_line=True)
    santas = Rows(count, Santa, Id("santa", count), Spot(apart=True))
