// The table of rounds or swaps, whose rows jump to their frames.

import { drawChart } from "./chart.js";
import { make, rich, setHidden, setPressed } from "./dom.js";

export class Log {
  constructor(player) {
    const { film, parts, buttons } = player;
    this.player = player;
    this.log = film.excerpt ? null : film.log;
    this.marked = Object.values(this.log?.marked ?? {});
    if (!this.log) return;
    const { title, columns, mark } = this.log;
    buttons.log.hidden = false;
    buttons.log.textContent = title;
    buttons.nextMarked.hidden = !this.marked.length;
    buttons.nextMarked.textContent = `Next ${mark}`;
    this.rows = this.log.rows.map(([frame, cells], index) => [
      frame,
      this.row(frame, cells, index),
    ]);
    const head = make("tr", {}, ...columns.map((name) => make("th", {}, name)));
    this.chart = make("figure", { class: "chart" });
    this.body = make("tbody");
    this.empty = make("p", { class: "quiet" }, `${title} appear here as they are played.`);
    const table = make("table", {}, make("thead", {}, head), this.body);
    this.scroller = make("div", { class: "rows" }, table, this.empty);
    parts.logPane.append(this.chart, this.scroller);
  }

  row(frame, [first, ...cells], index) {
    const { title, marked, mark } = this.log;
    const tag = index in marked ? [make("small", {}, mark)] : [];
    const name = `Go to ${title}, ${first}${tag.length ? `, ${mark}` : ""}`;
    const jump = make("button", { "aria-label": name }, make("u", {}, first), ...tag);
    const rest = cells.map((cell) => make("td", {}, ...rich(cell)));
    const row = make("tr", tag.length ? { class: "marked" } : {}, make("td", {}, jump), ...rest);
    row.addEventListener("click", () => {
      this.player.memory.keep({ log: true });
      this.player.jump(frame);
    });
    return row;
  }

  toggle() {
    const { memory, parts, frame } = this.player;
    memory.keep({ log: parts.logPane.hidden });
    this.show(frame);
  }

  nextMarked() {
    const next = this.marked.find((frame) => frame > this.player.frame);
    if (next !== undefined) this.player.go(next, 0);
  }

  show(frame) {
    if (!this.log) return;
    const { film, parts, buttons, predict, memory } = this.player;
    const { secret } = this.log;
    // Once the result has been seen there is nothing left to give away.
    if (frame === film.last) memory.keep({ seenToEnd: true });
    const open = !predict.asking && (memory.place.log ?? (secret && frame === film.last));
    setHidden(parts.logPane, !open);
    setHidden(parts.codePane, open);
    setPressed(buttons.log, open);
    buttons.nextMarked.toggleAttribute("disabled", !(this.marked.at(-1) > frame));
    if (!open) return;
    const reached = ([at]) => at <= frame || !secret || memory.place.seenToEnd;
    const known = this.rows.filter(reached);
    if (known.length !== this.body.children.length) {
      this.body.replaceChildren(...known.map(([, row]) => row));
    }
    if (film.chart) drawChart(this.chart, film.chart, film.chart.points.filter(reached), frame);
    this.empty.hidden = known.length > 0 || !secret;
    const current = known.findLast(([at]) => at <= frame)?.[1];
    for (const [, row] of known) row.classList.toggle("current", row === current);
    if (current) this.scroller.scrollTop = current.offsetTop - this.scroller.clientHeight / 2;
  }
}
