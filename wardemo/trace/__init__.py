"""Record what real code does to linked structures, as plain data."""

from wardemo.languages import Function
from wardemo.trace.events import (
    Call,
    Operation,
    Ref,
    Step,
    Trace,
    Value,
    Variables,
    Write,
)
from wardemo.trace.heap import Heap
from wardemo.trace.instrument import traced
from wardemo.trace.recorder import Recording, StepLimitError, record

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
