"""Charts: the odds of a shuffle, and cost against size."""

import html
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

import altair as alt
import streamlit as st

from wardemo.game.fairness import Matrix, Order

# Blue to orange through white, by the ratio to a fair chance: safe for colour-blind eyes.
_RATIOS = [0, 0.5, 0.8, 1, 1.25, 2, 4]
_COLOURS = ["#053061", "#2166ac", "#92c5de", "#f7f7f7", "#fdb863", "#d9730d", "#7f3b08"]
_SERIES = ["#8792a3", "#d9730d", "#2f7fc8"]
_SHAPES = {"circle": "●", "square": "■", "triangle-up": "▲"}


def heat_map(title: str, positions: Matrix, height: int) -> None:
    size = len(positions)
    cells = [(a, b, chance) for a, row in enumerate(positions) for b, chance in enumerate(row)]
    data = {
        "from": [a for a, _, _ in cells],
        "to": [b for _, b, _ in cells],
        "chance": [chance for _, _, chance in cells],
        "ratio": [chance * size for _, _, chance in cells],
    }
    axis = alt.Axis(labelAngle=0, values=list(range(0, size, 1 if size <= 13 else 10)))
    key = alt.Legend(
        title="× fair",
        type="symbol",
        values=_RATIOS[::-1],
        format=".3~g",
        symbolType="square",
        offset=8,
    )
    base = alt.Chart().encode(
        x=alt.X("to:O", title="ends at", axis=axis),
        y=alt.Y("from:O", title="starts at", axis=axis),
        tooltip=["from:O", "to:O", alt.Tooltip("chance:Q", format=".2%")],
    )
    scale = alt.Scale(domain=_RATIOS, range=_COLOURS, clamp=True, interpolate="rgb")
    layers = [
        base.mark_rect().encode(
            color=alt.Color("ratio:Q", scale=scale, legend=key),
            # Or hairlines of the page show between the cells.
            stroke=alt.Stroke("ratio:Q", scale=scale, legend=None),
        )
    ]
    if size <= 6:
        deep = "datum.ratio < 0.62 || datum.ratio > 2.6"
        ink = alt.condition(deep, alt.value("white"), alt.value("black"))
        text = alt.Text("chance:Q", format=".1%")
        layers.append(base.mark_text(fontSize=17 if size <= 4 else 13).encode(text=text, color=ink))
    _draw(alt.layer(*layers).properties(title=title), data, height)


def order_bars(
    series: Mapping[str, Mapping[Order, float]], labels: Sequence[str], height: int
) -> None:
    """Each order's chance in each series. `labels` go over the second series' bars."""
    orders = list(next(iter(series.values())))
    rows = [
        (name, order, chances.get(order, 0.0))
        for name, chances in series.items()
        for order in orders
    ]
    blank = [""] * len(orders)
    data = {
        "series": [name for name, _, _ in rows],
        "order": ["".join(map(str, order)) for _, order, _ in rows],
        "chance": [chance for _, _, chance in rows],
        "exactly": [*blank, *labels, *blank],
    }
    _legend(series)
    few = len(orders) <= 24
    scale = alt.Scale(domain=list(series), range=_SERIES)
    base = alt.Chart().encode(
        x=alt.X(
            "order:N", title=None, axis=alt.Axis(labelAngle=0, labelOverlap=True, labelSeparation=8)
        ),
        y=alt.Y(
            "chance:Q",
            title="chance",
            scale=alt.Scale(domainMax=1.18 * max(r[2] for r in rows)),
            axis=alt.Axis(format=".2~%", tickCount=4),
        ),
        color=alt.Color("series:N", scale=scale, legend=None),
        tooltip=["order:N", "series:N", alt.Tooltip("chance:Q", format=".3%"), "exactly:N"],
    )
    if few:
        base = base.encode(xOffset=alt.XOffset("series:N", sort=list(series)))
        text = base.mark_text(fontSize=16 if len(orders) <= 6 else 11, fontWeight="bold")
        _draw(
            alt.layer(base.mark_bar(), text.encode(text="exactly:N", y=alt.value(8))), data, height
        )
    else:
        shapes = alt.Scale(domain=list(series), range=list(_SHAPES))
        shape = alt.Shape("series:N", scale=shapes, legend=None)
        _draw(base.mark_point(size=16, filled=True).encode(shape=shape), data, height)


def cost_lines(series: Mapping[str, Sequence[tuple[int, int]]], height: int) -> None:
    rows = [(name, size, cost) for name, points in series.items() for size, cost in points]
    data = dict(zip(("series", "size", "cost"), map(list, zip(*rows, strict=True)), strict=True))
    _legend(series, skip=1)
    chart = alt.Chart().mark_line(strokeWidth=3)
    chart = chart.encode(
        x=alt.X("size:Q", title="items", scale=alt.Scale(nice=False)),
        y=alt.Y("cost:Q", title=None, axis=alt.Axis(tickCount=5)),
        color=alt.Color(
            "series:N", scale=alt.Scale(domain=list(series), range=_SERIES[1:]), legend=None
        ),
        tooltip=["series:N", "size:Q", "cost:Q"],
    )
    _draw(chart, data, height)


def _legend(names: Iterable[str], skip: int = 0) -> None:
    """As text, which wraps on a phone. Vega's own legend is cut off there."""
    keys = zip(names, _SERIES[skip:], _SHAPES.values(), strict=False)
    spans = [
        f'<span><span style="color: {colour}">{sign}</span> {html.escape(name)}</span>'
        for name, colour, sign in keys
    ]
    st.html(f'<div class="legend">{"".join(spans)}</div>')


def _draw(chart: Any, data: Mapping[str, object], height: int) -> None:
    chart = chart.configure_axis(labelFontSize=14, titleFontSize=14).configure_legend(
        labelFontSize=14
    )
    # The data goes beside the spec: Altair would validate each of 2,704 cells.
    spec = {k: v for k, v in chart.to_dict(validate=False).items() if k not in ("data", "datasets")}
    for layer in spec.get("layer", ()):
        layer.pop("data", None)
    st.vega_lite_chart(dict(data), spec, height=height, width="stretch")
