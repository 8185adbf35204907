"""How each rule set is presented: where its cards lie, and what may be told in advance."""

from abc import ABC, abstractmethod
from collections.abc import Sequence

from wardemo.diagram.layout import table
from wardemo.diagram.layout.slots import Screen
from wardemo.diagram.layout.table import Side, Table
from wardemo.diagram.staging import Staging
from wardemo.lessons.war.recording import RecordedGame


class Presentation(ABC):
    # Where cards come back, the number of rounds would give the ending away.
    round_status = "round {}"
    other_answers: Sequence[str] = ()
    chart = "Cards held by round"

    def dealing(self, recorded: RecordedGame, screen: Screen) -> Staging:
        return table.dealing(recorded.stock, table.hands(_sides(recorded), recorded.game.cards))

    @abstractmethod
    def table(self, recorded: RecordedGame, screen: Screen) -> Table: ...

    def final_table(self, recorded: RecordedGame, screen: Screen) -> Table:
        return self.table(recorded, screen)


class _Assignment(Presentation):
    round_status, chart = "round {} of {}", ""

    def table(self, recorded: RecordedGame, screen: Screen) -> Table:
        return table.playing(_sides(recorded), table.hands(_sides(recorded), recorded.game.cards))


class _HighCard(Presentation):
    other_answers = ("A draw",)

    def table(self, recorded: RecordedGame, screen: Screen) -> Table:
        return table.capturing(_sides(recorded))


def _sides(recorded: RecordedGame) -> tuple[Side, Side]:
    one, two = (
        Side(p.name, *p.holdings.values(), max(s[n] for s in recorded.scores[:101]))  # type: ignore
        for n, p in enumerate(recorded.players)
    )
    return one, two


PRESENTATIONS = {"assignment": _Assignment(), "high-card": _HighCard(), "classic": _HighCard()}
