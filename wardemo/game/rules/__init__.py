"""The rule sets, by name. Each says how cards are dealt, how a round goes, and why it was won."""

from typing import Any

from wardemo.errors import InputError, quoted
from wardemo.game.rules.assignment import Assignment
from wardemo.game.rules.base import Round, Rules
from wardemo.game.rules.classic import Classic
from wardemo.game.rules.high_card import HighCard

__all__ = ["RULES", "Round", "Rules", "find_rules"]

RULES: dict[str, Rules[Any]] = {
    rules.name: rules for rules in (Assignment(), HighCard(), Classic())
}


def find_rules(name: str) -> Rules[Any]:
    if name not in RULES:
        raise InputError(f"rules must be one of {', '.join(RULES)}, not {quoted(name)}.")
    return RULES[name]
