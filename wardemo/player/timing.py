"""Which frame shows each step, and where each way of stepping stops."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence

from wardemo.diagram.shoot import Frame
from wardemo.diagram.storyboard import Storyboard


class Timing:
    """`own[step]` is a step's frame, and `settled[step]` the last shift that follows it."""

    def __init__(self, board: Storyboard, frames: Sequence[Frame]) -> None:
        self._board, self._last = board, len(frames) - 1
        self.own: list[int] = []
        self.settled: list[int] = []
        for number, frame in enumerate(frames):
            if frame.shift:
                self.settled[-1] = number
            else:
                self.own.append(number)
                self.settled.append(number)
        self.chapters = [self.own[chapter.start] for chapter in board.chapters]
        self.beats = sorted(self.settled[step] for step in board.beats)
        self.operations = self._operation_starts()

    def _operation_starts(self) -> list[int]:
        """An operation starts where the one before has ended, or after a log row, or with its
        chapter. Saved links count from these frames, so they must not move.
        """
        log = self._board.log
        rows = [self.settled[step] for step, _ in log.rows] if log else []
        breaks = sorted(rows + self.chapters)
        starts, ended = [], 0
        for operation in self._board.trace.operations:
            latest = breaks[bisect_right(breaks, self.own[operation.first]) - 1]
            starts.append(max(ended, latest))
            ended = self.settled[operation.last]
        return [*starts, min((row for row in rows if row >= ended), default=ended)]

    def stops(self) -> dict[str, list[int]]:
        """For each stride but the line's, which stops everywhere."""
        board = self._board
        ends = [self.settled[operation.last] for operation in board.trace.operations]
        operations = [*self.chapters, *self.operations, *ends]
        story = [self.own[board.opening], *self.beats] if self.beats else operations
        return {
            "pointer": self._from_end_to_end([*self.chapters, *self._pointer_writes()]),
            "operation": self._from_end_to_end(operations),
            "story": self._from_end_to_end(story),
            "chapter": self._from_end_to_end(self.chapters),
        }

    def _from_end_to_end(self, frames: Iterable[int]) -> list[int]:
        return sorted({0, *frames, self._last})

    def _pointer_writes(self) -> Iterator[int]:
        """A chapter that writes no pointer, as a shuffle does, stops where it writes an item."""
        board = self._board
        ends = [*(chapter.start for chapter in board.chapters[1:]), len(self.own)]
        for chapter, end in zip(board.chapters, ends, strict=True):
            bindings = [lane.spec.binding for lane in chapter.staging.lanes]
            pointers = {name for each in bindings for name in (*each.links, *each.ends)}
            items = {each.item for each in bindings}
            written = [
                (step, write.field)
                for step in range(chapter.start, end)
                for write in board.trace.steps[step].writes
                if not (write.first and write.new is None)
            ]
            steps = [step for step, name in written if name in pointers]
            steps = steps or [step for step, name in written if name in items]
            yield from (self.own[step] for step in steps)
