"""Lays out one method's odds: fair, exact and sampled, side by side."""

from functools import lru_cache
from math import lcm

import streamlit as st

from wardemo.explain.shuffles import SHUFFLES
from wardemo.game.fairness import MOST_ENUMERATED, Sample, exact_odds, exact_positions
from wardemo.languages import Language
from wardemo.lessons.fairness import WHICH_SORT, FairnessLesson
from wardemo.ui.charts import heat_map, order_bars


def show_fairness(lesson: FairnessLesson, language: Language) -> None:
    method, size = SHUFFLES[lesson.method], lesson.size
    line = f" The line at fault is `{method.line_at_fault(language)}`." if method.fault else ""
    st.markdown(f"##### {method.title}: {lesson.argument()}", anchors=False)
    st.markdown(f"{WHICH_SORT * (method.name == 'random-sort')}{line} {lesson.noise()}")
    sample = _sample(lesson)
    # Fisher-Yates is the yardstick, unless it is the one being measured.
    names = ["Fisher-Yates, exact" if method.fault else "Fair", f"{method.title}, exact"]
    names.append(f"{method.title}, {lesson.runs:,} runs")

    small = size <= MOST_ENUMERATED
    if small:
        fair, odds = exact_odds("fisher-yates", size).orders, exact_odds(method.name, size).orders
        chances = [
            {order: float(chance) for order, chance in each.items()} for each in (fair, odds)
        ]
        chances.append({order: times / sample.runs for order, times in sample.orders.items()})
        common = lcm(*(chance.denominator for chance in odds.values()))
        labels = [f"{chance * common}/{common}" if chance else "0" for chance in odds.values()]
        order_bars(dict(zip(names, chances, strict=True)), labels, 215)

    matrices = [
        exact_positions("fisher-yates", size),
        exact_positions(method.name, size),
        sample.positions,
    ]
    for column, name, matrix in zip(st.columns(3), names, matrices, strict=True):
        with column:
            heat_map(name, matrix, 270 if small else 440)
    if small:
        with st.expander("Every order, as a table"):
            orders = [" ".join(map(str, order)) for order in odds]
            runs = [sample.orders[order] for order in odds]
            st.dataframe({"order": orders, "exact chance": labels, "times sampled": runs})


@lru_cache(maxsize=32)
def _finished(lesson: FairnessLesson) -> list[Sample]:
    """A bounded place to keep a sample. st.cache_data would replay the progress bar."""
    return []


def _sample(lesson: FairnessLesson) -> Sample:
    kept = _finished(lesson)
    progress = st.empty()
    if not kept:
        sample = Sample(lesson.method, lesson.size, lesson.seed)
        for done in sample.run(lesson.runs):
            progress.progress(done, f"Shuffling {lesson.runs:,} times")
        kept.append(sample)
        progress.empty()
    return kept[0]
