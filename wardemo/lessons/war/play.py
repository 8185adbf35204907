"""The last chapter: the rounds, the scoreboard, the table of rounds, and the result."""

from collections.abc import Sequence
from itertools import pairwise

from wardemo.diagram.layout import GameLayout, Table
from wardemo.diagram.storyboard import Chart, Log, Storyboard
from wardemo.explain.markup import item, printable
from wardemo.explain.questions import Question, a_few
from wardemo.lessons.war.recording import FILMED_ROUNDS, RecordedGame
from wardemo.lessons.war.result import headline, outcome
from wardemo.lessons.war.rounds import RoundTeller, cards_of, is_score, versus
from wardemo.lessons.war.tables import Presentation
from wardemo.trace import Operation

_UNFILMED_POINTS = 200


def tell_play(board: Storyboard, recorded: RecordedGame, shown: Presentation, table: Table) -> None:
    game, starts, last = recorded.game, recorded.trace.marks["play"], len(board.notes) - 1
    names = [printable(player.name) for player in recorded.players]
    teller, questions, wars = RoundTeller(board, recorded), [], {}
    ends = [teller.ending(start, after - 1) for start, after in pairwise([*starts, last])]
    rows: list[tuple[int, list[str]]] = []
    board.beats.append(starts[0])
    for number, (played, start, end) in enumerate(zip(game.rounds, starts, ends, strict=False), 1):
        board.status[start] = shown.round_status.format(number, game.cards)
        compares = teller.tell(number, start, end)
        if played.winner and not played.ends_game:
            board.show(compares[-1].last, "winner", table.halo(played.winner))
        if played.wars:
            wars[len(rows)] = compares[0].last
        board.show(end + 1, "winner")
        winner = names[played.winner - 1] if played.winner else "Drawn"
        score = "{}–{}".format(*recorded.scores[number])
        rows.append(
            (end, [str(number), item(played.first.label), item(played.second.label), winner, score])
        )
        questions.append(_who_wins(recorded, compares[0], [*names, *shown.other_answers]))

    _keep_score(board, recorded, table)
    board.questions = sorted([*board.questions, *a_few(questions)], key=lambda q: q.step)
    board.log = Log("Rounds", ["#", *names, "Winner", "Score"], rows, True, wars, "war")
    if shown.chart:
        board.chart = Chart(shown.chart, names, _points(recorded.scores, [starts[0], *ends], last))
    if recorded.is_cut_short:
        table = GameLayout(board.trace, board.screen).result(shown.sides(recorded), shown.unit)
    _tell_result(board, recorded, table)


def _keep_score(board: Storyboard, recorded: RecordedGame, table: Table) -> None:
    """The scoreboard shows the players' own fields, at the step that writes them."""
    steps, start = recorded.trace.steps, recorded.trace.marks["play"][0]
    scores = {p.ref: score for p, score in zip(recorded.players, recorded.scores[0], strict=True)}
    for index in range(start, len(steps) - 1):
        written = {w.target: int(str(w.new)) for w in steps[index].writes if is_score(w)}
        if written or index == start:
            scores |= written
            one, two = scores.values()
            board.show(index, "score", *table.scoreboard((one, two)))


def _tell_result(board: Storyboard, recorded: RecordedGame, table: Table) -> None:
    last, told = len(board.notes) - 1, printable(outcome(recorded.game))
    if recorded.is_cut_short:
        board.cuts[last], board.notes[last].total = table.staging, ""
        told = f"Only {FILMED_ROUNDS} rounds are filmed; the rest ran unrecorded. {told}"
    board.say(last, told)
    board.status[last] = "result"
    board.show(last, "score", *table.scoreboard(recorded.game.scores))
    board.show(last, "winner", *table.banner(printable(headline(recorded.game))))


def _points(
    scores: Sequence[tuple[int, int]], steps: Sequence[int], last: int
) -> list[tuple[int, int, Sequence[int]]]:
    """Every filmed round at its own step, and a sample of the rest at the last."""
    filmed = [(step, number, scores[number]) for number, step in enumerate(steps)]
    stride = (len(scores) - len(steps)) // _UNFILMED_POINTS + 1
    rest = range(len(scores) - 1, len(steps) - 1, -stride)[::-1]
    return [*filmed, *((last, number, scores[number]) for number in rest)]


def _who_wins(recorded: RecordedGame, compare: Operation, answers: list[str]) -> Question:
    cards = cards_of(compare)
    reason = recorded.game.rules.reason(cards)
    prompt, why = f"{versus(cards)}: who wins?", f"{reason[0].upper()}{reason[1:]}."
    return Question(compare.first + 1, compare.last, prompt, (cards.winner or 3) - 1, why, answers)
