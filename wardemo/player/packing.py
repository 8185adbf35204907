"""A film's data as few bytes, and back. The twin of `unpack` is in js/unpack.js.

Deflate finds only exact repeats, so the longest columns are first written in forms that repeat.
The marks of explain/markup.py travel as one byte each, and not as JSON's six.
"""

import json
import zlib
from collections.abc import Iterator
from itertools import accumulate, chain, islice
from operator import sub
from typing import Any

from wardemo.diagram.frames.canvas import STATES

_GUESSED = ("caption", "variables")
_NEW, _AS_BEFORE = -1, -2


def pack(data: dict[str, Any]) -> bytes:
    frames = dict(data["frames"])
    changes = list(chain.from_iterable(frames["changes"]))
    elements, states = [each // STATES for each in changes], [each % STATES for each in changes]
    frames["changes"] = [list(map(len, frames["changes"])), _gaps(elements), states]
    frames |= {name: list(_guesses(frames[name], unpacking=False)) for name in _GUESSED}
    stops = {stride: _gaps(each) for stride, each in data["stops"].items()}
    wire = data | {"frames": frames, "stops": stops, "operations": _gaps(data["operations"])}
    text = json.dumps(wire, separators=(",", ":"), ensure_ascii=False, check_circular=False)
    text = text.replace("\\u0002", "\x02").replace("\\u0003", "\x03")
    # Less memory makes shorter blocks, and so each column gets codes of its own.
    packer = zlib.compressobj(6, memLevel=5)
    return packer.compress(text.encode(errors="backslashreplace")) + packer.flush()


def unpack(packed: bytes) -> dict[str, Any]:
    text = zlib.decompress(packed).decode()
    data: dict[str, Any] = json.loads(text.replace("\x02", "\\u0002").replace("\x03", "\\u0003"))
    frames = data["frames"]
    lengths, gaps, states = frames["changes"]
    changes = (each * STATES + state for each, state in zip(accumulate(gaps), states, strict=True))
    frames["changes"] = [list(islice(changes, length)) for length in lengths]
    frames |= {name: list(_guesses(frames[name], unpacking=True)) for name in _GUESSED}
    data["stops"] = {stride: list(accumulate(gaps)) for stride, gaps in data["stops"].items()}
    data["operations"] = list(accumulate(data["operations"]))
    return data


def _gaps(numbers: list[int]) -> list[int]:
    return list(map(sub, numbers, [0, *numbers]))


def _guesses(column: list[Any], *, unpacking: bool) -> Iterator[Any]:
    """A text is mostly new, and so has the next number, or follows what it followed last time."""
    follows: dict[int, int] = {}
    previous = newest = 0
    for entry in column:
        if type(entry) is list:
            newest = max([newest, *entry])
        if not entry or type(entry) is list:
            yield entry
            continue
        new, as_before = newest + 1, follows.get(previous, 0)
        if unpacking:
            text = new if entry == _NEW else as_before if entry == _AS_BEFORE else entry
            yield text
        else:
            text = entry
            yield _NEW if text == new else _AS_BEFORE if text == as_before else text
        follows[previous] = text
        previous = text
        if text > newest:
            newest = text
