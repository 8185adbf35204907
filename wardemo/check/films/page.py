"""The offline page for a check: a film of each fault, the report, and each shuffle's heat map."""

import html
import random
from collections.abc import Iterator, Sequence

from wardemo.check.calls.readings import UNKNOWN, Action, actions_for
from wardemo.check.calls.subject import Subject
from wardemo.check.causes.evidence import MOST_STEPS_RECORDED
from wardemo.check.films.filming import reel
from wardemo.check.markup import report_html
from wardemo.check.report import FAULT_KINDS, Findings
from wardemo.check.shuffling.bias import Order, tally
from wardemo.check.shuffling.shuffles import Shuffle
from wardemo.check.verdicts.examine import Examination
from wardemo.player.bundle import Reel, offline_page
from wardemo.specs import effects

_BARE_PAGE = """<!doctype html>
<html lang="en"><head><meta charset="utf-8"><title>A check · wardemo</title>
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark"><link rel="icon" href="data:,"></head>
<body></body></html>"""
_STYLE = """<style>
.report { font: 16px/1.45 system-ui, sans-serif; max-width: 60rem; margin: 1.5rem auto; }
.report p { overflow-wrap: anywhere; }
.report .fault { background: #8881; border-radius: 6px; margin: 1rem 0; padding: 0.5rem 0.8rem; }
.report .fault p { margin: 0; }
.report pre { font-size: 14px; margin: 0.3rem 0 0; overflow-x: auto; }
.report figure { display: inline-block; width: min(46%, 26rem); margin: 0 2% 0 0; }
.report svg { width: 100%; }
</style>"""
_MOST_SHOWN = 10


def check_page(
    findings: Findings, examined: Sequence[Examination], shuffles: Sequence[Shuffle]
) -> str:
    """A sound class gets a demonstration, after the films of any faults."""
    faults, seen = findings.faults, [each for found in examined for each in found.evidence]
    recordings = {id(fault): recorded for fault, recorded in seen}
    reels = []
    for number, fault in enumerate(faults, 1):
        recorded = recordings.get(id(fault))
        if recorded and recorded.trace.steps:
            found = next(each for each in examined if fault in each.report.faults)
            title = f"Fault {number}, in {fault.method}: {FAULT_KINDS[fault.kind].lower()}"
            shape = found.subject.shape
            reels.append(
                reel(title, recorded, found.spec, shape and shape.binding, fault.operations, fault)
            )
    reels += [film for each in examined if not each.report.faults for film in _demonstration(each)]
    maps = "".join(_heat_maps(each.report.name, each.orders) for each in shuffles if each.orders)
    report = f'{_STYLE}<section class="report">{report_html(findings.text())}{maps}</section>'
    before, end, after = (offline_page(reels) if reels else _BARE_PAGE).rpartition("</body>")
    return before + report + end + after


def _demonstration(found: Examination) -> Iterator[Reel]:
    subject = found.subject
    if actions := _tour(subject):
        [recorded] = subject.target.record([subject.run(actions, 1)], MOST_STEPS_RECORDED)
        if recorded.trace.steps:
            binding, calls = subject.shape and subject.shape.binding, subject.words(actions)
            calls = calls[bool(actions[0].reading.links) :]
            yield reel(found.report.headline.rstrip("."), recorded, found.spec, binding, calls)


def _tour(subject: Subject) -> list[Action]:
    """Three adds, then the other methods once each, with clear last."""
    known = [r for r in subject.readings if r.effect not in (UNKNOWN, effects.READ, effects.SHOW)]
    known = [reading for reading in known if reading.method.kind != "constructor"]
    adder = next((reading for reading in known if reading.effect in effects.ADDS[:3]), None)
    if adder is None:
        return []
    others = sorted((r for r in known if r is not adder), key=lambda r: not r.effect.changes)[
        :_MOST_SHOWN
    ]
    others.sort(
        key=lambda r: (r.effect is effects.CLEAR, r.effect.changes, r.effect not in effects.ADDS)
    )
    actions: list[Action] = []
    for reading in [adder] * 3 + others:
        low = len(subject.models(actions)[-1]) < 2 and reading is not adder
        if low and adder.takes_all:
            break
        for each in [adder] * low + [reading]:
            options = actions_for(each, subject.models(actions)[-1], len(actions) + 1)
            actions.append(options[(len(options) - 1) // 2])
    return actions


def _heat_maps(name: str, orders: Sequence[Order]) -> str:
    size, chance = len(orders[0]), random.Random(0)
    fair = [chance.sample(range(size), size) for _ in orders]
    return (
        f"<h2>Where {html.escape(name)} sends each card</h2>"
        "<p>A row is where a card starts, from the top, and a column where it ends. "
        f"In {len(orders):,} shuffles each, orange happened more often than is fair and blue less; "
        "the deepest colours are twice as often, and half as often or less. Speckle is chance; a "
        f"pattern is bias.</p>{_heat_map(name, orders)}{_heat_map('A fair shuffle', fair)}"
    )


def _heat_map(title: str, orders: Sequence[Order]) -> str:
    size = len(orders[0])
    cells = []
    for row, counts in enumerate(tally(orders)):
        for column, count in enumerate(counts):
            ratio = count * size / len(orders)
            colour, depth = ("#d9730d", ratio - 1) if ratio > 1 else ("#2166ac", 2 * (1 - ratio))
            cells.append(
                f'<path d="M{column} {row}h1v1h-1z" fill="{colour}" opacity="{min(depth, 1):.2f}"/>'
            )
    return (
        f'<figure><figcaption>{html.escape(title)}</figcaption><svg viewBox="0 0 {size} {size}" '
        f'role="img" aria-label="Heat map" shape-rendering="crispEdges">'
        f'<rect width="{size}" height="{size}" fill="#fff"/>{"".join(cells)}</svg></figure>'
    )
