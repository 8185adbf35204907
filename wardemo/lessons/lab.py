"""The lab: someone's own method is run, filmed and judged."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import ClassVar, Self

from wardemo.diagram.storyboard import Storyboard
from wardemo.errors import InputError, quoted, reading
from wardemo.inputs.settings import Query, within
from wardemo.lab.film import film_goal, film_verdict
from wardemo.lab.limits import MOST_CHARACTERS
from wardemo.lab.program import read_program
from wardemo.lab.reader import CodeError
from wardemo.lab.starts import STARTS, offered, starting_code
from wardemo.lab.target import LabTarget
from wardemo.lab.tasks import TASKS, Task
from wardemo.lab.verdict import Verdict, judge
from wardemo.languages import JAVA, LANGUAGES, PYTHON, Language
from wardemo.lessons import USUAL_VIEW, FilmedLesson, View

_TASK_NAMES = {JAVA.spell(name).lower(): name for name in TASKS}


@dataclass(frozen=True)
class LabLesson(FilmedLesson):
    """Its method's body is `code`, or else one of the starts, which is "mixed" if none is named.

    The code is read only when the language is known, so a mistake in it is no bad setting.
    """

    name, route, title, position = "lab", "Lab", "Lab", 80
    settings: ClassVar[Mapping[str, str]] = {
        "task": f"The method to write: {', '.join(TASKS)}.",
        "code": f"Its body, of up to {MOST_CHARACTERS:,} characters.",
        "start": f"A body of ours, if there is no code: {', '.join(STARTS)}.",
        "lang": f"The code's language: {' or '.join(LANGUAGES)}.",
    }

    task: Task = TASKS["push"]
    code: str | None = None
    start: str = ""

    @classmethod
    def from_query(cls, query: Query) -> Self:
        name, start = query.get("task", "").strip() or "push", query.get("start", "").strip()
        task = _TASK_NAMES.get(name.lower().replace("_", ""))
        if task is None:
            raise InputError(f"task must be one of {', '.join(TASKS)}, not {quoted(name)}.")
        if start and start not in STARTS:
            raise InputError(f"start must be one of {', '.join(STARTS)}, not {quoted(start)}.")
        if "code" not in query:
            return cls(TASKS[task], start=start)
        with reading("code"):
            code = within("code", query["code"].replace("\r\n", "\n"), MOST_CHARACTERS)
        # A blank value may be dropped from a URL.
        return cls(TASKS[task], code) if code else cls(TASKS[task], start="empty")

    def to_query(self) -> dict[str, str]:
        query = {"task": self.task.name, "code": self.code, "start": self.start}
        return {name: value for name, value in query.items() if value}

    def __reduce__(self) -> tuple[object, ...]:
        """A task holds functions, which cannot be sent to the process that builds films."""
        return self.from_query, (self.to_query(),)

    def code_in(self, language: Language) -> str:
        """A start that is still as it was handed out follows the language."""
        start = self.start or "mixed"
        if self.code is not None:
            ours = {starting_code(self.task, s, each): s for s in STARTS for each in (PYTHON, JAVA)}
            start = ours.get(self.code, "")
        is_offered = start in offered(language)
        return starting_code(self.task, start, language) if is_offered else self.code or ""

    def target(self, language: Language) -> LabTarget:
        code = self.code_in(language)
        try:
            return LabTarget(self.task, read_program(self.task, code, language))
        except CodeError as error:
            other = PYTHON if language is JAVA else JAVA
            try:
                read_program(self.task, code, other)
            except CodeError:
                raise error from None
            advice = f"this is {other.name.title()}, but the language is set to"
            raise CodeError(error.line, f"{advice} {language.name.title()}") from None

    def verdict(self, language: Language) -> Verdict | None:
        """None until something is written. Raises CodeError."""
        target = self.target(language)
        return judge(target) if target.program.body else None

    def storyboard(self, view: View = USUAL_VIEW) -> Storyboard:
        target = self.target(view.language)
        if not target.program.body:
            return film_goal(target, view.screen)
        return film_verdict(target, judge(target), view.screen)


LESSON = LabLesson
