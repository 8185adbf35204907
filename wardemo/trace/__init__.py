"""Record what real code does to linked structures, as plain data."""

from wardemo.trace.events import (
    Call,
    Function,
    Operation,
    Ref,
    Step,
    Trace,
    Value,
    Variables,
    Write,
)
from wardemo.trace.instrument import traced
from wardemo.trace.recorder import Recording, StepLimitError, record
from wardemo.trace.replay import Heap

__all__ = [
    "Call",
    "Function",
    "Heap",
    "Operation",
    "Recording",
    "Ref",
    "Step",
    "StepLimitError",
    "Trace",
    "Value",
    "Variables",
    "Write",
    "record",
    "traced",
]
