"""Tells one round: the cards turned, any wars, the verdict, and where the cards go."""

from bisect import bisect_left
from collections.abc import Sequence

from wardemo.diagram.storyboard import Storyboard
from wardemo.explain.markup import item, printable
from wardemo.explain.wording import capital, count, possessive
from wardemo.game import parse_card
from wardemo.game.rules import Round
from wardemo.lessons.war.recording import RecordedGame
from wardemo.lessons.war.result import wins
from wardemo.trace import Operation, Write


def cards_of(compare: Operation) -> Round:
    """The two cards that met, and which won."""
    first, second = (parse_card(str(card)) for card in list(compare.call.arguments.values())[1:])
    return Round(first, second, compare.result if type(compare.result) is int else None)


def is_score(write: Write) -> bool:
    return write.field == "score"


def versus(cards: Round) -> str:
    return f"{item(cards.first.label)} against {item(cards.second.label)}"


class RoundTeller:
    def __init__(self, board: Storyboard, recorded: RecordedGame) -> None:
        self._board, self._recorded, self._trace = board, recorded, recorded.trace
        self._firsts = [operation.first for operation in self._trace.operations]
        self._names = [printable(player.name) for player in recorded.players]
        self._compares = set(self._trace.marks["compare"])
        self._turns_over = {self._trace.steps[n].call for n in self._trace.marks["turn over"]}

    def ending(self, start: int, limit: int) -> int:
        """The step that ends the round: the return of the call that sets its scores.

        After a war two more calls return, whose `first` and `second` are older cards.
        """
        steps = self._trace.steps
        scored = next(n for n in range(limit, start, -1) if any(map(is_score, steps[n].writes)))
        return next(n for n in range(scored, limit + 1) if steps[n].kind == "return")

    def tell(self, number: int, start: int, end: int) -> list[Operation]:
        """Caption round `number`, which runs from step `start` to `end`. Gives its comparisons."""
        board, played = self._board, self._recorded.game.rounds[number - 1]
        inside = slice(bisect_left(self._firsts, start), bisect_left(self._firsts, end))
        operations = self._trace.operations[inside]
        compares = [each for each in operations if each.first in self._compares]
        board.say(start, f"Round {number}: each player turns over their next card.")
        self._turn_cards(operations[: operations.index(compares[0])])

        for compare in compares:
            cards = cards_of(compare)
            board.say(compare.first, f"The two cards meet: {versus(cards)}.")
            board.say(compare.last, f"{self._verdict(cards, played)}.")
        for compare in compares[1:]:
            board.beats.append(compare.first)
            laid = "Each has laid three cards face down and turned a fourth"
            board.runs[compare.first] = f"{laid}: {versus(cards_of(compare))}."

        score = "the score is {}–{}".format(*self._recorded.scores[number])
        board.say(end, f"{self._verdict(played, None)}; {score}.")
        board.beats.append(end)
        if operations[-1] is not compares[-1]:  # cards are taken after the verdict
            board.beats += [compare.last for compare in compares]
            board.runs[end] = f"{self._takings(played)}; {score}."
        return compares

    def _turn_cards(self, operations: Sequence[Operation]) -> None:
        """A beat for each card turned, and one for each stack that is turned over first."""
        board, moves = self._board, []
        for operation in operations:
            if operation.call.caller in self._turns_over:
                moves.append(operation)
                continue
            if moves:
                self._turn_over(moves)
                moves = []
            # The card is on the table once the round's own variable has it.
            steps = self._trace.steps
            turned = next(n for n in range(operation.last, len(steps)) if not steps[n].call.caller)
            board.say(turned, board.notes[operation.last].caption)
            board.beats.append(turned)

    def _turn_over(self, moves: Sequence[Operation]) -> None:
        board = self._board
        [name] = [p.name for p in self._recorded.players if moves[0].subject in p.holdings.values()]
        ran_out = capital(f"{possessive(printable(name))} hand ran out, so")
        for move in moves:
            board.say(move.last, f"{ran_out} it is refilled: {board.notes[move.last].caption}")
        board.beats.append(moves[-1].last)
        won = count(len(moves) // 2, "card")
        board.runs[moves[-1].last] = f"{ran_out} the stack of {won} won has been turned over."

    def _verdict(self, cards: Round, within: Round | None) -> str:
        """Of a whole round, or of one pair of cards `within` a round."""
        reason = self._recorded.game.rules.reason(cards)
        if cards.winner is None:
            return f"War: {reason}" if within and within.wars else f"The round is drawn: {reason}"
        how = "the round" if cards.ends_game else f"with {item(cards.winner_first[0].label)}"
        return f"{wins(self._names[cards.winner - 1])} {how}: {reason}"

    def _takings(self, played: Round) -> str:
        if played.winner is None:
            took = "Each player has taken their own back"
        else:
            name, cards = self._names[played.winner - 1], 2 * len(played.laid[0])
            has = "have" if name == "You" else "has"
            took = f"{name} {has} taken {'both' if cards == 2 else f'all {cards}'} cards"
        return f"{self._verdict(played, None)}. {took}" if played.ends_game else took
