"""The three starts of each task. Spoilers!

A solution is written in the right order. The number before a line is its place when mixed up.
"""

from wardemo.lab.starts import java, python
from wardemo.lab.tasks import Task
from wardemo.languages import JAVA, PYTHON, Language
from wardemo.trace.translation import listing_language

STARTS = ("empty", "mixed", "right")
_SOLUTIONS = {PYTHON: python.SOLUTIONS, JAVA: java.SOLUTIONS}


def offered(language: Language) -> tuple[str, ...]:
    """A host who hides our Java, because it answers the homework, hides it here too."""
    return STARTS if listing_language(language) is language else STARTS[:1]


def starting_code(task: Task, start: str, language: Language) -> str:
    rows = _SOLUTIONS[language][task.name].strip().split("\n")
    lines = [row.split("| ", 1) for row in rows]
    if start == "mixed":
        lines.sort(key=lambda line: int(line[0]))
    return "" if start == "empty" else "\n".join(text for _, text in lines)
