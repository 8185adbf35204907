"""Layouts for the chapters of a game."""

from collections.abc import Container, Sequence
from dataclasses import replace
from functools import cached_property
from math import ceil
from typing import NamedTuple

from wardemo.diagram.geometry import NARROW, Screen, Zone
from wardemo.diagram.layout import lanes, rows
from wardemo.diagram.layout.rows import Kind
from wardemo.diagram.layout.structures import alone_in_rows
from wardemo.diagram.layout.survey import Needs, Structure
from wardemo.diagram.layout.table import Table, between_columns, between_rows
from wardemo.diagram.staging import Lane, Staging, is_stacked
from wardemo.game.war import MOST_CARDS
from wardemo.trace import Ref, Trace

_STOCK_SLOTS = 7
_SHORTEST_COLUMN = 4


class Side(NamedTuple):
    """A player's hand, and their winnings or their pile if the rules have one."""

    name: str
    hand: Structure
    other: Structure | None = None

    @property
    def holdings(self) -> list[Structure]:
        return [self.hand, self.other] if self.other else [self.hand._replace(name=self.name)]


class GameLayout:
    def __init__(self, trace: Trace, screen: Screen) -> None:
        self._trace, self._screen, self._narrow = trace, screen, screen is NARROW
        self._smallest = 13 if self._narrow else 16  # a smaller card is worse than a fold
        self._size = screen.width, screen.height
        self._canvas, self._bar = Zone(0, 0, *self._size), NARROW.bar

    def deck(self, deck: Structure) -> Staging:
        lane, _ = alone_in_rows(deck, Needs(self._peak(deck)), self._canvas, self._screen)
        return Staging(self._size, [lane])

    def stock(self, deck: Structure, stock: Structure) -> Staging:
        """The deck keeps most of the canvas, and the stock shows its top few cards."""
        if self._narrow:
            zone, rest = self._canvas.down([43, 9])
            pile = self._in_panels([stock], [Needs(_STOCK_SLOTS)], [rest])[0]
        else:
            zone, rest = self._canvas.across([4, 1])
            pile = lanes.in_column(stock, Needs(_STOCK_SLOTS), rest, self._screen.bar)
        pack, _ = alone_in_rows(deck, Needs(self._peak(deck)), zone, self._screen, indexes=False)
        return Staging(self._size, [pack, pile])

    def deal(self, stock: Structure, sides: Sequence[Side]) -> Staging:
        """The stock between the hands."""
        dealt = max(1, (self._peak(stock) - self._last_size(stock)) // 2)
        hands = [side._replace(other=None).holdings[0] for side in sides]
        if is_stacked(hands[0].linked) and dealt <= lanes.TALLEST_COLUMN:
            (one, two), middle = self._in_columns(hands, dealt)
            pile = lanes.in_column(
                stock, Needs(max(dealt, _SHORTEST_COLUMN)), middle, self._screen.bar
            )
        else:
            upper, middle, lower = self._bands([1, 1], 96 if self._narrow else 130)
            one, two = self._in_panels(hands, [Needs(dealt)] * 2, [upper, lower])
            font = one.slots[0].size.font
            (pile,) = self._in_panels([stock], [Needs(_STOCK_SLOTS)], [middle], font)
        return Staging(self._size, [one, pile, two])

    def table(
        self,
        sides: Sequence[Side],
        unit: str,
        *,
        face_down: Container[Ref] = (),
        covered: Container[int] = (),
    ) -> Table:
        """For the rounds. `unit` is what the scores count."""
        counts = [[self._peak(each) for each in side.holdings] for side in sides]
        table = self._table(sides, unit, counts)
        staging = replace(table.staging, face_down=face_down, covered=covered)
        return table._replace(staging=staging)

    def result(self, sides: Sequence[Side], unit: str) -> Table:
        """For the cards as the game leaves them."""
        counts = [[self._last_size(each) for each in side.holdings] for side in sides]
        return self._table(sides, unit, counts)

    def _table(self, sides: Sequence[Side], unit: str, counts: list[list[int]]) -> Table:
        names, held = [side.name for side in sides], [s for side in sides for s in side.holdings]
        most = max(map(max, counts))
        if len(held) == 2 and is_stacked(held[0].linked) and most <= lanes.TALLEST_COLUMN:
            hands, middle = self._in_columns(held, most)
            return between_columns(Staging(self._size, hands), middle, names, unit)
        needs = [Needs(max(count, 1)) for side in counts for count in side]
        if len(held) == 2:
            upper, middle, lower = self._bands([1, 1], 96 if self._narrow else 130)
            zones = [upper, lower]
        else:
            zones, middle = self._stacked(needs) if self._narrow else self._paired(counts)
        staging = Staging(self._size, self._in_panels(held, needs, zones))
        return between_rows(staging, middle, names, unit)

    def _bands(self, shares: Sequence[float], middle: int) -> list[Zone]:
        upper, lower = ((self._canvas.height - middle) * each / sum(shares) for each in shares)
        return self._canvas.down([upper, middle, lower])

    def _paired(self, counts: list[list[int]]) -> tuple[list[Zone], Zone]:
        """Each player's two structures side by side. The fuller have more room."""
        bands = [1, 1] if all(map(any, counts)) else [3 if any(side) else 1 for side in counts]
        upper, middle, lower = self._bands(bands, 72)
        # As if nothing grew past a full deal, so that the deal itself never folds.
        counts = [[min(count, MOST_CARDS) for count in side] for side in counts]
        shares = [[max(count, max(side) * 0.45, 1) for count in side] for side in counts]
        return [
            zone
            for band, each in zip((upper, lower), shares, strict=True)
            for zone in band.across(each)
        ], middle

    def _stacked(self, needs: Sequence[Needs]) -> tuple[list[Zone], Zone]:
        """All four one above another."""
        lines = [ceil(each.slots / _STOCK_SLOTS) for each in needs]
        while sum(lines) > 8:
            # Of two that want as much, the hand keeps its row.
            lines[max((1, 3, 0, 2), key=lines.__getitem__)] -= 1
        heights = [self._bar + 4 + 41 * count for count in lines]
        middle = sum(heights) * 72 / 448
        one, one_other, centre, two, two_other = self._canvas.down(
            [*heights[:2], middle, *heights[2:]]
        )
        return [one, one_other, two, two_other], centre

    def _in_columns(self, hands: Sequence[Structure], count: int) -> tuple[list[Lane], Zone]:
        left, middle, right = self._canvas.across([114, 138, 114] if self._narrow else [5, 7, 5])
        placed = zip(hands, (left, right), strict=True)
        bar = self._screen.bar
        return [
            lanes.in_column(hand, Needs(max(count, _SHORTEST_COLUMN)), zone, bar)
            for hand, zone in placed
        ], middle

    def _in_panels(
        self,
        held: Sequence[Structure],
        needs: Sequence[Needs],
        zones: Sequence[Zone],
        top: int = 28,
    ) -> list[Lane]:
        """All in one size of type: the largest at which they fit, or else they fold."""
        placed = list(zip(held, needs, zones, strict=True))
        for font in range(min(top, self._screen.largest - 4), self._smallest - 1, -1):
            # Planned for more than a row's worth, so that the rows are as long as they can be.
            ways = [rows.plan(Kind.of(s.linked), Needs(99), font, z.width) for s, _, z in placed]
            if all(
                way.per_row >= 4 and way.height(wanted.slots) <= zone.height - self._bar - 3
                for way, (_, wanted, zone) in zip(ways, placed, strict=True)
            ):
                break
        return [
            lanes.in_panel(each, wanted, way, zone, self._bar)
            for way, (each, wanted, zone) in zip(ways, placed, strict=True)
        ]

    @cached_property
    def _sizes(self) -> dict[tuple[Ref, str], list[tuple[int, int]]]:
        """Every whole number that a field is given, with its step."""
        sizes: dict[tuple[Ref, str], list[tuple[int, int]]] = {}
        for index, step in enumerate(self._trace.steps):
            for write in step.writes:
                if type(write.new) is int:
                    sizes.setdefault((write.target, write.field), []).append((index, write.new))
        return sizes

    def _history(self, structure: Structure) -> list[tuple[int, int]]:
        return self._sizes.get((structure.ref, structure.linked.binding.size or ""), [(0, 0)])

    def _peak(self, structure: Structure) -> int:
        """The last step is left out: it may jump to the end of a long game."""
        last = len(self._trace.steps) - 1
        return max([1, *(size for step, size in self._history(structure) if step < last)])

    def _last_size(self, structure: Structure) -> int:
        return self._history(structure)[-1][1]
