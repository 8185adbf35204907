// A small line chart, of the points that may be shown so far.

import { make } from "./dom.js";

const PLOT = { left: 26, right: 340, top: 8, bottom: 84 };

export function drawChart(holder, { title, names }, points, frame) {
  if (points.length < 2) return holder.replaceChildren();
  const { left, right, top, bottom } = PLOT;
  const [start, end] = [points[0][1], points.at(-1)[1]];
  const most = Math.max(1, ...points.flatMap(([, , ys]) => ys));
  const across = (x) => (left + ((x - start) / (end - start || 1)) * (right - left)).toFixed(1);
  const up = (y) => (bottom - (y / most) * (bottom - top)).toFixed(1);
  const lines = names.map((_, line) => {
    const path = points.map(([, x, ys]) => `${across(x)},${up(ys[line])}`);
    return `<polyline class="series-${line}" points="${path.join(" ")}"/>`;
  });
  const now = points.findLast(([at]) => at <= frame)?.[1] ?? start;
  const number = (value, x, y, anchor) =>
    `<text x="${x}" y="${y}" text-anchor="${anchor}">${Number(value).toLocaleString("en")}</text>`;
  // Only numbers go in as markup.
  holder.innerHTML = `<svg viewBox="0 0 344 100" role="img">
    <path d="M${left} ${top}V${bottom}H${right}M${across(now)} ${top}V${bottom}"/>
    ${lines.join("")}
    ${number(most, left - 4, top + 5, "end")}${number(0, left - 4, bottom, "end")}
    ${number(start, left, 98, "start")}${number(end, right, 98, "end")}
  </svg>`;
  const latest = names.map((name, line) => `${name} ${points.at(-1)[2][line]}`);
  holder.firstChild.setAttribute("aria-label", `${title}, at ${end}: ${latest.join(", ")}`);
  const keys = names.map((name, line) => make("span", { class: `series-${line}` }, name));
  holder.prepend(make("figcaption", {}, make("b", {}, title), ...keys));
}
