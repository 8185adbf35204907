"""The chapters before play. Each shows its first moves singly, and then runs through the rest."""

from collections.abc import Sequence

from wardemo.diagram.storyboard import Storyboard
from wardemo.explain.markup import item
from wardemo.explain.wording import count
from wardemo.lessons.war.recording import RecordedGame
from wardemo.trace import Operation


def tell_setup(board: Storyboard, recorded: RecordedGame) -> None:
    starts = {chapter.key: chapter.start for chapter in board.chapters}
    build, stock, deal, play = (starts[key] for key in ("build", "stock", "deal", "play"))
    size, each = len(recorded.game.deck), count(recorded.game.cards, "card")

    board.say(build, f"The deck starts as an empty list; {size} cards will join its tail.")
    added = _count_cards(board, build, stock)
    board.beats += [operation.last for operation in added[:2]]
    _run_through(board, added[2:], "joined the tail", f"the deck holds {size}")

    board.say(
        stock, "The deck moves onto a stack, the stock, tail first so that its head ends on top."
    )
    moved = _count_cards(board, stock, deal)
    for operation in moved[:2]:
        card = item(str(list(operation.call.arguments.values())[-1]))
        board.beats.append(operation.last)
        board.runs[operation.last] = (
            f"{card} has left the deck's tail, and is on top of a stack: the stock."
        )
    _run_through(board, moved[2:], "moved too", "the deck's old head is on top of the stock")

    board.say(deal, f"Deal {each} each: pop the stock, and add the card to a hand.")
    dealt = _count_cards(board, deal, play)
    pop = next(operation for operation in board.trace.operations if operation.first > deal)
    board.beats += [deal, pop.last, dealt[0].last]
    _run_through(board, dealt[1:], "been dealt in turn", f"each player holds {each}")


def _count_cards(board: Storyboard, start: int, end: int) -> list[Operation]:
    """Number the cards in the status line, and give the operation that puts each one down."""
    board.status[start] = ""
    added = [each for each in board.trace.operations_at("add") if start <= each.first < end]
    for number, operation in enumerate(added, 1):
        board.status[start + 1] = f"card {number} of {len(added)}"
        start = operation.last
    return added


def _run_through(board: Storyboard, rest: Sequence[Operation], did: str, so: str) -> None:
    if rest:
        others = "The other card has" if len(rest) == 1 else f"The other {len(rest)} cards have"
        board.beats.append(rest[-1].last)
        board.runs[rest[-1].last] = f"{others} {did}, so {so}."
