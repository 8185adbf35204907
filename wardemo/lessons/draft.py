"""The first draft of any lesson's script: all that can be told from the trace alone."""

from collections.abc import Collection, Mapping, Sequence

from wardemo.diagram.staging import Chapter, Script
from wardemo.lessons.narrator import narrate
from wardemo.lessons.questions import pointer_questions
from wardemo.trace import Ref, Trace


def draft(
    title: str,
    trace: Trace,
    chapters: Sequence[Chapter],
    names: Mapping[Ref, str],
    suspects: Collection[Ref] = (),
) -> Script:
    """A caption for every step, and Predict's questions. `suspects` may not do what they say."""
    shapes = {lane.ref: lane.shape for chapter in chapters for lane in chapter.staging.lanes}
    notes = narrate(trace, names, shapes, suspects)
    questions = pointer_questions(trace, chapters, names, shapes)
    return Script(title, trace, chapters, notes, questions=questions)
