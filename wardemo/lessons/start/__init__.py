"""From one node to the game. Each stage is a short part of another lesson's film."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import ClassVar, Self

from wardemo.diagram.storyboard import Excerpt, Storyboard
from wardemo.explain.markup import code, item
from wardemo.explain.questions import Question
from wardemo.inputs.settings import Query, optional_number
from wardemo.languages import Language
from wardemo.lessons import USUAL_VIEW, FilmedLesson, View, catalogue
from wardemo.lessons.start.stages import STAGES, Ask, Stage
from wardemo.trace import Ref, Step, Trace, Value


@dataclass(frozen=True)
class StartLesson(FilmedLesson):
    name, route, title, position = "start", "Start", "Start", 15
    settings: ClassVar[Mapping[str, str]] = {
        "stage": f"One stage, 1 to {len(STAGES)}. All of them if none is given."
    }

    stage: int = 1

    @classmethod
    def from_query(cls, query: Query) -> Self:
        return cls(optional_number(query, "stage", 1, len(STAGES)) or 1)

    @classmethod
    def to_export(cls, query: Query) -> Sequence[Self]:
        every = [cls(number + 1) for number in range(len(STAGES))]
        return [cls.from_query(query)] if "stage" in query else every

    def to_query(self) -> dict[str, str]:
        return {"stage": str(self.stage)}

    def heading(self, language: Language) -> str:
        return f"{self.stage}. {_marked(STAGES[self.stage - 1].title, language)}"

    def storyboard(self, view: View = USUAL_VIEW) -> Storyboard:
        stage = STAGES[self.stage - 1]
        source = catalogue()[stage.lesson].from_query(stage.query)
        assert isinstance(source, FilmedLesson)
        board = source.storyboard(view)
        trace = board.trace
        start = next((each.start for each in board.chapters if each.key == stage.chapter), 0)
        first = next(n for n in range(start, len(trace.steps)) if trace.steps[n].kind == "call")
        stops = _stops(stage, trace, first)
        board.say(first, _marked(stage.opening, trace.language))
        return replace(
            board,
            title=self.heading(trace.language),
            intro=_marked(stage.text, trace.language),
            excerpt=Excerpt(first, stops[-1]),
            opening=first,
            stride="story",
            beats=stops,
            runs={},
            questions=[_question(stage.ask, trace, stops)],
            hunt=None,
            edit_links={},
        )


def _stops(stage: Stage, trace: Trace, first: int) -> list[int]:
    ends = {operation.last for operation in trace.operations if operation.name in stage.watched}
    return [
        index
        for index in range(first + 1, len(trace.steps))
        if index in ends or _set_by(trace.steps[index]).keys() & stage.watched
    ][: stage.stops]


def _set_by(step: Step) -> dict[str, Value]:
    """The variables and fields that a line set, other than those of a node that it made."""
    variables = {name: step.variables[name] for name in step.assigned}
    fields = {write.field: write.new for write in step.writes if not write.first}
    return {} if step.kind == "call" else variables | fields


def _question(ask: Ask, trace: Trace, stops: Sequence[int]) -> Question:
    index = [stop for stop in stops if ask.name in _set_by(trace.steps[stop])][ask.nth]
    step = trace.steps[index]
    prompt, why, *options = (
        _marked(text, trace.language, step.text) for text in (ask.prompt, ask.why, *ask.options)
    )
    if options:
        # Where the line waits for an operation, watching that would give the answer away.
        asked = next((each.first + 1 for each in trace.operations if each.last == index), index)
        return Question(asked, index, prompt, ask.right, why, options)
    node = _set_by(step)[ask.name]
    assert node is None or isinstance(node, Ref)
    blank = "" if "{line}" in ask.prompt else f"{step.meaning.target} = ?"
    return Question(index, index, prompt, node, why, near=list(trace.classes), blank=blank)


def _marked(text: str, language: Language, line: str = "") -> str:
    text = text.format(null=language.null, line=line)
    text = re.sub("[2-9AJQK][♠♥♦♣]", lambda card: item(card[0]), text)
    return re.sub("`(.*?)`", lambda span: code(span[1]), text)


LESSON = StartLesson
