"""The last chapter: each round's verdict and score, the table of rounds, and the result."""

from collections.abc import Sequence

from wardemo.diagram.layout.table import Table
from wardemo.diagram.storyboard import Log, Storyboard
from wardemo.explain.markup import item, printable
from wardemo.explain.questions import Question, a_few
from wardemo.game import WarGame
from wardemo.game.rules import Round
from wardemo.lessons.war.result import outcome, wins
from wardemo.trace import Operation

FILMED_ROUNDS = 100
_HEADLINES = {"draw": "A draw", "endless": "Endless", "unfinished": "Unfinished"}


def mark_play(
    board: Storyboard,
    game: WarGame,
    table: Table,
    scores: Sequence[tuple[int, int]],
) -> None:
    """The trace's last step is for the result."""
    starts = board.trace.marks["play"]
    names, last = [printable(player.name) for player in game.players], len(board.notes) - 1
    ends = [start - 1 for start in (*starts[1:], last)]
    comparisons = board.trace.operations_at("compare")
    # Where cards come back, the number of rounds would give the ending away.
    out_of = "" if game.rules.name != "assignment" else f" of {game.cards}"
    questions, rows = [], []
    rounds = zip(game.rounds, starts, comparisons, ends, strict=False)
    for number, (played, start, compare, end) in enumerate(rounds, 1):
        board.status[start] = f"round {number}{out_of}"
        board.say(start, f"Round {number}: each player turns over their top card.")
        board.show(start, "score", *table.scoreboard(scores[number - 1]))
        board.show(start, "winner")

        verdict, score = _verdict(game, played, names), "{}–{}".format(*scores[number])
        board.say(compare.first, f"The two cards meet: {_versus(played)}.")
        board.say(compare.last, f"{verdict}.")
        if played.winner:
            board.show(compare.last, "winner", table.halo(played.winner))
        board.show(end - 1, "score", *table.scoreboard(scores[number]))
        board.say(end, f"{verdict}; the score is {score}.")
        board.beats.append(end)

        winner = names[played.winner - 1] if played.winner else "Drawn"
        cards = item(played.first.label), item(played.second.label)
        rows.append((end, [str(number), *cards, winner, score]))
        questions.append(_who_wins(game, played, names, compare))
    board.questions = sorted([*board.questions, *a_few(questions)], key=lambda q: q.step)
    board.log = Log("Rounds", ["#", *names, "Winner", "Score"], rows, secret=True)

    unfilmed = f"Only {FILMED_ROUNDS} rounds are filmed; the rest ran unrecorded. "
    board.say(last, unfilmed * (len(game.rounds) > FILMED_ROUNDS) + printable(outcome(game)))
    board.status[last] = "result"
    headline = _HEADLINES.get(game.result or "", wins(names[game.result == "player2"]))
    board.show(last, "winner", table.banner(headline))


def _versus(played: Round) -> str:
    return f"{item(played.first.label)} against {item(played.second.label)}"


def _verdict(game: WarGame, played: Round, names: list[str]) -> str:
    reason = game.rules.reason(played)
    if played.winner is None:
        return f"The round is drawn: {reason}"
    card = played.first if played.winner == 1 else played.second
    return f"{wins(names[played.winner - 1])} with {item(card.label)}: {reason}"


def _who_wins(game: WarGame, played: Round, names: list[str], compare: Operation) -> Question:
    options = [*names, "A draw"] if game.rules.name != "assignment" else names
    answer = played.winner - 1 if played.winner else len(names)
    reason = game.rules.reason(played)
    prompt, why = f"{_versus(played)}: who wins?", f"{reason[0].upper()}{reason[1:]}."
    return Question(compare.first + 1, compare.last, prompt, answer, why, options)
