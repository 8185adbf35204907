"""Layouts for lessons about one or two structures."""

from collections.abc import Sequence
from dataclasses import replace
from math import ceil

from wardemo.diagram.geometry import NARROW, Screen, Zone
from wardemo.diagram.layout import lanes, rows, text
from wardemo.diagram.layout.rows import Kind
from wardemo.diagram.layout.shelves import fit_shelves
from wardemo.diagram.layout.survey import NOWHERE, Needs, Structure, arrays_of, items_in, survey
from wardemo.diagram.staging import ArrayLane, Lane, Staging, is_stacked
from wardemo.explain.markup import printable
from wardemo.specs.array_stack import ArraySpec
from wardemo.trace import Trace

_MOST_SLOTS = 56
NOTICE = 18  # on a narrow screen, the line under a heading where a shuffle says what it rolled


class Layout:
    """Each method looks through the trace for the room that its structures will need."""

    def __init__(self, trace: Trace, screen: Screen) -> None:
        self._trace, self._screen = trace, screen
        self._canvas = Zone(0, 0, screen.width, screen.height)

    def lone(self, structure: Structure, *, faulty: bool = False) -> Staging:
        """One structure with the canvas to itself."""
        needs, rivals = self._survey(structure, faulty=faulty)
        if is_stacked(structure.linked) and needs.slots <= lanes.TALLEST_COLUMN:
            zone = self._for_columns(needs)
            lane, bottom = lanes.in_column(structure, needs, zone, self._screen.bar), zone.bottom
        else:
            lane, bottom = alone_in_rows(structure, needs, self._canvas, self._screen)
        return Staging(self._size(bottom), [lane], rivals=rivals, keep_lost=faulty)

    def empty(self) -> Staging:
        """For code that has nothing to draw."""
        return Staging(self._size(self._screen.bar), [])

    def pair(self, one: Structure, two: Structure) -> Staging:
        """Two stacks: side by side where columns fit, and one above the other where not."""
        (first, rivals), (second, _) = self._survey(one), self._survey(two)
        needs = first._replace(slots=max(first.slots, second.slots))
        if needs.slots > lanes.TALLEST_COLUMN:
            return self._in_panels([one, two], needs, rivals)
        return self._in_columns([one, two], needs, rivals)

    def compared(self, yours: Structure, expected: Structure) -> Staging:
        """What some faulty code makes, and then what it should have made, at the same size."""
        (needs, rivals), (right, _) = self._survey(yours, faulty=True), self._survey(expected)
        needs = needs._replace(slots=max(needs.slots, right.slots))
        if is_stacked(yours.linked) and needs.slots <= lanes.TALLEST_COLUMN:
            return replace(self._in_columns([yours, expected], needs, rivals), keep_lost=True)
        screen, bar, kind = self._screen, min(self._screen.bar, 34), Kind.of(yours.linked)
        upper, _ = self._canvas.down([2, 1])
        way = rows.best(kind, needs, upper.without(bar + 4), screen)
        way = rows.loosened(way, needs.slots, upper.without(bar + 4))
        if screen is NARROW:
            upper = upper._replace(height=bar + way.height(needs.slots) + 4)
        plain = way._replace(knots=NOWHERE)
        lower = self._canvas.without(upper.height)
        if screen is NARROW:
            lower = lower._replace(height=bar + plain.height(right.slots) + 6)
        both = []
        for each, wants, how, zone in ((yours, needs, way, upper), (expected, right, plain, lower)):
            heading = lanes.bar_heading(each.name, zone, bar, needs.longest)
            wants = wants._replace(slots=max(wants.slots, min(needs.slots, way.per_row)))
            both.append(
                lanes.in_rows(each, wants, how, zone.without(bar), heading, lanes.panel(zone))
            )
        return Staging(self._size(lower.bottom), both, rivals=rivals, keep_lost=True)

    def beside_array(self, linked: Structure, array: Structure) -> Staging:
        """A linked stack above an array stack, each with a place for its total."""
        assert isinstance(array.spec, ArraySpec)
        (needs, rivals), screen = self._survey(linked), self._screen
        lengths = arrays_of(self._trace, array.ref, array.spec)
        # The arrays take turns on two shelves, so that none ever moves.
        shelves = [max([*lengths.values()][shelf::2], default=0) for shelf in (0, 1)]
        upper, lower = self._canvas.down([2, 3])
        way = rows.best(Kind.of(linked.linked), needs, upper.without(screen.bar + 4), screen)
        way = _filling(way, needs, upper)
        if screen is NARROW:
            height = min(way.height(needs.slots) + 12, 2 * way.pitch + 12)
            upper = upper._replace(height=screen.bar + height)
            lower = self._canvas.without(upper.height)
        lane = lanes.in_panel(linked, needs, way, upper, screen.bar, total=True)
        cells = fit_shelves(shelves, needs, lower.without(screen.bar), screen)
        if screen is NARROW:
            lower = lower._replace(height=max(s[-1].bottom for s in cells if s) + 22 - lower.top)
        heading = lanes.bar_heading(array.name, lower, screen.bar, needs.longest, total=True)
        heading = heading._replace(props=[lanes.panel(lower), *heading.props])
        places = {ref: cells[n % 2][:length] for n, (ref, length) in enumerate(lengths.items())}
        shown = ArrayLane(array.ref, array.spoken or array.name, array.spec, heading, places)
        return Staging(self._size(lower.bottom), [lane], [shown], rivals)

    def _survey(self, each: Structure, *, faulty: bool = False) -> tuple[Needs, frozenset[str]]:
        items = frozenset(map(str, items_in(self._trace, [each.linked.binding.item]) - {None}))
        longest = max([text.CARD, *(text.width(printable(item)) for item in items)])
        needs = survey(self._trace, each.ref, each.linked, faulty=faulty)
        needs = needs._replace(slots=min(max(needs.slots, 1), _MOST_SLOTS), longest=longest)
        return needs, items if longest > text.CARD else frozenset()

    def _in_columns(
        self, both: Sequence[Structure], needs: Needs, rivals: frozenset[str]
    ) -> Staging:
        canvas = self._for_columns(needs)
        placed = zip(both, canvas.across([1, 1]), strict=True)
        found = [lanes.in_column(each, needs, zone, self._screen.bar) for each, zone in placed]
        return Staging(self._size(canvas.bottom), found, rivals=rivals)

    def _in_panels(
        self, both: Sequence[Structure], needs: Needs, rivals: frozenset[str]
    ) -> Staging:
        bar, zones = min(self._screen.bar, 34), self._canvas.down([1, 1])
        way = rows.best(Kind.of(both[0].linked), needs, zones[0].without(bar + 4), self._screen)
        if self._screen is NARROW:
            height = min(self._canvas.height, 2 * (bar + way.height(needs.slots) + 16))
            zones = self._canvas._replace(height=height).down([1, 1])
        placed = zip(both, zones, strict=True)
        found = [lanes.in_panel(each, needs, way, zone, bar) for each, zone in placed]
        return Staging(self._size(zones[1].bottom), found, rivals=rivals)

    def _for_columns(self, needs: Needs) -> Zone:
        """As tall as the columns and their headings; on a wide screen, in the middle."""
        bar, most = self._screen.bar, 470 if self._screen is NARROW else self._screen.height
        nodes = lanes.column_pitch(bar) * (max(2, needs.slots) - 0.38) + lanes.COLUMN_FOOT + 1
        height = min(most, round(bar + lanes.COLUMN_HEADING + nodes))
        top = 0 if self._screen is NARROW else (most - height) * 2 // 5
        return Zone(0, top, self._screen.width, height)

    def _size(self, bottom: float) -> tuple[int, int]:
        return self._screen.width, ceil(bottom) if self._screen is NARROW else self._screen.height


def alone_in_rows(
    each: Structure, needs: Needs, zone: Zone, screen: Screen, *, indexes: bool = True
) -> tuple[Lane, float]:
    """A lane under its heading, and where it ends."""
    heading = lanes.bar_heading(each.name, zone, screen.bar, needs.longest)
    kind = Kind.of(each.linked)._replace(numbered=indexes and each.linked.has_indexes)
    inner = zone.without(screen.bar + NOTICE * (screen is NARROW and kind.numbered))
    inner = inner._replace(height=inner.height - 6)
    way = rows.best(kind, needs, inner, screen)
    way = rows.loosened(way, needs.slots, inner)
    if screen is not NARROW:
        inner = inner.without(max(0, inner.height - way.height(needs.slots)) * 0.42)
    return lanes.in_rows(each, needs, way, inner, heading), inner.top + way.height(needs.slots) + 6


def _filling(way: rows.Rows, needs: Needs, zone: Zone) -> rows.Rows:
    """One short row is drawn out, so that it starts under its heading."""
    pitch = way.size.room + way.size.cell + way.size.font * 1.2
    return way._replace(per_row=max(way.per_row, int((zone.width - 2 * way.margin) // pitch)))
