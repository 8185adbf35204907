"""Walks through a storyboard once, and takes a frame at every step."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from wardemo.diagram.frames import elements
from wardemo.diagram.frames.canvas import Canvas
from wardemo.diagram.frames.scene import Scene
from wardemo.diagram.frames.view import Moves, Stage, View
from wardemo.diagram.layout.survey import items_in, stretches
from wardemo.diagram.storyboard import Storyboard
from wardemo.explain import markup
from wardemo.explain.questions import Question
from wardemo.trace import Heap


@dataclass(slots=True)
class Frame:
    """The picture after trace step `step`. In a `shift` no line ran, and nodes only move."""

    step: int
    changes: list[int]
    words: str
    moves: Sequence[tuple[int, int]] = ()  # from one element to another
    shift: bool = False


class Choice(NamedTuple):
    """A possible answer: its label, its node's box if it has one, and whether it gets a button."""

    label: str
    box: int | None
    button: bool
    right: bool


class Shoot:
    def __init__(self, board: Storyboard) -> None:
        self._board, self._canvas = board, Canvas()
        self._stagings = {chapter.start: chapter.staging for chapter in board.chapters} | board.cuts
        self.size = max(staging.size for staging in self._stagings.values())
        self.elements = self._canvas.numbers
        self.choices: dict[int, list[Choice]] = {}
        self.frames = list(self._frames())

    def _frames(self) -> Iterator[Frame]:
        board, trace, canvas, stagings = (
            self._board,
            self._board.trace,
            self._canvas,
            self._stagings,
        )
        heap, ahead = Heap(trace), Heap(trace)  # now, and when the next operation starts
        items = items_in(trace, (lane.binding.item for s in stagings.values() for lane in s.lanes))
        starts = {stretch.first: stretch for stretch in stretches(trace, stagings)}
        ends = {operation.last: operation for operation in trace.operations}
        questions = {question.step: question for question in board.questions}
        untidy: View | None = None  # its lost nodes have had their frame in grey

        for index, step in enumerate(trace.steps):
            moves: Moves = []
            if index in stagings:
                heap.apply(step.writes)
                staging = stagings[index]
                scene = Scene(Stage(staging, heap, canvas, trace.language), items)
            elif untidy:
                scene.settle(untidy)
            if stretch := starts.get(index):
                ahead.apply(stretch.writes)
                if index in stagings:  # the scene began with this step's writes made
                    stretch = stretch._replace(writes=stretch.writes[len(step.writes) :])
                    step = step._replace(writes=())
                moves = scene.prepare(stretch, ahead)
            if index in questions:
                self.choices[index] = self._choices(scene, questions[index])

            if step.writes:
                heap.apply(step.writes)
            untidy = scene.view_of(ends[index].subject) if index in ends else None
            if untidy:
                untidy.finish()
            scene.show(step, covered=index in staging.covered)
            if index in board.props:
                scene.show_props(board.props[index])
            yield Frame(index, canvas.flush(), scene.words, self._numbered(moves) if moves else ())

            if untidy and untidy.tidy():
                moves = scene.settle(untidy)
                scene.show(step._replace(writes=()), covered=False)
                yield Frame(index, canvas.flush(), scene.words, self._numbered(moves), shift=True)

    def _numbered(self, moves: Moves) -> list[tuple[int, int]]:
        return [(self.elements[start], self.elements[end]) for start, end in moves]

    def _choices(self, scene: Scene, question: Question) -> list[Choice]:
        if question.options:
            return [
                Choice(label, None, True, n == question.answer)
                for n, label in enumerate(question.options)
            ]
        choices = []
        for view in scene.chains:
            # In reading order, which says nothing about the answer.
            for node in view.shown():
                box = self.elements[elements.box(view.slots[node])]
                label = markup.item(view.looks.item(node))
                choices.append(Choice(label, box, node in question.near, node == question.answer))
        null = markup.code(self._board.trace.language.null)
        return [*choices, Choice(null, None, True, question.answer is None)]
