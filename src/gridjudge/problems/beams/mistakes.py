"""What solutions get wrong. Their sentences are in words.toml. An offset is (dx, dy, a), from the piece at hand."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import product

from gridjudge.kit import Mistakes, Text, Undefined
from gridjudge.problems.beams.case import BEAM, DELETE, INSTALL, KIND_NAMES, PILLAR, BeamsCase, Member
from gridjudge.problems.beams.rules import HOLDS, BeamsRules

MISTAKES = Mistakes(BeamsRules, BeamsCase.words)
variant, tweak = MISTAKES.variant, MISTAKES.tweak


class Mistaken(BeamsRules):
    """Like a program, it lists its pieces as they come, and passes over the delete of one that its fault kept out."""

    def set_up(self) -> None:
        super().set_up()
        self.listed: dict[Member, None] = {}

    def check_guarantee(self, piece: Member, action: int) -> None:
        if action == INSTALL and piece in self.pieces:
            raise Undefined  # programs differ: they list it twice, keep it once, or take it away

    def put(self, piece: Member) -> None:
        self.listed[piece] = None
        super().put(piece)

    def take(self, piece: Member) -> None:
        self.listed.pop(piece, None)
        super().take(piece)


class RechecksAll(Mistaken):
    def to_recheck(self, gone: Member) -> Iterable[Member]:
        return self.listed


def _place(offset: Member) -> Text:
    x, y = (f"{axis}{by:+}" if by else axis for axis, by in zip("xy", offset, strict=False))
    return BeamsCase.words[f"some-{KIND_NAMES[offset[2]]}"](x=x, y=y)


def _misread(id: str, kind: int, supports: Mapping[str, Sequence[Member] | None], **facts: object) -> None:
    """Each of these supports takes all the pieces at its offsets. None takes the support away."""

    @variant(id, rule=KIND_NAMES[kind], **facts)
    class Misread(RechecksAll):
        def supports(self, x: int, y: int, a: int) -> dict[str, bool]:
            found = super().supports(x, y, a)
            for name, offsets in supports.items() if a == kind else ():
                found[name] = offsets is not None and all(self.stands(x + dx, y + dy, b) for dx, dy, b in offsets)
            return found


_LEFT, _RIGHT, _BELOW, _BELOW_RIGHT = (-1, 0, BEAM), (1, 0, BEAM), (0, -1, PILLAR), (1, -1, PILLAR)
_misread("beam-between-beams/either", BEAM, {"left": [_LEFT], "right": [_RIGHT]})
_misread("beam-between-beams/one/left", BEAM, {"both-beams": [_LEFT]}, place=_place(_LEFT))
_misread("beam-between-beams/one/right", BEAM, {"both-beams": [_RIGHT]}, place=_place(_RIGHT))
_misread("beam-on-pillar/both", BEAM, {"left-pillar": [_BELOW, _BELOW_RIGHT], "right-pillar": None})
_misread("pillar-on-beam/both", PILLAR, {"left-beam": [_LEFT, (0, 0, BEAM)], "right-beam": None})
_misread("pillar-on-beam/never", PILLAR, {"left-beam": None, "right-beam": None})
_misread("false-support/pillar-on-top", BEAM, {"left": [(0, 0, PILLAR)], "right": [(1, 0, PILLAR)]})
_misread("false-support/any-pillar", PILLAR, {"nothing": []})
_misread("false-support/any-beam", BEAM, {"nothing": []})
for _offset in ((0, 0, PILLAR), (1, 0, PILLAR)):
    _misread(f"false-support/above/{_offset[0]}", BEAM, {"above": [_offset]}, place=_place(_offset))

for _id, _kind, _name, _offsets in (
    ("pillar-on-pillar", PILLAR, "pillar-below", [_BELOW]),
    ("pillar-on-beam", PILLAR, "left-beam", [_LEFT]),
    ("pillar-on-beam", PILLAR, "right-beam", [(0, 0, BEAM)]),
    ("beam-on-pillar", BEAM, "left-pillar", [_BELOW]),
    ("beam-on-pillar", BEAM, "right-pillar", [_BELOW_RIGHT]),
    ("beam-between-beams", BEAM, "both-beams", [_LEFT, _RIGHT]),
):
    _misread(f"{_id}/missing/{_name}", _kind, {_name: None}, place=_place(_offsets[0]))
    for _true in _offsets:
        _x, _y, _a = _true
        _slips = {*product((-1, 0, 1), [_y], [_a]), *product([_x], (-1, 0, 1), [_a]), (_x, _y, 1 - _a)}
        for _slip in sorted(_slips - {_true, (0, 0, _kind)}):
            _looks = {_name: [_slip if one == _true else one for one in _offsets]}
            _detail = "_".join(map(str, (_name, _x, *_slip)))
            _misread(f"{_id}/elsewhere/{_detail}", _kind, _looks, place=_place(_true), instead=_place(_slip))


@variant("false-support/first-storey", rule="beam")
class FirstStoreyIsFloor(RechecksAll):
    def support(self, piece: Member) -> str | None:
        return "floor" if piece[1:] == (1, BEAM) else super().support(piece)


def _overlook(id: str, kind: int, offsets: Sequence[Member]) -> None:
    @variant(id, gone=_place((0, 0, kind)), places=[*map(_place, offsets)])
    class Overlooks(Mistaken):
        def to_recheck(self, gone: Member) -> Iterable[Member]:
            skipped = {(gone[0] + dx, gone[1] + dy, a) for dx, dy, a in offsets if gone[2] == kind}
            return [piece for piece in super().to_recheck(gone) if piece not in skipped]


for _kind, _held in HOLDS.items():
    _pairs = [[one for one in _held if one[2] == a] for a in (PILLAR, BEAM)]
    for _at, _some in enumerate([*([one] for one in _held), *(pair for pair in _pairs if len(pair) > 1), _held]):
        _overlook(f"delete-unchecked/some/{KIND_NAMES[_kind]}-{_at}", _kind, _some)


@variant("delete-unchecked/all")
class DeletesAnything(Mistaken):
    def to_recheck(self, gone: Member) -> Iterable[Member]:
        return ()


@variant("delete-too-strict/touching")
class KeepsWhatTouches(Mistaken):
    def delete(self, piece: Member) -> None:
        if not self.to_recheck(piece):
            self.take(piece)


class KeepsOneKind(Mistaken):
    kind: int

    def delete(self, piece: Member) -> None:
        if piece[2] != self.kind:
            super().delete(piece)


class InstallsOneKindBlindly(RechecksAll):
    kind: int

    def install(self, piece: Member) -> None:
        (self.put if piece[2] == self.kind else super().install)(piece)


for _kind in (PILLAR, BEAM):
    tweak(f"delete-too-strict/any-{KIND_NAMES[_kind]}", KeepsOneKind, kind=_kind)
    tweak(f"not-undone/install/{KIND_NAMES[_kind]}", InstallsOneKindBlindly, kind=_kind)


@variant("delete-too-strict/absent")
class RechecksEmptyPlaces(Mistaken):
    def to_recheck(self, gone: Member) -> Iterable[Member]:
        return [(gone[0] + dx, gone[1] + dy, a) for dx, dy, a in HOLDS[gone[2]]]


class Tries(Mistaken):
    """It carries a command out, looks over the whole wall, and undoes the command if that `is_sound` no longer."""

    undoes: Sequence[int] = (DELETE, INSTALL)
    is_sound: Callable[[list[bool]], bool] = staticmethod(all)

    def obey(self, piece: Member, action: int) -> None:
        do, undo = (self.put, self.take) if action == INSTALL else (self.take, self.put)
        do(piece)
        if self.listed and action in self.undoes and not self.is_sound([bool(self.support(p)) for p in self.listed]):
            undo(piece)


tweak("not-undone/install", Tries, undoes=[DELETE])
tweak("delete-unchecked/not-undone", Tries, undoes=[INSTALL])
tweak("not-undone/both", Tries, undoes=[])
tweak("check-stops-early/first", Tries, is_sound=staticmethod(lambda supported: supported[0]))
tweak("check-stops-early/last", Tries, is_sound=staticmethod(lambda supported: supported[-1]))


@variant("one-piece-per-point/replaces")
class OnePiecePerPoint(RechecksAll):
    def put(self, piece: Member) -> None:
        self.take((piece[0], piece[1], 1 - piece[2]))
        super().put(piece)


class StopsShort(RechecksAll):
    """Its loops or bounds end before n along these `axes`, in one `part` of the program."""

    axes, part = "", ""

    def sees(self, piece: Sequence[int], part: str) -> bool:
        return part != self.part or all(piece["xy".index(axis)] < self.case.n for axis in self.axes)

    def stands(self, x: int, y: int, kind: int) -> bool:
        return self.sees((x, y), "support") and super().stands(x, y, kind)

    def to_recheck(self, gone: Member) -> Iterable[Member]:
        return [piece for piece in super().to_recheck(gone) if self.sees(piece, "recheck")]

    def answer(self) -> list[list[int]]:
        return [piece for piece in super().answer() if self.sees(piece, "answer")]


for _part, _axes in product(("support", "recheck", "answer"), ("x", "y", "xy")):
    tweak(f"wall-edge/{_part}/{_axes}", StopsShort, part=_part, axes=_axes, lines=[f"{axis} = n" for axis in _axes])


class SortsOtherwise(Mistaken):
    keys: Sequence[str] = ()

    def answer(self) -> list[list[int]]:
        def key(piece: Member) -> list[object]:
            x, y, a = piece
            return [{"x": x, "y": y, "a": a, "-a": -a, "text": f"{x},{y},{a}"}[name] for name in self.keys]

        return [list(piece) for piece in sorted(self.listed, key=key)]


tweak("answer-order/unsorted", SortsOtherwise)
tweak("answer-order/text", SortsOtherwise, keys=["text"])
for _keys in ("x", "x y", "x y -a", "x a y", "y x a", "a x y"):
    tweak(f"answer-order/keys/{_keys.replace(' ', '')}", SortsOtherwise, keys=_keys.split())
