"""The middle of the table: the two open cards, the scores and the verdict."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from wardemo.diagram.geometry import SMALLEST_TYPE, Zone
from wardemo.diagram.layout.lanes import paragraph
from wardemo.diagram.staging import Label, Plate, Prop, Staging

_SPOTS = ("first", "second")  # the variables that hold the open cards


class Table(NamedTuple):
    staging: Staging
    names: Sequence[str]
    unit: str  # in the plural
    scores: Sequence[Zone]
    verdict: Zone

    def scoreboard(self, scores: tuple[int, int]) -> list[Prop]:
        """Each score stands between its player's name and its unit."""
        props: list[Prop] = []
        for name, score, zone in zip(self.names, scores, self.scores, strict=True):
            who, number, what = zone.down([27, 30, 14])
            note = max(SMALLEST_TYPE, round(what.height * 0.75))
            unit = self.unit.removesuffix("s") if score == 1 else self.unit
            props += paragraph(name, who, note + 2, "note")
            props.append(Label(str(score), *number.centre, round(number.height * 0.95), "score"))
            props.append(Label(unit, *what.centre, note))
        return props

    def banner(self, words: str) -> list[Label]:
        """Where the open cards were."""
        return paragraph(words, self.verdict, 40, "verdict")

    def halo(self, winner: int) -> Plate:
        x, y, width, height, _ = self.staging.spots[_SPOTS[winner - 1]]
        return Plate(x, y, width + 7, height + 7, "halo")


def between_columns(staging: Staging, zone: Zone, names: Sequence[str], unit: str) -> Table:
    """Each card is on its player's side, under their score."""
    width = min(116, zone.width // 2 - 10)
    (x, y), pitch, height = zone.centre, width * 1.2 - 4, round(width * 1.4)
    cards = [Plate(round(x + n * pitch / 2), y + 30, width, height, "card") for n in (-1, 1)]
    top = y + 30 - height / 2
    tall = min(105, height)
    scores = [Zone(card.x - pitch / 2 + 2, top - tall - 14, pitch - 4, tall) for card in cards]
    verdict = Zone(zone.left + 2, top, zone.width - 4, height)
    return Table(_with_spots(staging, cards), names, unit, scores, verdict)


def between_rows(staging: Staging, zone: Zone, names: Sequence[str], unit: str) -> Table:
    """The cards side by side, with a score beyond each."""
    (x, y), height = zone.centre, min(116, zone.height - 12, zone.width // 4.6)
    width = round(height * 0.72)
    cards = [Plate(x + n * (width // 2 + 6), y, width, height, "card") for n in (-1, 1)]
    half, tall = max(width + 14, zone.width * 0.17), max(height, 70)
    room = min(190, zone.width / 2 - half - 4)
    scores = [Zone(left, y - tall / 2, room, tall) for left in (x - half - room, x + half)]
    verdict = Zone(x - half + 4, y - tall / 2, 2 * half - 8, tall)
    return Table(_with_spots(staging, cards), names, unit, scores, verdict)


def _with_spots(staging: Staging, cards: Sequence[Plate]) -> Staging:
    return replace(staging, spots=dict(zip(_SPOTS, cards, strict=True)))
