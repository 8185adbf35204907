"""Walks through a board once, and takes a frame at every step."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from wardemo.diagram.frames import elements
from wardemo.diagram.frames.canvas import Canvas
from wardemo.diagram.frames.chain_view import ChainView
from wardemo.diagram.frames.scene import Scene
from wardemo.diagram.storyboard import Storyboard
from wardemo.explain import markup
from wardemo.explain.questions import Question
from wardemo.trace import Heap, Operation, Ref, Step


@dataclass(slots=True)
class Frame:
    """The picture after trace step `step`. A frame with `moves` is a shift: no line ran."""

    step: int
    changes: list[int]
    words: str
    focus: tuple[float, float]
    moves: Sequence[tuple[int, int]] | None = None
    opens: bool = False


class Choice(NamedTuple):
    """A possible answer: its label, its node's box if it has one, and whether it gets a button."""

    label: str
    box: int | None
    button: bool
    right: bool


class Shoot:
    def __init__(self, board: Storyboard) -> None:
        self.frames: list[Frame] = []
        self.choices: dict[int, list[Choice]] = {}
        trace = self._trace = board.trace
        self._canvas = Canvas()
        self.elements = self._canvas.numbers
        self._heap, self._ahead = Heap(trace), Heap(trace)
        self._ahead_of = 0  # steps applied to the heap that runs an operation ahead
        self._run(board)

    def _run(self, board: Storyboard) -> None:
        trace = self._trace
        fields = {lane.binding.item for c in board.chapters for lane in c.staging.lanes}
        items = {write.new for write in trace.writes if write.field in fields}
        items |= {old.get(field) for old in trace.initial.values() for field in fields}
        chapters = {chapter.start: chapter for chapter in board.chapters}
        starts = {operation.first: operation for operation in trace.operations}
        ends = {operation.last: operation for operation in trace.operations}
        questions = {question.step: question for question in board.questions}
        untidy: ChainView | None = None  # its lost nodes have had their step in grey

        for index, step in enumerate(trace.steps):
            if untidy:
                self._scene.settle(untidy)
                untidy = None
            opening = chapters.get(index)
            if opening:
                self._heap.apply(step.writes)
                self._scene = Scene(
                    opening.staging, self._heap, self._canvas, items, trace.language
                )
            if index in starts:
                self._begin(starts[index], may_shift=not opening)
            if index in questions:
                self.choices[index] = self._choices(questions[index])
            if step.writes:
                self._heap.apply(step.writes)
            ended = self._view(ends[index]) if index in ends else None
            if ended:
                ended.renumber()
            self._scene.show(step)
            if index in board.props:
                self._scene.show_props(board.props[index])
            self._take(index)
            if ended and ended.order.tidy(self._heap):
                self._shift(ended, index, opens=False)
            else:
                untidy = ended

    def _view(self, operation: Operation) -> ChainView | None:
        subject = operation.subject
        return self._scene.views.get(subject) if isinstance(subject, Ref) else None

    def _begin(self, operation: Operation, *, may_shift: bool) -> None:
        view = self._view(operation)
        if view is None:
            return
        steps = self._trace.steps
        for step in steps[self._ahead_of : operation.last + 1]:
            if step.writes:
                self._ahead.apply(step.writes)
        self._ahead_of = operation.last + 1
        writes = [w for step in steps[operation.first + 1 : operation.last] for w in step.writes]
        touched = dict.fromkeys(r for w in writes for r in (w.target, w.new) if type(r) is Ref)
        fields = {view.lane.binding.item, *view.lane.binding.links}
        known = {node for each in self._scene.views.values() for node in each.slots}
        new = [n for n in touched if n not in known and fields & self._ahead.fields[n].keys()]
        if view.order.make_room(new, self._ahead) and may_shift:
            self._shift(view, operation.first - 1, opens=True)
        elif new:
            self._scene.settle(view)

    def _shift(self, view: ChainView, index: int, *, opens: bool) -> None:
        moves = [
            (self.elements[start], self.elements[end]) for start, end in self._scene.settle(view)
        ]
        step: Step = self._trace.steps[index]
        self._scene.show(step._replace(writes=(), value=None if opens else step.value))
        self._take(index, moves, opens)

    def _take(
        self, index: int, moves: Sequence[tuple[int, int]] | None = None, opens: bool = False
    ) -> None:
        scene = self._scene
        self.frames.append(
            Frame(index, self._canvas.flush(), scene.words, scene.focus, moves, opens)
        )

    def _choices(self, question: Question) -> list[Choice]:
        if question.options:
            return [
                Choice(label, None, True, n == question.answer)
                for n, label in enumerate(question.options)
            ]
        choices = []
        for view in self._scene.views.values():
            # In reading order, which says nothing about the answer.
            for node in view.shown()[:: -1 if view.lane.stacked else 1]:
                box = self.elements[elements.box(view.slots[node])]
                label = markup.item(view.item(node))
                choices.append(Choice(label, box, node in question.near, node == question.answer))
        return [
            *choices,
            Choice(markup.code(self._trace.language.null), None, True, question.answer is None),
        ]
