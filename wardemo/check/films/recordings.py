"""A recording from `record()` as a page: for a file, or for a notebook."""

import html
from pathlib import Path

from wardemo.check.films.filming import binding_in, reel
from wardemo.check.inference.kinds import SPECS
from wardemo.check.target import Recorded
from wardemo.player.bundle import Reel, offline_page
from wardemo.specs.linked_list import LIST
from wardemo.trace import Heap, Operation, Ref, Trace


def recording_page(trace: Trace) -> str:
    """A film for each structure whose methods were called."""
    if not trace.steps:
        raise ValueError("Nothing was recorded: no method of a traced class ran in the block.")
    heap, reels = Heap(trace), list[Reel]()
    heap.apply(trace.writes)
    subjects = dict.fromkeys(o.subject for o in trace.operations if isinstance(o.subject, Ref))
    starts = [operation.first for operation in trace.operations] or [0]
    calls = [_words(operation) for operation in trace.operations] or [trace.steps[0].call.title]
    for subject in subjects:
        name, binding = trace.classes[subject], binding_in(trace, subject)
        spec = next((each for word, each in SPECS.items() if word in name.lower()[-5:]), LIST)
        if binding and spec.binding.size in heap.fields[subject]:
            binding = binding._replace(size=spec.binding.size)
        if binding:
            title = f"{name} {len(reels) + 1}" if len(subjects) > 1 else name
            reels.append(reel(title, Recorded(trace, subject, starts), spec, binding, calls))
    return offline_page(
        reels or [reel("A recording", Recorded(trace, None, starts), LIST, None, calls)]
    )


def save_page(trace: Trace, path: Path) -> None:
    if path.exists() and path.suffix.lower() not in (".html", ".htm"):
        raise FileExistsError(f"{path} exists and is not an HTML page, so it is left alone.")
    path.write_text(recording_page(trace), "utf-8")


def notebook_html(trace: Trace) -> str:
    """In a frame of its own, so that the player's keys and styles stay out of the notebook."""
    page = html.escape(recording_page(trace))
    style = "width:100%;height:640px;border:0"
    return f'<iframe title="A recording" srcdoc="{page}" style="{style}"></iframe>'


def _words(operation: Operation) -> str:
    values = [value for value in operation.call.arguments.values() if not isinstance(value, Ref)]
    return f"{operation.name}({', '.join(map(str, values))})"
