"""Where the stock, the hands and the two open cards stand while dealing and playing."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from wardemo.diagram.layout import text
from wardemo.diagram.layout.lanes import (
    TALLEST_COLUMN,
    column_lane,
    column_size,
    list_slots,
    row_lane,
    small_rows,
    stack_in_rows,
)
from wardemo.diagram.layout.slots import HEIGHT, WIDTH, rows, rows_height, turned
from wardemo.diagram.staging import Label, Lane, Plate, Prop, Staging
from wardemo.specs.linked_list import LIST
from wardemo.specs.stack import STACK
from wardemo.trace import Ref

_CENTRE = WIDTH / 2


class Side(NamedTuple):
    """A player's stacks, and the most cards that the two ever hold together."""

    name: str
    hand: Ref
    won: Ref
    most: int


class Table(NamedTuple):
    staging: Staging
    scores: tuple[Label, Label]
    names: Sequence[Label] = ()

    def scoreboard(self, scores: tuple[int, int]) -> list[Prop]:
        pairs = zip(self.scores, scores, strict=True)
        return [*self.names, *(label._replace(text=str(score)) for label, score in pairs)]

    def banner(self, words: str) -> Label:
        """Where the open cards were."""
        first, second = self.staging.spots.values()
        shown, size = text.fit(words, 3 * first.width - 20, 40)
        return Label(shown, (first.x + second.x) / 2, first.y, size, "verdict")

    def halo(self, winner: int) -> Plate:
        x, y, width, height = self.staging.spots["first" if winner == 1 else "second"][:4]
        return Plate(x, y, width + 12, height + 12, "halo")


def deck_and_stock(deck: Ref, stock: Ref, cards: int) -> tuple[Lane, Lane]:
    """The stock grows into the places that the deck gives up."""
    slots = list_slots(cards)
    per_row = sum(slot.y == slots[0].y for slot in slots)
    size = slots[0].size._replace(room=slots[0].size.room + slots[0].size.cell)
    freed = rows(len(slots), per_row, size, 1, slots[0].top)
    return row_lane(deck, "Deck", LIST, slots), stack_in_rows(stock, "Stock", STACK, freed, 330, 24)


def hands(sides: tuple[Side, Side], cards: int) -> list[Lane]:
    """Two hands with room between them: columns where they fit, and rows where not."""
    if cards <= TALLEST_COLUMN:
        size = column_size(max(cards, 4))
        return [
            column_lane(side.hand, side.name, STACK, max(cards, 4), size, x)
            for side, x in zip(sides, (165, 745), strict=True)
        ]
    per_row, size = small_rows(cards, 1 if cards <= 10 else 2, 136)
    tops = (92 if per_row >= cards else 73, HEIGHT - 12 - rows_height(cards, per_row, size))
    titles = (20, tops[1] - size.gutter * 0.55 - 22)
    return [
        stack_in_rows(side.hand, side.name, STACK, rows(cards, per_row, size, 1, top), 18, y)
        for side, top, y in zip(sides, tops, titles, strict=True)
    ]


def dealing(stock: Ref, lanes: list[Lane]) -> Staging:
    first = lanes[0].slots[0]
    if first.facing == 0:
        lane = column_lane(stock, "Stock", STACK, len(lanes[0].slots), first.size, 455)
        return Staging([lanes[0], lane, lanes[1]], [(356, 34)])
    # The stock's cells are wider, to hold the words "40 more".
    size = first.size._replace(room=max(first.size.room, 54))
    count = 640 // (size.width(1) + size.gap)
    slots = rows(count, count, size, 1, 256 - size.height / 2, centre=510)
    lane = stack_in_rows(stock, "Stock", STACK, slots, 18, 256)
    return Staging([lanes[0], lane, lanes[1]], [(WIDTH - 56, 22)])


def playing(sides: tuple[Side, Side], lanes: list[Lane]) -> Table:
    """The hands stay where they were dealt, and the open cards take the stock's place."""
    names = []
    if lanes[0].slots[0].facing == 0:
        spots = [Plate(x, 252, 116, 162, "card") for x in (364, 512)]
        scores = [Label("", spot.x, 128, 44, "score") for spot in spots]
    else:
        spots = [Plate(_CENTRE + dx, 244, 86, 120, "card") for dx in (-54, 54)]
        places = (_CENTRE - 160, _CENTRE + 160)
        scores = [Label("", x, 258, 40, "score") for x in places]
        fitted = [text.fit(side.name, 112, 17) for side in sides]
        names = [Label(n, x, 220, size) for (n, size), x in zip(fitted, places, strict=True)]
    staging = Staging(lanes, spots={"first": spots[0], "second": spots[1]})
    return Table(staging, (scores[0], scores[1]), names)


def capturing(sides: tuple[Side, Side]) -> Table:
    """A player's two stacks grow towards each other from the ends of the same rows."""
    needs = [side.most + 1 for side in sides]
    per_row = next(n for n in range(8, 15) if sum(ceil(need / n) for need in needs) <= n // 2 + 1)
    counts = [max(2, ceil(need / per_row)) for need in needs]
    _, size = small_rows(per_row * sum(counts), sum(counts), HEIGHT - 78)
    pitch = size.height + size.gutter
    tops = (size.gutter, HEIGHT - 4 - counts[1] * pitch + size.gutter)
    middle = round((counts[0] * pitch + tops[1] - size.gutter) / 2) + 1

    lanes = []
    for side, count, top, x in zip(sides, counts, tops, (18, 590), strict=True):
        slots = rows(count * per_row, per_row, size, 1, top)
        name, font = text.fit(side.name, 150, 19)
        arrow = "▲" if x < _CENTRE else "▼"
        title = Label(f"{arrow} {name}", x, middle - 12, font, "title", left=True)
        for ref, kind, places, dx in (
            (side.hand, "hand", slots[::-1], 0),
            (side.won, "won", turned(slots), 84),
        ):
            label = Label(kind + " {}", x + dx, middle + 14, 16, left=True)
            lanes.append(
                Lane(
                    ref,
                    f"{side.name}, {kind}",
                    STACK,
                    places,
                    title,
                    label,
                    stacked=True,
                    prefix=f"{kind}.",
                )
            )
    spots = {
        name: Plate(_CENTRE + dx, middle, 52, 62, "card")
        for name, dx in (("first", -36), ("second", 36))
    }
    scores = [Label("", _CENTRE + dx, middle, 32, "score") for dx in (-106, 106)]
    staging = Staging(lanes, [(WIDTH - 46, middle + 10)], spots)
    return Table(staging, (scores[0], scores[1]))
