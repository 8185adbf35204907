"""What a check finds."""

from dataclasses import asdict, dataclass, field
from typing import Any


class UnusableError(Exception):
    """The file cannot be checked. The message says why."""


@dataclass
class Fault:
    """`operations` is the shortest sequence found that shows it."""

    message: str
    line: int
    operations: list[str]


@dataclass
class Report:
    name: str
    kind: str
    faults: list[Fault] = field(default_factory=list)
    tested: list[str] = field(default_factory=list)
    not_tested: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)

    def to_json(self) -> dict[str, Any]:
        return {"ok": not self.faults, **asdict(self)}
