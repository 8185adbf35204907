"""A film's data as few bytes, and back. The twin of `unpack` is in js/unpack.js.

Deflate finds only exact repeats, so the longest columns are first written in forms that repeat.
"""

import json
import zlib
from collections.abc import Iterator
from itertools import accumulate, chain, islice
from operator import sub
from typing import Any

_GUESSED = ("caption", "variables")
_NEW, _AS_BEFORE = -1, -2


def pack(data: dict[str, Any]) -> bytes:
    frames = dict(data["frames"])
    changes = frames["changes"]
    frames["changes"] = [list(map(len, changes)), _gaps(list(chain.from_iterable(changes)))]
    frames |= {name: list(_guesses(frames[name], unpacking=False)) for name in _GUESSED}
    stops = {stride: _gaps(each) for stride, each in data["stops"].items()}
    wire = data | {"frames": frames, "stops": stops, "operations": _gaps(data["operations"])}
    text = json.dumps(wire, separators=(",", ":"), check_circular=False)
    return zlib.compress(text.encode(), 6)


def unpack(packed: bytes) -> dict[str, Any]:
    data: dict[str, Any] = json.loads(zlib.decompress(packed))
    frames = data["frames"]
    lengths, changes = frames["changes"][0], accumulate(frames["changes"][1])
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
