"""The questions, the bug hunt and the log, with their steps turned into frames."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from wardemo.diagram.numbering import Numbering
from wardemo.diagram.shoot import Choice, Shoot
from wardemo.diagram.storyboard import Storyboard
from wardemo.languages import Function, Place
from wardemo.player.timing import Timing


def exercises(
    board: Storyboard, shoot: Shoot, timing: Timing, functions: Numbering[Function]
) -> dict[str, Any]:
    log, chart, hunt = board.log, board.chart, board.hunt
    own, settled = timing.own, timing.settled

    def line(place: Place) -> tuple[int, int]:
        return functions[place[0]], place[1]

    return {
        "questions": [
            {
                "frame": own[question.step],
                "reveal": own[question.reveal],
                "prompt": question.prompt,
                "why": question.why,
                "blank": question.blank,
                "choices": _told_apart(shoot.choices[question.step]),
            }
            for question in board.questions
            if any(choice.right for choice in shoot.choices[question.step])
        ],
        "log": log
        and {
            **log._asdict(),
            "rows": [(settled[step], row) for step, row in log.rows],
            "marked": {row: own[step] for row, step in log.marked.items()},
        },
        "chart": chart
        and {**chart._asdict(), "points": [(settled[at], x, ys) for at, x, ys in chart.points]},
        "atFault": board.at_fault and line(board.at_fault),
        "hunt": hunt
        and {
            "symptom": hunt.symptom,
            "guilty": list(map(line, hunt.guilty)),
            "warm": list(map(line, hunt.warm)),
            "verdict": hunt.verdict,
            "shared": hunt.shared,
            "faulty": own[hunt.faulty_step],
            "right": own[hunt.right_step],
        },
    }


def _told_apart(choices: Sequence[Choice]) -> list[Choice]:
    """Nodes that hold equal items are numbered, from the front."""
    counts, seen = Counter(choice.label for choice in choices), Counter[str]()
    named = []
    for choice in choices:
        seen[choice.label] += 1
        place = f"the {_ordinal(seen[choice.label])} " if counts[choice.label] > 1 else ""
        named.append(choice._replace(label=place + choice.label))
    return named


def _ordinal(number: int) -> str:
    ending = {1: "st", 2: "nd", 3: "rd"}.get(0 if number // 10 == 1 else number % 10, "th")
    return f"{number}{ending}"
