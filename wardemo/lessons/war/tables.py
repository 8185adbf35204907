"""How each rule set is presented: what lies on the table, and what may be told in advance."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from wardemo.diagram.layout import GameLayout, Side, Structure, Table
from wardemo.explain.wording import capital
from wardemo.game.rules.classic import WAR_CARDS
from wardemo.lessons.war.recording import Contestant, RecordedGame
from wardemo.specs.queue import QUEUE
from wardemo.specs.spec import Spec
from wardemo.specs.stack import STACK
from wardemo.trace import Ref, Trace


class Presentation(NamedTuple):
    """`holdings` are the fields of a player that are drawn, and `spec` says what they are."""

    spec: Spec
    holdings: Sequence[str]
    unit: str
    # Where cards come back, the number of rounds would give the ending away.
    round_status: str = "round {}"
    other_answers: Sequence[str] = ()
    chart: str = ""

    def sides(self, recorded: RecordedGame) -> tuple[Side, Side]:
        def drawn(player: Contestant, field: str) -> Structure:
            ref = player.holdings[field]
            name = capital(recorded.names[ref])
            spoken = f"{player.name}, {field}" if len(self.holdings) > 1 else player.name
            return Structure(ref, name, self.spec, spoken)

        one, two = (
            Side(player.name, *(drawn(player, field) for field in self.holdings))
            for player in recorded.players
        )
        return one, two

    def table(self, recorded: RecordedGame, layout: GameLayout) -> Table:
        nodes, steps = _face_down(recorded.trace)
        return layout.table(self.sides(recorded), self.unit, face_down=nodes, covered=steps)


_CARDS_HELD = "Cards held by round"
PRESENTATIONS = {
    "assignment": Presentation(STACK, ["hand"], "points", "round {} of {}"),
    "high-card": Presentation(
        STACK, ["hand", "won"], "cards", other_answers=["A draw"], chart=_CARDS_HELD
    ),
    "classic": Presentation(
        QUEUE, ["hand", "pile"], "cards", other_answers=["A war"], chart=_CARDS_HELD
    ),
}


def _face_down(trace: Trace) -> tuple[set[Ref], set[int]]:
    """The nodes of the cards that are laid face down in a war, and the steps that lay them."""
    fights = {trace.steps[start].call for start in trace.marks["fight"]}
    laid = [each for each in trace.operations_at("add") if each.call.caller in fights]
    hidden = [each for number, each in enumerate(laid, 1) if number % WAR_CARDS]
    moves = {each.first: before for before, each in pairwise(trace.operations)}
    steps = {n for each in hidden for n in range(moves[each.first].first, each.last + 2)}
    return {node for node, step in trace.made.items() if step in steps}, steps
